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
import { range, rowOf, rowsByClass, type Examples, type Matrix, type Vector } from './matrix';
import { createRandom, shuffle } from './random';
import { LANES, PANEL, vectorMask, WeightTable } from './weight-table';

export interface SvmOptions {
  loss: 'hinge' | 'squared-hinge';
  cost: number;
  /** Scales the cost of a class's own documents by (mean class size) / (its size), as scikit-learn does. */
  balanced: boolean;
  /** B. Against rows of unit length, a value below 1 converges in fewer passes. */
  biasFeature: number;
  /** A class is done when its projected gradients span no more than this. */
  tolerance: number;
}

const MAX_EPOCHS = 1000;

export function trainSvm(
  matrix: Matrix,
  examples: Examples,
  options: SvmOptions,
  seed: number,
  onProgress: (fraction: number) => void = () => {},
): Hyperplanes {
  const { classCount, rows } = examples;
  const ownCosts = rowsByClass(examples).map(
    (members) => options.cost * (options.balanced ? rows.length / (classCount * (members.length || 1)) : 1),
  );
  const curvatures = Float64Array.from(
    rows,
    (row) => squaredLength(rowOf(matrix, row)) + options.biasFeature ** 2,
  );
  const weights = new Float32Array(matrix.columns * classCount);
  const biases = new Float32Array(classCount);

  const vectors = Math.ceil(classCount / LANES);
  const width = LANES * Math.ceil(vectors / Math.ceil(classCount / PANEL));
  const table = new WeightTable(matrix.columns, width);
  for (let first = 0; first < classCount; first += width) {
    const panel = { first, ownCosts: ownCosts.slice(first, first + width), curvatures, table };
    const size = panel.ownCosts.length;
    table.weights.fill(0);
    const report = (fraction: number): void => onProgress((first + fraction * size) / classCount);
    biases.set(solvePanel(matrix, examples, panel, options, createRandom(seed), report), first);
    for (let feature = 0; feature < matrix.columns; feature++) {
      for (let k = 0; k < size; k++)
        weights[feature * classCount + first + k] = table.weights[feature * width + k]!;
    }
  }
  return { weights, biases };
}

function squaredLength({ values }: Vector): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i]! * values[i]!;
  return sum;
}

interface Panel {
  first: number;
  /** C of each class's own documents. */
  ownCosts: number[];
  /** Qᵢᵢ */
  curvatures: Float64Array;
  table: WeightTable;
}

/** Leaves w in the panel's table and returns the biases. */
function solvePanel(
  matrix: Matrix,
  { rows, labels }: Examples,
  { first, ownCosts, curvatures, table }: Panel,
  { loss, cost, biasFeature, tolerance }: SvmOptions,
  random: () => number,
  onProgress: (fraction: number) => void,
): Float64Array {
  const size = ownCosts.length;
  const squared = loss === 'squared-hinge';
  const { sums, steps } = table;
  const alphas = new Float64Array(rows.length * size);
  const biases = new Float64Array(size);
  const order = range(rows.length);
  // Shrinking works on vectors of four classes: a document sleeps for a vector once all four of its α
  // rest at a bound, with gradients beyond last epoch's range.
  const awake = new Uint8Array(rows.length).fill(vectorMask(size));
  let unsolved = vectorMask(size);
  const highest = new Float64Array(size);
  const lowest = new Float64Array(size);
  const ceilings = new Float64Array(size).fill(Infinity);
  const floors = new Float64Array(size).fill(-Infinity);

  for (let epoch = 0; unsolved && epoch < MAX_EPOCHS; epoch++) {
    shuffle(order, random);
    highest.fill(-Infinity);
    lowest.fill(Infinity);
    let skipped = 0;
    for (let n = 0; n < order.length; n++) {
      const i = order[n]!;
      const active = awake[i]! & unsolved;
      skipped |= ~awake[i]!;
      if (!active) continue;
      table.load(rowOf(matrix, rows[i]!));
      table.dot(active);
      const own = labels[rows[i]!]! - first;
      let moved = 0;
      let restless = 0;
      for (let k = 0; k < size; k++) {
        const vector = 1 << (k >> 2);
        if (!(active & vector)) continue;
        const y = k === own ? 1 : -1;
        const c = k === own ? ownCosts[k]! : cost;
        const diagonal = squared ? 0.5 / c : 0;
        const bound = squared ? Infinity : c;
        const alpha = alphas[i * size + k]!;
        const gradient = y * (sums[k]! + biases[k]!) - 1 + diagonal * alpha;
        const blocked = alpha === 0 ? gradient >= 0 : alpha === bound && gradient <= 0;
        const projected = blocked ? 0 : gradient;
        if (projected > highest[k]!) highest[k] = projected;
        if (projected < lowest[k]!) lowest[k] = projected;
        if (!blocked || (gradient <= ceilings[k]! && gradient >= floors[k]!)) restless |= vector;
        steps[k] = 0;
        if (blocked) continue;
        const next = Math.min(Math.max(alpha - gradient / (curvatures[i]! + diagonal), 0), bound);
        alphas[i * size + k] = next;
        steps[k] = (next - alpha) * y;
        biases[k]! += (next - alpha) * y * biasFeature * biasFeature;
        moved |= vector;
      }
      awake[i] = restless;
      if (moved) table.add(moved);
    }

    let widest = tolerance;
    let open = 0;
    for (let k = 0; k < size; k++) {
      const gap = Math.max(highest[k]!, 0) - Math.min(lowest[k]!, 0);
      if (gap > tolerance) open |= 1 << (k >> 2);
      widest = Math.max(widest, gap);
      ceilings[k] = highest[k]! > 0 ? highest[k]! : Infinity;
      floors[k] = lowest[k]! < 0 ? lowest[k]! : -Infinity;
    }
    // A vector that seems solved while documents slept must pass once more with all of them.
    const recheck = unsolved & ~open & skipped;
    if (recheck) for (let i = 0; i < awake.length; i++) awake[i]! |= recheck;
    unsolved = open | recheck;
    // The gap starts near 2 and falls by about a constant factor an epoch.
    onProgress(Math.max(0, Math.log(2 / widest) / Math.log(2 / tolerance)));
  }
  return biases;
}
