import { pickClasses } from '../../../shared/confusion';
import type { Contrast } from '../../../shared/evaluation';
import { computeMetrics } from '../../learn/validation/metrics';
import { mcnemar } from '../../learn/validation/significance';
import { classFinder, classNames } from '../documents/class-names';

/** Two models' answers for the same documents, side by side. */
export function contrastModels(
  paired: { id: number; label: string; mine: string; other: string }[],
): Contrast {
  const labels = classNames(paired.flatMap(({ label, mine, other }) => [label, mine, other]));
  const findClass = classFinder(labels);
  const [actual, mine, other] = (['label', 'mine', 'other'] as const).map((column) =>
    Uint16Array.from(paired, (row) => findClass(row[column])!),
  ) as [Uint16Array, Uint16Array, Uint16Array];

  const rows = labels.map(() => labels.map(() => 0));
  actual.forEach((k, i) => {
    rows[k]![mine[i]!]!++;
    rows[k]![other[i]!]!--;
  });
  const scoreOf = (predicted: Uint16Array): Contrast['mine'] => {
    const { accuracy, macroF1 } = computeMetrics(labels, actual, predicted);
    return { accuracy, macroF1 };
  };
  const onlyRight = (right: Uint16Array, wrong: Uint16Array): number[] =>
    paired.filter((_, i) => right[i] === actual[i] && wrong[i] !== actual[i]).map(({ id }) => id);
  return {
    documents: paired.length,
    mine: scoreOf(mine),
    other: scoreOf(other),
    difference: pickClasses(
      { labels, rows },
      [...labels.keys()].filter((k) => rows[k]!.some(Boolean) || rows.some((sizes) => sizes[k])),
    ),
    fixed: onlyRight(mine, other),
    broken: onlyRight(other, mine),
    p: mcnemar(actual, mine, other),
  };
}
