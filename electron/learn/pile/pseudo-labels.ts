// From the teacher's scores to pseudo-labels: the probabilities that the student is fitted to.
import { denseRow, zeros, type Dense } from '../math/dense';
import { TEACHER } from '../tuning';
import { varianceOf } from '../math/statistics';

/** A target for each row of the corpus: its label, or its pseudo-label. */
export interface Targets {
  /** As taught by all the examples. */
  whole: Dense;
  /** As taught by the training examples of each split. */
  bySplit: Dense[];
}

const MIX_STEPS = 10;

/**
 * A softmax, corrected for the class mix. A class whose few examples happen to be typical draws more than its share, so
 * the estimated shares are shrunk towards equal ones by as much as chance explains of their spread (as James and Stein
 * shrink means), and each class's scores are shifted until it has its share.
 *
 * A row's probabilities sum to its `belonging`, the chance that it is of any of the classes.
 */
export function pseudoLabelsOf(scores: Dense, belonging: Float32Array, classSizes: number[]): Dense {
  const { rows, columns } = scores;
  const members = belonging.reduce((sum, chance) => sum + chance, 0);
  const variance = belonging.reduce(
    (sum, chance, row) => sum + chance * varianceOf(denseRow(scores, row)),
    0,
  );
  const scale = variance && TEACHER.inverseTemperature / Math.sqrt(variance / members);
  const chances = zeros(rows, columns);
  for (let row = 0; row < rows; row++) {
    const own = denseRow(scores, row);
    const top = Math.max(...own);
    for (let k = 0; k < columns; k++)
      chances.values[row * columns + k] = Math.exp(Math.max(-30, scale * (own[k]! - top)));
  }

  let totals = reweigh(chances, new Float64Array(columns).fill(1), belonging);
  const noise = classSizes.reduce((sum, size) => sum + TEACHER.mixNoise / (size || 1), 0) / columns;
  const shrinkage = Math.min(1, noise / varianceOf(totals.map(Math.log)));
  const wanted = totals.map((total) => total ** (1 - shrinkage));
  for (let step = 0; step < MIX_STEPS; step++)
    totals = reweigh(
      chances,
      totals.map((total, k) => wanted[k]! / total),
      belonging,
    );
  return chances;
}

/** Multiplies each column by its factor, scales each row to its sum, and returns the columns' totals. */
function reweigh({ rows, columns, values }: Dense, factors: Float64Array, sums: Float32Array): Float64Array {
  const totals = new Float64Array(columns);
  for (let row = 0, at = 0; row < rows; row++, at += columns) {
    let sum = 0;
    for (let k = 0; k < columns; k++) sum += values[at + k]! *= factors[k]!;
    for (let k = 0; k < columns; k++) totals[k]! += values[at + k]! *= sums[row]! / sum;
  }
  return totals;
}
