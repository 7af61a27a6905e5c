import { describe, expect, it } from 'vitest';
import { rowOf } from '../../../electron/learn/math/matrix';
import { createLinearScorer } from '../../../electron/learn/learners/linear';
import { scoreBySvm, trainSvm } from '../../../electron/learn/learners/svm';
import { WeightTable } from '../../../electron/learn/math/weight-table';
import { fitFeaturiser } from '../../../electron/learn/features/featuriser';
import { makeRecipe } from '../../../electron/learn/recipe';
import { corpusOf, examplesOf, near, sparse } from '../../support/matrices';

function problem(documents, features, classes) {
  const labels = Array.from({ length: documents }, (_, i) => (i % (classes + 2)) % classes);
  const dense = labels.map((label, i) =>
    Array.from(
      { length: features },
      (_, j) =>
        ((i + 2 * j) % 3 ? ((i * 7 + j * 13 + i * j * 3) % 11) / 10 : 0) + (j === label % features ? 0.6 : 0),
    ),
  );
  return { dense, labels };
}

// From scikit-learn 1.9.1: LinearSVC(loss, C, class_weight, intercept_scaling, tol=1e-10), its primal objective
// for each class and its decision_function for the first row.
const CASES = [
  {
    size: [30, 6, 3],
    options: { loss: 'squared-hinge', cost: 1, balanced: false, biasFeature: 1 },
    objectives: [9.4067, 10.6885, 7.652],
    scores: [1.1474, -1.1961, -1.1618],
  },
  {
    size: [30, 6, 3],
    options: { loss: 'hinge', cost: 1, balanced: false, biasFeature: 1 },
    objectives: [11.5354, 11.8915, 8.8727],
    scores: [1.1381, -1.2483, -1.03],
  },
  {
    size: [40, 8, 5],
    options: { loss: 'squared-hinge', cost: 2, balanced: true, biasFeature: 0.3 },
    objectives: [22.2808, 13.0399, 21.9427, 23.4889, 22.3682],
    scores: [0.3192, -1.6479, -1.1336, -1.7371, -0.0151],
  },
  {
    size: [40, 8, 5],
    options: { loss: 'hinge', cost: 0.5, balanced: true, biasFeature: 0.3 },
    objectives: [8.0908, 6.444, 7.282, 8.427, 7.5697],
    scores: [-0.4115, -1.2054, -1.161, -1.6344, -0.2245],
  },
  {
    size: [120, 20, 19],
    options: { loss: 'squared-hinge', cost: 1, balanced: true, biasFeature: 0.3 },
    objectives: [
      7.2293, 6.4078, 5.2, 5.0591, 4.6794, 7.1475, 5.1499, 5.194, 5.325, 5.1364, 4.7715, 4.7237, 4.8993,
      4.7876, 4.6563, 5.3651, 6.936, 5.2202, 4.8308,
    ],
    scores: [
      0.6442, -2.6082, -1.8487, -0.8441, -1.5082, -0.9246, -1.0309, -3.2995, -1.0723, -0.9974, -1.1816,
      -2.5338, -0.8643, -2.6479, -0.9309, -0.8572, -2.5909, -2.4689, -0.982,
    ],
  },
];

function objectivesOf({ weights, biases }, { dense, labels }, { loss, cost, balanced, biasFeature }) {
  return [...biases].map((bias, k) => {
    const w = dense[0].map((_, j) => weights[j * biases.length + k]);
    const ownCost = balanced
      ? (cost * labels.length) / (biases.length * labels.filter((label) => label === k).length)
      : cost;
    const losses = dense.map((x, i) => {
      const margin = (labels[i] === k ? 1 : -1) * x.reduce((sum, value, j) => sum + value * w[j], bias);
      return (labels[i] === k ? ownCost : cost) * Math.max(0, 1 - margin) ** (loss === 'hinge' ? 1 : 2);
    });
    return Math.hypot(...w, bias / biasFeature) ** 2 / 2 + losses.reduce((a, b) => a + b);
  });
}

describe.each(CASES)('$options.loss on $size', ({ size, options, objectives, scores }) => {
  const data = problem(...size);
  const matrix = sparse(data.dense);
  const solve = (tolerance) => trainSvm(matrix, examplesOf(data.labels), { ...options, tolerance }, 0);

  it('reaches scikit-learn’s objective and scores', () => {
    const solution = solve(1e-4);
    expect(objectivesOf(solution, data, options)).toEqual(near(objectives, 2));
    expect([...createLinearScorer(solution)(rowOf(matrix, 0))]).toEqual(near(scores, 2));
  });

  it('scores held-out rows panel by panel as the whole model does', () => {
    const settings = { ...options, tolerance: 0.1 };
    const score = createLinearScorer(solve(0.1));
    expect([
      ...scoreBySvm(
        matrix,
        examplesOf(data.labels),
        [rowOf(matrix, 3), rowOf(matrix, 0)],
        settings,
        0,
        () => {},
      ),
    ]).toEqual([...score(rowOf(matrix, 3)), ...score(rowOf(matrix, 0))]);
  });

  it('is within 3% of it at the default tolerance', () => {
    objectivesOf(solve(0.1), data, options).forEach((value, k) =>
      expect(value / objectives[k]).toBeLessThan(1.03),
    );
  });
});

it('learns from the given rows alone', () => {
  const { dense, labels } = problem(30, 6, 3);
  const options = { ...CASES[0].options, tolerance: 0.1 };
  const all = examplesOf(labels);
  expect(trainSvm(sparse(dense), { ...all, rows: all.rows.slice(0, 20) }, options, 0)).toEqual(
    trainSvm(sparse(dense.slice(0, 20)), examplesOf(labels.slice(0, 20)), options, 0),
  );
});

it('stops early, near the minimum, when an epoch gains little', () => {
  const { size, options, objectives } = CASES[2];
  const data = problem(...size);
  const solve = (leastGain) => {
    let epochs = 0;
    const settings = { ...options, tolerance: 1e-4, leastGain };
    const solution = trainSvm(sparse(data.dense), examplesOf(data.labels), settings, 0, () => epochs++);
    return { epochs, found: objectivesOf(solution, data, options) };
  };
  const early = solve(1e-4);
  expect(early.epochs).toBeLessThan(solve(0).epochs / 2);
  early.found.forEach((value, k) => expect(value / objectives[k]).toBeLessThan(1.03));
});

it('scores a row alike whether the table holds its matrix or copies it in', () => {
  const matrix = sparse([
    [1, 0, 2],
    [0, 3, 0],
    [4, 0, 5],
  ]);
  for (const table of [new WeightTable(3, 8, matrix), new WeightTable(3, 8)]) {
    table.weights.forEach((_, cell) => (table.weights[cell] = cell));
    table.loadRow(matrix, 2);
    table.dot(0b10);
    // Classes 4 to 7 alone: 4·k + 5·(16 + k).
    expect([...table.sums.subarray(0, 8)]).toEqual([0, 0, 0, 0, 116, 125, 134, 143]);
  }
});

it('fits a corpus too large to hold its values as it fits any other', () => {
  const { dense, labels } = problem(40, 8, 5);
  const corpus = corpusOf(
    dense.map((row) => row.map((value) => Math.round(10 * value))),
    labels,
  );
  // Only the array's length tells a large corpus, and the room after the last row is never read.
  const indices = new Uint32Array(2 ** 24 + 1);
  indices.set(corpus.indices);
  const { weighting, learner } = makeRecipe('auto');
  const [held, lazy] = [corpus, { ...corpus, indices }].map((own) => {
    const matrix = fitFeaturiser(own, own, weighting).transformLazily(own.rows);
    return { isLazy: 'readRow' in matrix, weights: [...trainSvm(matrix, own, learner, 0).weights] };
  });
  expect(held.isLazy).toBe(false);
  expect(lazy).toEqual({ isLazy: true, weights: near(held.weights) });
});
