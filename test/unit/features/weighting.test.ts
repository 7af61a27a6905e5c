import { expect, it } from 'vitest';
import { createWeigher, entropyWeights } from '../../../electron/learn/features/weighting';
import { corpusOf, near } from '../../support/matrices';

it('weighs terms by IDF and class entropy, from the training rows alone', () => {
  const corpus = corpusOf(
    [
      [3, 1, 0, 0],
      [1, 0, 0, 0],
      [0, 2, 1, 0],
      [5, 5, 5, 5],
    ],
    [0, 0, 1, 1],
  );
  const weights = entropyWeights(corpus, { ...corpus, rows: Uint32Array.of(0, 1, 2) });
  // Worked out apart, from the definition.
  expect([...weights]).toEqual(near([0.453627, 0.159408, 0.50612, 0], 5));
});

it('scales each block to its factor, and the whole to unit length', () => {
  const keys = Uint32Array.of(1, 2, (2 << 29) | 1);
  const vector = createWeigher(
    { tf: 'sublinear', blockFactors: [1, 1, 0.7] },
    {
      keys,
      termWeights: Float32Array.of(3, 4 / (1 + Math.LN2), 9),
    },
  )(Uint32Array.of(0, 1, 2), Uint16Array.of(1, 2, 7));
  expect([...vector.values]).toEqual(near([0.6, 0.8, 0.7].map((value) => value / Math.sqrt(1.49))));
});
