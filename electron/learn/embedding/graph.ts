// The graph of each document's nearest neighbours, and smoothing over it. Building it compares all pairs, a few rows at a
// time, so it is meant for some thousands of documents: take a sample of more.
import { buildIndex, createMeasurer } from '../learners/inverted-index';
import { denseRow, denseRows, multiply, normaliseRows, transpose, zeros, type Dense } from '../math/dense';
import { bestOf, range, rowOf, type Matrix, type Vector } from '../math/matrix';

const NEIGHBOURS = 15;
/** Similarity is the cosine of the centred sparse vectors, plus this much of the latent vectors' cosine. */
const LATENT_WEIGHT = 0.3;
const ROWS_AT_ONCE = 256;

/**
 * Row i holds i's neighbours, and the rows that have i as one; their weights are their similarities, scaled to sum to 1.
 * `matrix` has rows of unit length, and `latent` is its `latentVectors`.
 */
export function neighbourGraph(
  matrix: Matrix,
  latent: Dense,
  { neighbours = NEIGHBOURS, latentWeight = LATENT_WEIGHT } = {},
): Matrix {
  const { rows } = latent;
  const measure = createMeasurer(buildIndex(matrix, [[...range(rows)]]));
  const { shifts, scales } = centring(matrix);
  const columns = transpose(latent);
  const links = Array.from({ length: rows }, () => new Map<number, number>());
  const link = (from: number, to: number, weight: number): void =>
    void links[from]!.set(to, (links[from]!.get(to) ?? 0) + weight);

  for (let first = 0; first < rows; first += ROWS_AT_ONCE) {
    const block = multiply(denseRows(latent, first, Math.min(rows, first + ROWS_AT_ONCE)), columns);
    for (let row = first; row < first + block.rows; row++) {
      const similarities = denseRow(block, row - first);
      const products = measure(rowOf(matrix, row), [0]);
      const [shift, scale] = [shifts[row]!, scales[row]!];
      for (let other = 0; other < rows; other++)
        similarities[other] =
          latentWeight * similarities[other]! +
          (products[other]! - shift - shifts[other]!) * scale * scales[other]!;
      similarities[row] = 0;
      for (const other of bestOf(similarities, neighbours)) {
        if (similarities[other]! <= 0) break;
        link(row, other, similarities[other]!);
        link(other, row, similarities[other]!);
      }
    }
  }
  return matrixOf(links);
}

/** With the mean row μ, the cosine of xᵢ − μ and xⱼ − μ is (xᵢ·xⱼ − shiftᵢ − shiftⱼ) · scaleᵢ · scaleⱼ. */
function centring(matrix: Matrix): { shifts: Float32Array; scales: Float32Array } {
  const rows = matrix.offsets.length - 1;
  const mean = new Float32Array(matrix.columns);
  for (let i = 0; i < matrix.offsets[rows]!; i++) mean[matrix.indices[i]!]! += matrix.values[i]! / rows;
  const timesMean = ({ indices, values }: Vector): number =>
    values.reduce((sum, value, i) => sum + value * mean[indices[i]!]!, 0);
  const half = mean.reduce((sum, value) => sum + value * value, 0) / 2;
  const shifts = new Float32Array(rows).map((_, row) => timesMean(rowOf(matrix, row)) - half);
  return { shifts, scales: shifts.map((shift) => 1 / Math.sqrt(Math.max(1e-4, 1 - 2 * shift))) };
}

function matrixOf(links: Map<number, number>[]): Matrix {
  const offsets = new Uint32Array(links.length + 1);
  links.forEach(({ size }, row) => (offsets[row + 1] = offsets[row]! + size));
  const [indices, values] = [new Uint32Array(offsets.at(-1)!), new Float32Array(offsets.at(-1)!)];
  links.forEach((weights, row) => {
    let [at, total] = [offsets[row]!, 0];
    for (const weight of weights.values()) total += weight;
    weights.forEach((weight, other) => {
      indices[at] = other;
      values[at++] = weight / total;
    });
  });
  return { offsets, indices, values, columns: links.length };
}

const STEPS = 4;
/** In each step a row becomes this much of its neighbours' mean, and for the rest what it was at first. */
const SPREAD = 0.85;

/** Draws each row towards its neighbours', so that the documents of a topic gather. The result has unit length. */
export function smooth({ offsets, indices, values }: Matrix, start: Dense): Dense {
  const { rows, columns } = start;
  let current = start;
  for (let step = 0; step < STEPS; step++) {
    const [from, next] = [current.values, zeros(rows, columns)];
    const to = next.values;
    for (let i = 0; i < to.length; i++) to[i] = (1 - SPREAD) * start.values[i]!;
    for (let row = 0; row < rows; row++) {
      for (let link = offsets[row]!; link < offsets[row + 1]!; link++) {
        const weight = SPREAD * values[link]!;
        const at = row * columns;
        const other = indices[link]! * columns;
        for (let k = 0; k < columns; k++) to[at + k]! += weight * from[other + k]!;
      }
    }
    current = next;
  }
  return normaliseRows(current);
}
