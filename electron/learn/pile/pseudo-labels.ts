// From the teacher's scores to the probabilities that the student is fitted to.
import { denseRow, zeros, type Dense } from '../math/dense';

/** Scores are scaled to this standard deviation before the softmax. */
const SHARPNESS = 2.5;
/** With n examples a class, chance alone gives the logarithms of the classes' estimated shares about this variance ÷ n. */
const MIX_NOISE = 0.25;
const MIX_STEPS = 10;

/**
 * A softmax, corrected for the class mix. A class whose few examples happen to be typical draws more than its share, so
 * the estimated shares are shrunk towards equal ones by as much as chance explains of their spread (as James and Stein
 * shrink means), and each class's scores are shifted until it has its share.
 *
 * A row's probabilities sum to its `belonging`, the chance that it is of any of the classes.
 */
export function guessesOf(scores: Dense, belonging: Float32Array, classSizes: number[]): Dense {
  const { rows, columns } = scores;
  const members = belonging.reduce((sum, chance) => sum + chance, 0);
  const variance = belonging.reduce(
    (sum, chance, row) => sum + chance * varianceOf(denseRow(scores, row)),
    0,
  );
  const scale = variance && SHARPNESS / Math.sqrt(variance / members);
  const chances = zeros(rows, columns);
  for (let row = 0; row < rows; row++) {
    const own = denseRow(scores, row);
    const top = Math.max(...own);
    for (let k = 0; k < columns; k++)
      chances.values[row * columns + k] = Math.exp(Math.max(-30, scale * (own[k]! - top)));
  }

  let totals = reweigh(chances, new Float64Array(columns).fill(1), belonging);
  const noise = classSizes.reduce((sum, size) => sum + MIX_NOISE / (size || 1), 0) / columns;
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

function varianceOf(values: Float32Array | Float64Array): number {
  let [sum, squares] = [0, 0];
  for (let i = 0; i < values.length; i++) {
    sum += values[i]!;
    squares += values[i]! ** 2;
  }
  return Math.max(0, squares / values.length - (sum / values.length) ** 2);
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
