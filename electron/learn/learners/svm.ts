// One linear SVM for each class against the rest, by dual coordinate descent with shrinking
// (Hsieh et al., "A dual coordinate descent method for large-scale linear SVM", ICML 2008).
//
// For one class, with yᵢ = ±1 and a constant feature B that carries the bias b, it minimises
//   ½(‖w‖² + b²/B²) + Σ Cᵢ · max(0, 1 − yᵢ(w·xᵢ + b))ᵖ      p = 1 (hinge) or 2 (squared hinge)
// through the dual
//   ½ αᵀ(Q + D)α − Σ αᵢ,  0 ≤ αᵢ ≤ Uᵢ,  Qᵢⱼ = yᵢyⱼ(xᵢ·xⱼ + B²),  w = Σ αᵢyᵢxᵢ
// where the hinge has Dᵢᵢ = 0, Uᵢ = Cᵢ, and the squared hinge Dᵢᵢ = 1/(2Cᵢ), Uᵢ = ∞.
//
// Fetching a feature's weights costs more than the arithmetic, so one visit to a document takes the
// coordinate step for a whole panel of classes.
import type { Hyperplanes } from './linear';
import type { OnProgress } from '../progress';
import { Scratch } from '../math/kernels';
import {
  classSizesOf,
  range,
  squaredLength,
  type Examples,
  type LazyMatrix,
  type Matrix,
  type Vector,
} from '../math/matrix';
import { createRandom, shuffle } from '../math/random';
import { LANES, PANEL, vectorMask, WeightTable } from '../math/weight-table';

export interface SvmOptions {
  loss: 'hinge' | 'squared-hinge';
  cost: number;
  /** Scales the cost of a class's own documents by (mean class size) / (its size), as scikit-learn does. */
  balanced: boolean;
  /** B. Against rows of unit length, a value below 1 converges in fewer passes. */
  biasFeature: number;
  /** A class is done when its projected gradients span no more than this. */
  tolerance: number;
  /**
   * It is also done when an epoch improves the dual by no more than this share. Among many documents a few
   * gradients stay large long after w has settled.
   */
  leastGain?: number;
}

const MAX_EPOCHS = 1000;

const scratch = new Scratch();

export function trainSvm(
  matrix: Matrix | LazyMatrix,
  examples: Examples,
  options: SvmOptions,
  seed: number,
  onProgress: OnProgress = () => {},
): Hyperplanes {
  const { classCount } = examples;
  const weights = new Float32Array(matrix.columns * classCount);
  const biases = new Float32Array(classCount);
  for (const panel of solvePanels(matrix, examples, options, seed, onProgress)) {
    biases.set(panel.biases, panel.first);
    panel.table.copyTo(weights, panel.first, panel.size);
  }
  return { weights, biases };
}

/**
 * The scores, [row][class], that `trainSvm` would give the tested vectors, or rows of the matrix. Only one panel's
 * weights are ever held.
 */
export function scoreBySvm(
  matrix: Matrix | LazyMatrix,
  examples: Examples,
  test: (Vector | number)[],
  options: SvmOptions,
  seed: number,
  onProgress: OnProgress,
): Float32Array {
  const { classCount } = examples;
  const scores = new Float32Array(test.length * classCount);
  for (const { first, size, table, biases } of solvePanels(matrix, examples, options, seed, onProgress)) {
    test.forEach((x, i) => {
      if (typeof x === 'number') table.loadRow(matrix, x);
      else table.load(x);
      table.dot(vectorMask(size));
      for (let k = 0; k < size; k++)
        scores[i * classCount + first + k] = Math.fround(biases[k]!) + table.sums[k]!;
    });
  }
  return scores;
}

/** All of a thread's panels share one table of weights, so each must be read before the next is solved. */
function* solvePanels(
  matrix: Matrix | LazyMatrix,
  examples: Examples,
  options: SvmOptions,
  seed: number,
  onProgress: OnProgress,
): Generator<Panel> {
  const { classCount, rows } = examples;
  const ownCosts = Float64Array.from(
    classSizesOf(examples),
    (size) => options.cost * (options.balanced ? rows.length / (classCount * (size || 1)) : 1),
  );
  const curvatures = new Float64Array(rows.length);
  rows.forEach((row, i) => (curvatures[i] = squaredLength(matrix, row) + options.biasFeature ** 2));

  const widthFor = (classes: number): number => LANES * Math.ceil(classes / LANES);
  const width = widthFor(classCount / Math.ceil(classCount / PANEL));
  const table = new WeightTable(matrix.columns, width, matrix, scratch);
  const problem = { matrix, examples, options, curvatures };
  for (let first = 0; first < classCount; first += width) {
    const size = Math.min(width, classCount - first);
    table.clear(widthFor(size));
    const panel = new Panel(problem, first, ownCosts.slice(first, first + size), table);
    panel.solve(createRandom(seed), (fraction) => onProgress((first + fraction * size) / classCount));
    yield panel;
  }
}

interface Problem {
  matrix: Matrix | LazyMatrix;
  examples: Examples;
  options: SvmOptions;
  /** Qᵢᵢ */
  curvatures: Float64Array;
}

/** The classes that are solved together. Their w is left in the table. */
class Panel {
  readonly size: number;
  readonly biases: Float64Array;
  private readonly alphas: Float64Array;
  /** For each document, a bit for each of the panel's classes that it belongs to. */
  private readonly owned: Uint32Array;
  /** The range of each class's projected gradients in this epoch, and in the last. */
  private readonly highest: Float64Array;
  private readonly lowest: Float64Array;
  private readonly ceilings: Float64Array;
  private readonly floors: Float64Array;
  /** How far each class's dual objective has fallen. */
  private readonly gains: Float64Array;

  /** `ownCosts` are C of each class's own documents. */
  constructor(
    private readonly problem: Problem,
    readonly first: number,
    private readonly ownCosts: Float64Array,
    readonly table: WeightTable,
  ) {
    const size = (this.size = ownCosts.length);
    this.biases = new Float64Array(size);
    this.alphas = new Float64Array(problem.examples.rows.length * size);
    const { rows, labels, labelSets } = problem.examples;
    const addBit = (bits: number, k: number): number =>
      k >= first && k < first + size ? bits | (1 << (k - first)) : bits;
    this.owned = rows.map((row) => labelSets?.[row]?.reduce(addBit, 0) ?? addBit(0, labels[row]!));
    this.highest = new Float64Array(size);
    this.lowest = new Float64Array(size);
    this.ceilings = new Float64Array(size).fill(Infinity);
    this.gains = new Float64Array(size);
    this.floors = new Float64Array(size).fill(-Infinity);
  }

  solve(random: () => number, onProgress: OnProgress): void {
    const { size, highest, lowest, ceilings, floors, gains } = this;
    const { tolerance, leastGain = 0 } = this.problem.options;
    const order = range(this.problem.examples.rows.length);
    // Shrinking works on vectors of four classes: a document sleeps for a vector once all four of its α
    // rest at a bound, with gradients beyond last epoch's range.
    const awake = new Uint8Array(order.length).fill(vectorMask(size));
    let unsolved = vectorMask(size);

    for (let epoch = 0; unsolved && epoch < MAX_EPOCHS; epoch++) {
      shuffle(order, random);
      highest.fill(0);
      lowest.fill(0);
      const before = gains.slice();
      const skipped = this.sweep(order, awake, unsolved);

      let widest = tolerance;
      let open = 0;
      let gaining = 0;
      for (let k = 0; k < size; k++) {
        const gap = highest[k]! - lowest[k]!;
        if (gap > tolerance) open |= 1 << (k >> 2);
        if (gains[k]! - before[k]! >= leastGain * gains[k]!) gaining |= 1 << (k >> 2);
        widest = Math.max(widest, gap);
        ceilings[k] = highest[k]! || Infinity;
        floors[k] = lowest[k]! || -Infinity;
      }
      // A vector that seems solved while documents slept must pass once more with all of them.
      const recheck = unsolved & ~open & skipped;
      if (recheck) for (let i = 0; i < awake.length; i++) awake[i]! |= recheck;
      unsolved = (open | recheck) & gaining;
      // The gap starts near 2 and falls by about a constant factor an epoch.
      onProgress(Math.max(0, Math.log(2 / widest) / Math.log(2 / tolerance)));
    }
  }

  /** One epoch. Returns the vectors for which any document slept. */
  private sweep(order: Uint32Array, awake: Uint8Array, unsolved: number): number {
    let skipped = 0;
    for (let n = 0; n < order.length; n++) {
      const i = order[n]!;
      const active = awake[i]! & unsolved;
      skipped |= ~awake[i]!;
      if (active) awake[i] = this.step(i, active);
    }
    return skipped;
  }

  /** Document i's coordinate step for the classes of the active vectors. Returns those for which it stays awake. */
  private step(i: number, active: number): number {
    const { size, table, alphas, biases, highest, lowest, ceilings, floors, gains, ownCosts, owned } = this;
    const { matrix, examples, options, curvatures } = this.problem;
    const { cost, biasFeature } = options;
    const { sums, steps } = table;
    const squared = options.loss === 'squared-hinge';
    const row = examples.rows[i]!;
    const own = owned[i]!;
    table.loadRow(matrix, row);
    table.dot(active);
    let moved = 0;
    let restless = 0;
    for (let k = 0; k < size; k++) {
      const vector = 1 << (k >> 2);
      steps[k] = 0;
      if (!(active & vector)) continue;
      const y = own & (1 << k) ? 1 : -1;
      const c = y > 0 ? ownCosts[k]! : cost;
      const diagonal = squared ? 0.5 / c : 0;
      const bound = squared ? Infinity : c;
      const alpha = alphas[i * size + k]!;
      const gradient = y * (sums[k]! + biases[k]!) - 1 + diagonal * alpha;
      const blocked = alpha === 0 ? gradient >= 0 : alpha === bound && gradient <= 0;
      if (!blocked || (gradient <= ceilings[k]! && gradient >= floors[k]!)) restless |= vector;
      if (blocked) continue;
      if (gradient > highest[k]!) highest[k] = gradient;
      if (gradient < lowest[k]!) lowest[k] = gradient;
      const curvature = curvatures[i]! + diagonal;
      const free = alpha - gradient / curvature;
      const next = free < 0 ? 0 : free > bound ? bound : free;
      alphas[i * size + k] = next;
      gains[k]! -= (next - alpha) * (gradient + (curvature * (next - alpha)) / 2);
      steps[k] = (next - alpha) * y;
      biases[k]! += (next - alpha) * y * biasFeature * biasFeature;
      moved |= vector;
    }
    if (moved) table.add(moved);
    return restless;
  }
}
