// Ridge regression of several outputs on sparse rows, by dual coordinate descent. For each output it minimises
//   ‖w‖² + b²/B² + Σ (tᵢ − w·xᵢ − b)² / λᵢ
// Unlike the SVM's labels, a target t may be any number, such as the probability of a class.
import { zeros, type Dense } from '../math/dense';
import { rowOf, type Matrix, type Vector } from '../math/matrix';
import { createRandom, shuffle } from '../math/random';
import { LANES, PANEL, vectorMask, WeightTable } from '../math/weight-table';
import type { Hyperplanes } from './linear';

export interface RidgeProblem {
  rows: Uint32Array;
  /** A row for each of the matrix's, and a column for each output. */
  targets: Dense;
  /** λ */
  penaltyOf: (row: number) => number;
  /** B */
  biasFeature: number;
  /** The error falls by about a constant factor in each, so a fixed number will do. */
  epochs: number;
  seed: number;
}

/** A running mean of several fits' weights, and one fit's share of it. */
export interface Average {
  into: Hyperplanes;
  share: number;
}

/** Solves any number of problems on one matrix, in one table of weights. */
export class RidgeSolver {
  private readonly table: WeightTable;
  private readonly squaredLengths: Float64Array;

  constructor(
    private readonly matrix: Matrix,
    private readonly outputs: number,
  ) {
    const width = LANES * Math.ceil(outputs / Math.ceil(outputs / PANEL) / LANES);
    this.table = new WeightTable(matrix.columns, width, matrix);
    this.squaredLengths = new Float64Array(matrix.offsets.length - 1).map((_, row) =>
      rowOf(matrix, row).values.reduce((sum, value) => sum + value * value, 0),
    );
  }

  /**
   * Fits, and returns the outputs for `inputs`: vectors, or rows of the matrix. With `average`, also adds that share of
   * the fitted weights to the given ones.
   */
  predict(problem: RidgeProblem, inputs: (Vector | number)[], average?: Average): Dense {
    const { table, outputs, matrix } = this;
    const { width, weights, sums } = table;
    const out = zeros(inputs.length, outputs);
    for (let first = 0; first < outputs; first += width) {
      const size = Math.min(width, outputs - first);
      const biases = this.solvePanel(problem, first, size);
      inputs.forEach((x, i) => {
        if (typeof x === 'number') table.loadRow(matrix, x);
        else table.load(x);
        table.dot(vectorMask(size));
        for (let k = 0; k < size; k++) out.values[i * outputs + first + k] = biases[k]! + sums[k]!;
      });
      if (!average) continue;
      const { into, share } = average;
      biases.forEach((bias, k) => (into.biases[first + k]! += share * bias));
      for (let from = 0, to = first; to < into.weights.length; from += width, to += outputs)
        for (let k = 0; k < size; k++) into.weights[to + k]! += share * weights[from + k]!;
    }
    return out;
  }

  /** Leaves w in the table, and returns the biases. */
  private solvePanel(problem: RidgeProblem, first: number, size: number): Float64Array {
    const { table, matrix, outputs, squaredLengths } = this;
    const { rows, targets, penaltyOf, biasFeature, epochs, seed } = problem;
    const { sums, steps } = table;
    const [biases, alphas] = [new Float64Array(size), new Float32Array(targets.rows * size)];
    const [order, random, mask] = [rows.slice(), createRandom(seed), vectorMask(size)];
    table.clear(table.width);
    for (let epoch = 0; epoch < epochs; epoch++) {
      shuffle(order, random);
      for (const row of order) {
        const penalty = penaltyOf(row);
        const curvature = squaredLengths[row]! + biasFeature ** 2 + penalty;
        table.loadRow(matrix, row);
        table.dot(mask);
        for (let k = 0; k < size; k++) {
          const error = targets.values[row * outputs + first + k]! - sums[k]! - biases[k]!;
          const step = (error - penalty * alphas[row * size + k]!) / curvature;
          alphas[row * size + k]! += steps[k] = step;
          biases[k]! += step * biasFeature ** 2;
        }
        table.add(mask);
      }
    }
    return biases;
  }
}
