import { expect, it } from 'vitest';
import { computeMetrics } from '../../../electron/learn/validation/metrics';
import { near } from '../../support/matrices';

// Expected values from scikit-learn 1.9.1, with zero_division=0. d is never predicted, e never true, f neither.
it('agrees with scikit-learn', () => {
  const metrics = computeMetrics(
    [...'abcdef'],
    [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3],
    [0, 0, 1, 2, 1, 1, 0, 2, 2, 2, 4, 1, 0, 2],
  );
  const column = (name) => metrics.perClass.map((row) => row[name]);
  expect([metrics.accuracy, metrics.macroPrecision, metrics.macroRecall, metrics.macroF1]).toEqual(
    near([0.5, 0.32, 0.3533333, 0.3342857], 6),
  );
  expect(column('precision')).toEqual(near([0.5, 0.5, 0.6, 0, 0]));
  expect(column('recall')).toEqual(near([0.5, 0.66667, 0.6, 0, 0]));
  expect(column('f1')).toEqual(near([0.5, 0.57143, 0.6, 0, 0]));
  expect(column('support')).toEqual([4, 3, 5, 2, 0]);
  expect(metrics.confusion).toEqual({
    labels: [...'abcde'],
    rows: [
      [2, 1, 1, 0, 0],
      [1, 2, 0, 0, 0],
      [0, 1, 3, 0, 1],
      [1, 0, 1, 0, 0],
      [0, 0, 0, 0, 0],
    ],
  });
});

it('gives zeros, not NaN, for no documents', () => {
  expect(computeMetrics(['a', 'b'], [], [])).toMatchObject({ accuracy: 0, macroF1: 0, perClass: [] });
});
