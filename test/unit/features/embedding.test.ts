import { expect, it } from 'vitest';
import { neighbourGraph, smooth } from '../../../electron/learn/embedding/graph';
import { latentVectors } from '../../../electron/learn/embedding/lsa';
import { multiply, transpose } from '../../../electron/learn/math/dense';
import { rowOf } from '../../../electron/learn/math/matrix';
import { createRandom } from '../../../electron/learn/math/random';
import { near, sparse } from '../../support/matrices';

const cosines = (vectors) => multiply(vectors, transpose(vectors)).values;

it('keeps the cosines of the centred rows when it has dimensions enough', () => {
  // Centred, three orthogonal rows point to the corners of a triangle.
  const latent = latentVectors(
    sparse([
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ]),
    0,
  );
  expect([...cosines(latent)]).toEqual(near([1, -0.5, -0.5, -0.5, 1, -0.5, -0.5, -0.5, 1], 3));
});

// Two topics of 20 documents. Each has its topic's term, and one more that it shares with the next document.
const matrix = sparse(
  Array.from({ length: 40 }, (_, row) => {
    const topic = row < 20 ? 0 : 20;
    const own = [40 + topic / 20, row, topic + ((row + 1) % 20)];
    return Array.from({ length: 42 }, (_, term) => (own.includes(term) ? 3 ** -0.5 : 0));
  }),
);

it('puts the topics first', () => {
  const { values } = latentVectors(matrix, 0, 1);
  expect([...values].map((value) => value * values[0])).toEqual(
    near([...Array(20).fill(1), ...Array(20).fill(-1)]),
  );
});

it('links documents within their topic, and smoothing draws them together', () => {
  const latent = latentVectors(matrix, 0);
  const graph = neighbourGraph(matrix, latent);
  const { indices, values } = rowOf(graph, 5);
  expect([...indices].filter((other) => other === 5 || other >= 20)).toEqual([]);
  expect(values.reduce((sum, weight) => sum + weight)).toBeCloseTo(1);
  expect([4, 6]).toContain(indices[values.indexOf(Math.max(...values))]);
  // Documents 0 and 10 share only their topic's term.
  expect(cosines(latent)[10]).toBeLessThan(0.2);
  expect(cosines(smooth(graph, latent))[10]).toBeGreaterThan(0.8);
});

it('finds the neighbours that comparing every pair of centred rows finds, across its blocks of rows', () => {
  const random = createRandom(1);
  const unit = (row) => row.map((value) => value / Math.hypot(...row));
  const rows = Array.from({ length: 600 }, () => unit(Array.from({ length: 12 }, () => random() ** 4)));
  const mean = rows[0].map((_, k) => rows.reduce((sum, row) => sum + row[k], 0) / rows.length);
  const centred = rows.map((row) => unit(row.map((value, k) => value - mean[k])));
  const nearest = centred.map((row, i) => {
    const products = centred.map((other, j) =>
      i === j ? -1 : other.reduce((sum, x, k) => sum + x * row[k], 0),
    );
    return [...products.keys()].sort((a, b) => products[b] - products[a]).slice(0, 3);
  });
  // With all its dimensions, the latent cosine is that same one.
  const graph = neighbourGraph(sparse(rows), latentVectors(sparse(rows), 0), { neighbours: 3 });
  expect(rows.map((_, i) => new Set(rowOf(graph, i).indices))).toEqual(
    nearest.map(
      (own, i) => new Set([...own, ...nearest.flatMap((other, j) => (other.includes(i) ? j : []))]),
    ),
  );
});

it('gives finite vectors for documents that are all alike', () => {
  const alike = sparse(Array(5).fill([0.6, 0.8]));
  const latent = latentVectors(alike, 0);
  expect(smooth(neighbourGraph(alike, latent), latent).values.every(Number.isFinite)).toBe(true);
});
