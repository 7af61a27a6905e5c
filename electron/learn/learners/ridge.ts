// Ridge regression of several outputs on sparse rows, by dual coordinate descent. For each output it minimises
//   ‖w‖² + b²/B² + Σ (tᵢ − w·xᵢ − b)² / λᵢ
// Unlike the SVM's labels, a target t may be any number, such as the probability of a class.
import { zeros, type Dense } from '../math/dense';
import { squaredLength, type Matrix, type Vector } from '../math/matrix';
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

/** A running mean of several fits' dual variables α, [row][output], and one fit's share of it. */
export interface Average {
  into: Dense;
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
      squaredLength(matrix, row),
    );
  }

  /**
   * Fits, and returns the outputs for `inputs`: vectors, or rows of the matrix. With `average`, also adds that share of
   * the fitted α to the given ones.
   */
  predict(problem: RidgeProblem, inputs: (Vector | number)[], average?: Average): Dense {
    const { table, outputs, matrix } = this;
    const { width, sums } = table;
    const out = zeros(inputs.length, outputs);
    for (let first = 0; first < outputs; first += width) {
      const size = Math.min(width, outputs - first);
      const { biases, alphas } = this.solvePanel(problem, first, size);
      inputs.forEach((x, i) => {
        if (typeof x === 'number') table.loadRow(matrix, x);
        else table.load(x);
        table.dot(vectorMask(size));
        for (let k = 0; k < size; k++) out.values[i * outputs + first + k] = biases[k]! + sums[k]!;
      });
      if (!average) continue;
      const { into, share } = average;
      for (const row of problem.rows)
        for (let k = 0; k < size; k++)
          into.values[row * outputs + first + k]! += share * alphas[row * size + k]!;
    }
    return out;
  }

  /** w = Σ αᵢxᵢ and b = B² Σ αᵢ. Averaging fits by their α spares a pass over all the weights for each. */
  hyperplanesOf(alphas: Dense, biasFeature: number): Hyperplanes {
    const { table, outputs, matrix } = this;
    const [weights, biases] = [new Float32Array(matrix.columns * outputs), new Float32Array(outputs)];
    for (let first = 0; first < outputs; first += table.width) {
      const size = Math.min(table.width, outputs - first);
      table.clear(table.width);
      for (let row = 0; row < alphas.rows; row++) {
        for (let k = 0; k < size; k++)
          biases[first + k]! +=
            biasFeature ** 2 * (table.steps[k] = alphas.values[row * outputs + first + k]!);
        table.loadRow(matrix, row);
        table.add(vectorMask(size));
      }
      table.copyTo(weights, first, size);
    }
    return { weights, biases };
  }

  /** Leaves w in the table. α is laid out [row][output of the panel]. */
  private solvePanel(
    problem: RidgeProblem,
    first: number,
    size: number,
  ): { biases: Float64Array; alphas: Float32Array } {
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
    return { biases, alphas };
  }
}

/** Ridge favours the classes with most examples. This multiplies each class's column by 1 + boost · ln(largest size / its size). */
export function boostSmallClasses({ columns, values }: Dense, sizes: number[], boost: number): void {
  const largest = Math.max(1, ...sizes);
  const factors = sizes.map((size) => 1 + boost * Math.log(largest / (size || 1)));
  for (let at = 0; at < values.length; at += columns)
    for (let k = 0; k < columns; k++) values[at + k]! *= factors[k]!;
}
