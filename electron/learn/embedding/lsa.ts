// Latent semantic analysis by randomised subspace iteration (Halko, Martinsson and Tropp, 2011). Documents on one topic
// come out close even if they share no term. Time is linear in the matrix's entries; no pairs of rows are held.
import {
  centre,
  denseRow,
  firstColumns,
  multiply,
  normaliseRows,
  transpose,
  zeros,
  type Dense,
} from '../math/dense';
import { eigen, orthonormalise } from '../math/eigen';
import type { Matrix } from '../math/matrix';
import { createRandom } from '../math/random';
import { PANEL, vectorMask, WeightTable } from '../math/weight-table';
import { EMBEDDING } from '../tuning';

/** The last few components are the least exact, so this many more are found and dropped. */
const OVERSAMPLING = 16;
const ITERATIONS = 3;

/**
 * Each row's coordinates along the principal components of the centred rows, largest component first, at unit length.
 */
export function latentVectors(matrix: Matrix, seed: number, dimensions = EMBEDDING.components): Dense {
  const rows = matrix.offsets.length - 1;
  const timesGram = createGramProduct(matrix);
  const random = createRandom(seed);
  let basis = zeros(rows, Math.min(rows, dimensions + OVERSAMPLING));
  for (let i = 0; i < basis.values.length; i++) basis.values[i] = random() - 0.5;
  for (let step = 0; step < ITERATIONS; step++) basis = orthonormalise(timesGram(centre(basis)));

  const { values, vectors } = eigen(multiply(transpose(basis), timesGram(basis)));
  values.forEach((value, i) => denseRow(vectors, i).forEach((x, j, row) => (row[j] = x * Math.sqrt(value))));
  return normaliseRows(multiply(basis, firstColumns(transpose(vectors), dimensions)));
}

/** Returns Q ↦ A(AᵀQ), centred. For a centred Q that is the product with the Gram matrix of A's centred rows. */
function createGramProduct(matrix: Matrix): (q: Dense) => Dense {
  const table = new WeightTable(matrix.columns, PANEL, matrix);
  const { steps, sums } = table;
  return ({ rows, columns, values }) => {
    const product = zeros(rows, columns);
    for (let first = 0; first < columns; first += PANEL) {
      const size = Math.min(PANEL, columns - first);
      table.clear(PANEL);
      for (let row = 0, at = first; row < rows; row++, at += columns) {
        for (let k = 0; k < size; k++) steps[k] = values[at + k]!;
        table.loadRow(matrix, row);
        table.add(vectorMask(size));
      }
      for (let row = 0, at = first; row < rows; row++, at += columns) {
        table.loadRow(matrix, row);
        table.dot(vectorMask(size));
        for (let k = 0; k < size; k++) product.values[at + k] = sums[k]!;
      }
    }
    return centre(product);
  };
}
