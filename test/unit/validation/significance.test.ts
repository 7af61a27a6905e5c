import { expect, it } from 'vitest';
import { mcnemar, randomisation } from '../../../electron/learn/validation/significance';

// From scipy's binomtest.
it.each([
  [2, 9, 0.06542969],
  [550, 450, 0.00173054],
  [0, 0, 1],
])('McNemar’s test of %d against %d disputed documents', (onlyA, onlyB, p) => {
  const actual = new Uint16Array(onlyA + onlyB + 5);
  const a = actual.map((_, i) => Number(i < onlyB));
  const b = actual.map((_, i) => Number(i >= onlyB && i < onlyA + onlyB));
  expect(mcnemar(actual, a, b)).toBeCloseTo(p, 7);
});

it('randomisation comes near the exact p-value of a gap in macro-F1', () => {
  const [actual, a, b] = ['0000111222', '0000111220', '0120012122'].map((labels) => Uint16Array.from(labels));
  // All 64 ways to swap the six disputed answers, scored by scikit-learn, give 0.15625.
  expect(Math.abs(randomisation(actual, a, b, 3) - 0.15625)).toBeLessThan(0.02);
  expect(randomisation(actual, a, a, 3)).toBe(1);
});
