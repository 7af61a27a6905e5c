import { confusionCells, isSameSet } from '../../../shared/classes/label-sets';
import type { Metrics, Mistake } from '../../../shared/evaluate/metrics';
import { ratio } from '../math/ratio';

export function f1Score(right: number, actual: number, predicted: number): number {
  return ratio(2 * right, actual + predicted);
}

/** A document's class or, where documents may have several, its classes. */
export type Answer = number | number[];
export type Answers = ArrayLike<Answer>;

export const classesIn = (answer: Answer): number[] => (typeof answer === 'number' ? [answer] : answer);

export const isSameAnswer = (a: Answer, b: Answer): boolean =>
  typeof a === 'number' && typeof b === 'number' ? a === b : isSameSet(classesIn(a), classesIn(b));

/** True and predicted classes, with the whole sets beside them where documents may have several. */
export interface Results {
  /** Of sets, these are the first of the document's `confusionCells`: equal only if the whole set is right. */
  actual: Uint16Array;
  predicted: Uint16Array;
  sets?: { actual: number[][]; predicted: number[][] };
}

export function resultsOfSets(actual: number[][], predicted: number[][]): Required<Results> {
  const cells = actual.map((labels, i) => confusionCells(labels, predicted[i]!)[0]!);
  return {
    actual: Uint16Array.from(cells, (cell) => cell.actual),
    predicted: Uint16Array.from(cells, (cell) => cell.predicted),
    sets: { actual, predicted },
  };
}

export function metricsOf(labels: string[], results: Results): Metrics {
  const { actual, predicted } = results.sets ?? results;
  return computeMetrics(labels, actual, predicted);
}

/**
 * `actual` and `predicted` hold positions in `labels`. As in scikit-learn, the table and the macro averages
 * cover the classes that occur in either, and accuracy counts a set as right only if all of it is.
 */
export function computeMetrics(labels: string[], actual: Answers, predicted: Answers): Metrics {
  const cells = labels.map(() => new Array<number>(labels.length).fill(0));
  const supports = new Uint32Array(labels.length);
  const guesses = new Uint32Array(labels.length);
  const mistakes = new Map<number, Mistake>();
  let right = 0;
  for (let i = 0; i < actual.length; i++) {
    const [own, given] = [classesIn(actual[i]!), classesIn(predicted[i]!)];
    for (const k of own) supports[k]!++;
    for (const k of given) guesses[k]!++;
    if (isSameSet(own, given)) right++;
    for (const { actual: row, predicted: column, kind } of confusionCells(own, given)) {
      cells[row]![column]!++;
      if (kind === 'right') continue;
      const place = row * labels.length + column;
      if (!mistakes.has(place))
        mistakes.set(place, {
          actual: labels[row]!,
          predicted: labels[column]!,
          instead: 0,
          missed: 0,
          added: 0,
        });
      mistakes.get(place)![kind]++;
    }
  }
  const sum = (counts: Iterable<number>): number => [...counts].reduce((total, count) => total + count, 0);
  const hasSets = Array.isArray(actual[0]) || Array.isArray(predicted[0]);

  const present = [...labels.keys()].filter((k) => supports[k] || guesses[k]);
  const perClass = present.map((k) => ({
    label: labels[k]!,
    precision: ratio(cells[k]![k]!, guesses[k]!),
    recall: ratio(cells[k]![k]!, supports[k]!),
    f1: f1Score(cells[k]![k]!, supports[k]!, guesses[k]!),
    support: supports[k]!,
  }));
  const mean = (rate: 'precision' | 'recall' | 'f1'): number =>
    ratio(
      perClass.reduce((sum, row) => sum + row[rate], 0),
      perClass.length,
    );
  return {
    documents: actual.length,
    accuracy: ratio(right, actual.length),
    macroPrecision: mean('precision'),
    macroRecall: mean('recall'),
    macroF1: mean('f1'),
    perClass,
    confusion: {
      labels: present.map((k) => labels[k]!),
      rows: present.map((row) => present.map((column) => cells[row]![column]!)),
    },
    ...(hasSets && {
      microF1: f1Score(sum(cells.map((row, k) => row[k]!)), sum(supports), sum(guesses)),
      mistakes: [...mistakes.values()],
    }),
  };
}

/** Running counts for macro-F1 alone, for searches that try many sets of predictions. */
export class F1Counts {
  private readonly right: Int32Array;
  /** True plus predicted. */
  private readonly mentions: Int32Array;

  constructor(classCount: number) {
    this.right = new Int32Array(classCount);
    this.mentions = new Int32Array(classCount);
  }

  /** `times` of −1 takes a prediction back. */
  add(actual: number, predicted: number, times = 1): void {
    this.mentions[actual]! += times;
    this.mentions[predicted]! += times;
    if (actual === predicted) this.right[actual]! += times;
  }

  addAnswer(actual: Answer, predicted: Answer, times = 1): void {
    if (typeof actual === 'number' && typeof predicted === 'number')
      return this.add(actual, predicted, times);
    const own = classesIn(actual);
    for (const k of own) this.mentions[k]! += times;
    for (const k of classesIn(predicted)) {
      this.mentions[k]! += times;
      if (own.includes(k)) this.right[k]! += times;
    }
  }

  get sumOfF1(): number {
    return this.mentions.reduce((sum, mentions, k) => sum + ratio(2 * this.right[k]!, mentions), 0);
  }

  get macroF1(): number {
    return ratio(this.sumOfF1, this.mentions.filter(Boolean).length);
  }
}
