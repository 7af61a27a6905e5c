import { firstAndOthers, labelsOf } from '../../../shared/classes/label-sets';
import type { Comparison } from '../../../shared/evaluate/comparison';
import { GuileiError } from '../../../shared/errors';
import type { Library } from '../../store/database/library';
import { currentNames, distinctNames, knownClasses } from '../../store/documents/classes';
import { labelsDigest } from '../../store/results/changes';
import { putFinding, storedFinding } from '../../store/results/findings';
import { storedWordLists } from '../../store/database/preferences';
import { entrySet } from '../documents/document-set';
import { compareMethods } from '../evaluation/comparing';
import { exportComparison, exportPredictions } from '../export/comparison';
import { COMPARISON_MESSAGES } from '../export/comparison-messages';
import { inSteps } from '../jobs/pacing';
import type { Handlers } from '../library/context';
import { realPath } from '../paths';
import { listingMaterial } from '../training/library-training';

/** With the names that its classes have now. Two that were merged since were scored apart, and so keep their own names. */
function keptComparison(
  library: Library,
): { comparison: Comparison; nameOf: (label: string) => string } | null {
  const comparison = storedFinding(library, 'comparison');
  if (!comparison) return null;
  const rows = comparison.results.flatMap(({ perClass }) => perClass);
  const nameOf = distinctNames(library, [...new Set(rows.map(({ label }) => label))]);
  for (const row of rows) row.label = nameOf(row.label);
  comparison.isOutdated = storedFinding(library, 'comparisonLabels') !== labelsDigest(library);
  return { comparison, nameOf };
}

export const comparisonHandlers: Handlers<'comparison'> = {
  'comparison.start': (context, plan) =>
    context.jobs.start('compare', { name: '', request: plan }, async (progress) => {
      const { library, workers } = context;
      const { split } = plan;
      const test =
        split.kind === 'test' &&
        (await workers.list(
          realPath(split.path),
          { ...split.choice, needsLabel: true, knownClasses: knownClasses(library) },
          progress.signal,
        ));
      const [currentName, digest] = [currentNames(library), labelsDigest(library)];
      const sets = {
        ...(await inSteps(listingMaterial(context), progress.signal)),
        // A test source may still use the names that classes had before they were renamed or merged.
        test: test
          ? entrySet(
              workers,
              test.entries.map((entry) => ({
                ...entry,
                otherLabels: undefined,
                ...firstAndOthers([...new Set(labelsOf(entry).map(currentName))]),
              })),
            )
          : undefined,
      };
      const { comparison, predictions } = await compareMethods(
        sets,
        plan,
        storedWordLists(library),
        progress,
      );
      library.transaction(() => {
        putFinding(library, 'comparison', comparison);
        putFinding(library, 'comparisonLabels', digest);
        putFinding(library, 'comparisonPredictions', predictions);
      });
    }),

  'comparison.latest': ({ library }) => keptComparison(library)?.comparison ?? null,

  'comparison.export': async ({ library }, { format, baseline, language }) => {
    const [kept, messages] = [keptComparison(library), COMPARISON_MESSAGES[language]];
    if (!kept) throw new GuileiError('gone');
    const { comparison, nameOf } = kept;
    if (format !== 'predictions')
      return { base64: (await exportComparison(comparison, baseline, format, messages)).toString('base64') };
    const predictions = storedFinding(library, 'comparisonPredictions');
    if (!predictions) throw new GuileiError('gone');
    const classes = predictions.classes.map(nameOf);
    return {
      base64: (await exportPredictions(comparison, { ...predictions, classes }, 'xlsx', messages)).toString(
        'base64',
      ),
    };
  },
};
