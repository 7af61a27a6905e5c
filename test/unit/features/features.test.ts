import { expect, it } from 'vitest';
import { fitFeaturiser } from '../../../electron/learn/features/featuriser';
import { documentFrequencies } from '../../../electron/learn/features/frequencies';
import { rowOf } from '../../../electron/learn/math/matrix';
import { makeRecipe } from '../../../electron/learn/recipe';
import { scoreTerms } from '../../../electron/learn/features/selection';
import { corpusOf, near } from '../../support/matrices';

// The last document is not among the examples, and must change nothing.
const corpus = corpusOf(
  [
    [2, 1, 0, 0, 1, 0],
    [1, 0, 0, 1, 1, 0],
    [3, 0, 0, 0, 1, 0],
    [0, 1, 2, 0, 1, 0],
    [0, 2, 1, 0, 1, 0],
    [1, 0, 0, 4, 1, 0],
    [0, 1, 0, 1, 0, 0],
    [0, 0, 9, 0, 0, 9],
  ],
  [0, 0, 0, 1, 1, 2, 2, 0],
);
const examples = { ...corpus, rows: corpus.rows.slice(0, 7) };
const features = (options) => fitFeaturiser(corpus, examples, makeRecipe('knn', options).weighting);

// From scipy's chi2_contingency, scikit-learn's mutual_info_score, and ln max P(t|c)/P(t) in numpy.
it.each([
  ['chi2', [3.9375, 2.1, 7, 3.7333, 2.9167], [3, 1]],
  ['ig', [0.4849, 0.2121, 0.5983, 0.4101, 0.2121], [3, 1]],
  ['mi', [0.5596, 0.5596, 1.2528, 0.8473, 0.1542], [3, 4]],
  ['df', [4, 4, 2, 3, 6], [5, 1]],
])('scores and selects terms by %s', (selection, scores, bestTwo) => {
  const found = scoreTerms(corpus, examples, documentFrequencies(corpus, examples.rows), selection);
  expect([...found.slice(0, 5)]).toEqual(near(scores, 3));
  expect([...features({ selection, features: 2 }).vocabulary.keys]).toEqual(bestTwo);
  expect(features({ selection }).vocabulary.keys).toHaveLength(5);
});

// f(tf) · ln(N/n + 0.01) at unit length, in numpy.
it.each([
  ['raw', [0.1635, 0.9854, 0.0471]],
  ['boolean', [0.5462, 0.8228, 0.1572]],
  ['sqrt', [0.3137, 0.9452, 0.0903]],
  ['log', [0.274, 0.9585, 0.0789]],
])('weights terms by TF-IDF with %s frequency', (tf, values) => {
  expect([...rowOf(features({ tf }).transform(Uint32Array.of(5)), 5).values]).toEqual(near(values, 3));
});
