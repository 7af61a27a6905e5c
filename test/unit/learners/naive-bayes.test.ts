import { expect, it } from 'vitest';
import { createWeigher } from '../../../electron/learn/features/weighting';
import { schemeOf } from '../../../electron/learn/features/schemes';
import { createLinearScorer } from '../../../electron/learn/learners/linear';
import { fitNaiveBayes } from '../../../electron/learn/learners/naive-bayes';
import { makeRecipe } from '../../../electron/learn/recipe';

it('gives the smoothed probabilities of counts that are not scaled', () => {
  // Class 0 holds (2, 1, 0) and (1, 0, 0); class 1 holds (0, 1, 2).
  const matrix = {
    offsets: Uint32Array.of(0, 2, 3, 5),
    indices: Uint32Array.of(0, 1, 0, 1, 2),
    values: Float32Array.of(2, 1, 1, 1, 2),
    columns: 3,
  };
  const examples = { rows: Uint32Array.of(0, 1, 2), labels: Uint16Array.of(0, 0, 1), classCount: 2 };
  const vocabulary = { keys: Uint32Array.of(1, 2, 3), termWeights: Float32Array.of(1, 1, 1) };
  const weigh = createWeigher(schemeOf(makeRecipe('naive-bayes').weighting), vocabulary);
  const x = weigh(Uint32Array.of(0, 2), Uint16Array.of(2, 1));
  expect([...createLinearScorer(fitNaiveBayes(matrix, examples))(x)].map(Math.exp)).toEqual([
    expect.closeTo((2 / 3) * (4 / 7) ** 2 * (1 / 7), 6),
    expect.closeTo((1 / 3) * (1 / 6) ** 2 * (3 / 6), 6),
  ]);
});
