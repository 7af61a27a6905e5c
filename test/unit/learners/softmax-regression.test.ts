import { expect, it } from 'vitest';
import { fitSoftmaxRegression } from '../../../electron/learn/learners/softmax-regression';
import { denseRow } from '../../../electron/learn/math/dense';

const pointsOf = (...values) => ({ rows: values.length / 2, columns: 2, values: Float32Array.from(values) });

it('gives scikit-learn’s probabilities, and none to a class with no examples', () => {
  const points = pointsOf(1, 0, 0.8, 0.6, 0.6, 0.8, 0, 1, -0.6, 0.8, 0.28, 0.96, -1, 0);
  const scores = fitSoftmaxRegression(points, [0, 0, 1, 0, 1, 0, 3], 4, 100)(pointsOf(0.6, 0.8, -0.8, 0.6));
  // From LogisticRegression(C=100, class_weight='balanced', tol=1e-10).
  [
    [0.6209, 0.3788, 0, 0.0003],
    [0.119, 0.6113, 0, 0.2698],
  ].forEach((expected, row) => {
    const odds = [...denseRow(scores, row)].map(Math.exp);
    const total = odds.reduce((sum, one) => sum + one);
    expect(odds.map((one) => one / total)).toEqual(expected.map((p) => expect.closeTo(p, 3)));
  });
});
