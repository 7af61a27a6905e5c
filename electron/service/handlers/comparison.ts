import { GuileiError } from '../../../shared/errors';
import { trainingDocuments } from '../../store/documents/documents';
import { putFinding, storedFinding } from '../../store/results/findings';
import { storedWordLists } from '../../store/database/preferences';
import { entrySet } from '../documents/document-set';
import { librarySet } from '../documents/library-set';
import { compareMethods } from '../evaluation/comparing';
import { exportComparison } from '../export/comparison';
import type { Handlers } from '../library/context';
import { realPath } from '../paths';

export const comparisonHandlers: Handlers<'comparison'> = {
  'comparison.start': ({ library, jobs, workers }, plan) =>
    jobs.start('compare', '', async (progress) => {
      const { split } = plan;
      const test =
        split.kind === 'test' &&
        (await workers.list(realPath(split.path), { ...split.choice, needsLabel: true }, progress.signal));
      const sets = {
        train: librarySet({ library, workers }, trainingDocuments(library)),
        test: test ? entrySet(workers, test.entries) : undefined,
      };
      const { comparison } = await compareMethods(sets, plan, storedWordLists(library), progress);
      putFinding(library, 'comparison', comparison);
    }),

  'comparison.latest': ({ library }) => storedFinding(library, 'comparison'),

  'comparison.export': async ({ library }, { format, baseline }) => {
    const comparison = storedFinding(library, 'comparison');
    if (!comparison) throw new GuileiError('gone');
    return { base64: (await exportComparison(comparison, baseline, format)).toString('base64') };
  },
};
