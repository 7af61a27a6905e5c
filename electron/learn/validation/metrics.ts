import type { Metrics } from '../../../shared/metrics';
import { ratio } from '../math/ratio';

export function f1Score(right: number, actual: number, predicted: number): number {
  return ratio(2 * right, actual + predicted);
}

/**
 * `actual` and `predicted` hold positions in `labels`. As in scikit-learn, the table and the macro averages
 * cover the classes that occur in either.
 */
export function computeMetrics(
  labels: string[],
  actual: ArrayLike<number>,
  predicted: ArrayLike<number>,
): Metrics {
  const cells = labels.map(() => new Array<number>(labels.length).fill(0));
  const supports = new Uint32Array(labels.length);
  const guesses = new Uint32Array(labels.length);
  let right = 0;
  for (let i = 0; i < actual.length; i++) {
    cells[actual[i]!]![predicted[i]!]!++;
    supports[actual[i]!]!++;
    guesses[predicted[i]!]!++;
    if (actual[i] === predicted[i]) right++;
  }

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

  get sumOfF1(): number {
    return this.mentions.reduce((sum, mentions, k) => sum + ratio(2 * this.right[k]!, mentions), 0);
  }

  get macroF1(): number {
    return ratio(this.sumOfF1, this.mentions.filter(Boolean).length);
  }
}
