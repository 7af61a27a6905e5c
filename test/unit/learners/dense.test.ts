import fc from 'fast-check';
import { expect, it } from 'vitest';
import { RidgeSolver } from '../../../electron/learn/learners/ridge';
import { multiply, transpose } from '../../../electron/learn/math/dense';
import { eigen, invert, orthonormalise } from '../../../electron/learn/math/eigen';
import { range } from '../../../electron/learn/math/matrix';
import { near, sparse } from '../../support/matrices';

const dense = (rows) => ({
  rows: rows.length,
  columns: rows[0].length,
  values: Float32Array.from(rows.flat()),
});
const filled = (rows, columns, valueAt) =>
  Array.from({ length: rows }, (_, i) => Array.from({ length: columns }, (_, j) => valueAt(i, j)));

it('multiplies matrices of any shape', () => {
  const size = fc.integer({ min: 1, max: 35 });
  fc.assert(
    fc.property(size, size, size, (rows, inner, columns) => {
      const [a, b] = [
        filled(rows, inner, (i, j) => i - 2 * j),
        filled(inner, columns, (i, j) => (i * j) % 7),
      ];
      const product = filled(rows, columns, (i, j) => a[i].reduce((sum, x, k) => sum + x * b[k][j], 0));
      expect(multiply(dense(a), dense(b))).toEqual(dense(product));
    }),
    { seed: 1, numRuns: 30 },
  );
});

// Its eigenvalues are 2 + √2, 2 and 2 − √2.
const CHAIN = dense([
  [2, -1, 0],
  [-1, 2, -1],
  [0, -1, 2],
]);

it('inverts a positive definite matrix', () => {
  expect([...invert(CHAIN).values]).toEqual(near([3, 2, 1, 2, 4, 2, 1, 2, 3].map((value) => value / 4)));
});

it('finds eigenvalues and their vectors, the largest first', () => {
  const { values, vectors } = eigen(CHAIN);
  expect(values).toEqual(near([2 + Math.SQRT2, 2, 2 - Math.SQRT2]));
  expect([...vectors.values.slice(0, 3)].map(Math.abs)).toEqual(near([0.5, Math.SQRT1_2, 0.5], 2));
});

it('makes columns orthonormal, and empties one that depends on the others', () => {
  const q = orthonormalise(
    dense([
      [1, 2, 1],
      [1, 2, 0],
      [0, 0, 3],
      [1, 2, 5],
    ]),
  );
  expect([...multiply(transpose(q), q).values]).toEqual(near([1, 0, 0, 0, 0, 0, 0, 0, 1]));
});

it('solves ridge regression for more outputs than one panel holds', () => {
  // The kernel with bias and penalty is [[3, 1], [1, 6]], so targets (t, 0) have α = (6t, −t) / 17.
  const targets = dense(filled(2, 20, (row, k) => (row ? 0 : k)));
  const problem = { rows: range(2), targets, penaltyOf: () => 1, biasFeature: 1, epochs: 20, seed: 0 };
  const into = dense(filled(2, 20, () => 0));
  const solver = new RidgeSolver(
    sparse([
      [1, 0],
      [0, 2],
    ]),
    20,
  );
  const found = solver.predict(problem, [0], { into, share: 0.5 });
  expect([...found.values]).toEqual(near([...range(20)].map((t) => (11 * t) / 17)));
  const { weights, biases } = solver.hyperplanesOf(into, 1);
  expect([weights[17], weights[37], biases[17]]).toEqual(near([3, -1, 2.5]));
});
