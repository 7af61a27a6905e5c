import { expect, it } from 'vitest';
import { applyClassWeights, fitClassWeights } from '../../electron/learn/wrcut';
import { near } from '../support/matrices';

const scored = (count, label, ...scores) =>
  Array.from({ length: count }, () => ({ label, scores: Float32Array.from(scores) }));

it('weights the non-negative similarity, and keeps the order below it', () => {
  const weighted = applyClassWeights(Float32Array.of(-0.5, 0.2, -1.5, -3), Float32Array.of(1.9, 1, 1.9, 0.9));
  expect([...weighted]).toEqual(near([0.95, 1.2, -0.5, -2]));
});

it('raises a drowned class by the least that rescues it', () => {
  // Class 1 needs a · 0.6 > 0.75, so a ≥ 1.3; it would steal class 0's documents at a · 0.5 > 0.8.
  const documents = [...scored(30, 0, -0.2, -0.5), ...scored(10, 1, -0.25, -0.4)];
  expect([...fitClassWeights(documents, 2)]).toEqual(near([1, 1.3]));
});

it('leaves the weights alone where nothing is gained', () => {
  expect([...fitClassWeights([...scored(9, 0, 1, -1), ...scored(9, 1, -1, 1)], 2)]).toEqual([1, 1]);
});
