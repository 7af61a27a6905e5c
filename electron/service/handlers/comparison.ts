import { GuileiError } from '../../../shared/errors';
import { trainingDocuments, withTexts } from '../../store/documents/documents';
import { putFinding, storedFinding } from '../../store/results/findings';
import { storedWordLists } from '../../store/database/preferences';
import { compareMethods } from '../evaluation/comparing';
import { exportComparison } from '../export/comparison';
import type { Handlers } from '../library/context';
import { isLabelled } from '../documents/labelled';
import { realPath } from '../paths';

export const comparisonHandlers: Handlers<'comparison'> = {
  'comparison.start': ({ library, jobs, workers }, plan) =>
    jobs.start('compare', '', async (progress) => {
      const { split } = plan;
      const test =
        split.kind === 'test' &&
        (await workers.list(realPath(split.path), { ...split.choice, needsLabel: true }, progress.signal));
      const tested = test ? test.entries.filter(isLabelled) : [];
      const entries = withTexts(library, trainingDocuments(library));
      const { comparison } = await compareMethods(
        workers,
        entries,
        tested,
        plan,
        storedWordLists(library),
        progress,
      );
      putFinding(library, 'comparison', comparison);
    }),

  'comparison.latest': ({ library }) => storedFinding(library, 'comparison'),

  'comparison.export': async ({ library }, { format, baseline }) => {
    const comparison = storedFinding(library, 'comparison');
    if (!comparison) throw new GuileiError('gone');
    return { base64: (await exportComparison(comparison, baseline, format)).toString('base64') };
  },
};
