import { pickClasses } from '../../../shared/evaluate/confusion';
import type { Contrast } from '../../../shared/evaluate/evaluation';
import { confusionCells, isSameSet } from '../../../shared/classes/label-sets';
import { computeMetrics } from '../../learn/validation/metrics';
import { mcnemar } from '../../learn/validation/significance';
import type { Paired } from '../../store/results/evaluations';
import { classFinder, classNames } from '../documents/class-names';

/** Two models' answers for the same documents, side by side. */
export function contrastModels(paired: Paired[]): Contrast {
  const labels = classNames(
    paired.flatMap((row) => [...row.labels, ...row.former, ...row.mine, ...row.other]),
  );
  const findClass = classFinder(labels);
  const numbersIn = (column: 'labels' | 'former' | 'mine' | 'other'): number[][] =>
    paired.map((row) => [...new Set(row[column].map((label) => findClass(label)!))]);
  const [actual, mine, other] = [numbersIn('labels'), numbersIn('mine'), numbersIn('other')];

  const former = numbersIn('former');
  const isRelabelled = (i: number): boolean => !isSameSet(former[i]!, actual[i]!);

  const rows = labels.map(() => labels.map(() => 0));
  actual.forEach((own, i) => {
    for (const cell of confusionCells(own, mine[i]!)) rows[cell.actual]![cell.predicted]!++;
    for (const cell of confusionCells(own, other[i]!)) rows[cell.actual]![cell.predicted]!--;
  });
  const scoreOf = (predicted: number[][], truth = actual): Contrast['mine'] => {
    const { accuracy, macroF1 } = computeMetrics(labels, truth, predicted);
    return { accuracy, macroF1 };
  };
  const onlyRight = (right: number[][], wrong: number[][]): number[] =>
    paired
      .filter((_, i) => isSameSet(right[i]!, actual[i]!) && !isSameSet(wrong[i]!, actual[i]!))
      .map(({ id }) => id);
  return {
    documents: paired.length,
    hasSeveralLabels: [actual, mine, other].some((sets) => sets.some(({ length }) => length > 1)),
    mine: scoreOf(mine),
    other: scoreOf(other),
    otherFormerly: scoreOf(other, former),
    difference: pickClasses(
      { labels, rows },
      [...labels.keys()].filter((k) => rows[k]!.some(Boolean) || rows.some((sizes) => sizes[k])),
    ),
    fixed: onlyRight(mine, other),
    broken: onlyRight(other, mine),
    relabelled: paired.filter((_, i) => isRelabelled(i)).map(({ id }) => id),
    answers: paired.filter((_, i) => isRelabelled(i) || !isSameSet(mine[i]!, other[i]!)),
    p: mcnemar(actual, mine, other),
  };
}
