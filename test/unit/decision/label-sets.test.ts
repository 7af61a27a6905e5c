import { expect, test } from 'vitest';
import { fitScut, pcutSets, rcutCount, scutSet } from '../../../electron/learn/decision/cuts';
import {
  calibrateLabelSets,
  confidenceInSet,
  predictLabelSet,
} from '../../../electron/learn/decision/label-sets';
import { createRandom } from '../../../electron/learn/math/random';
import { evaluatePredictions } from '../../../electron/learn/validation/evaluation';
import { computeMetrics, resultsOfSets } from '../../../electron/learn/validation/metrics';
import { mcnemar, randomisation } from '../../../electron/learn/validation/significance';
import { numberLabels } from '../../../electron/service/documents/counting';
import { isSameSet } from '../../../shared/classes/label-sets';

const CLASSES = ['a', 'b', 'c'];
const ACTUAL = [[0, 1], [0, 1], [0, 1], [2], [2], [0]];
const PREDICTED = [[1, 0], [0], [0, 2], [2, 1], [2], [1]];

test('scores of sets count each label, and accuracy counts only whole sets', () => {
  const metrics = computeMetrics(CLASSES, ACTUAL, PREDICTED);
  // Right, true and given: a 3, 4, 3; b 1, 3, 3; c 2, 2, 3.
  expect(metrics.accuracy).toBeCloseTo(2 / 6);
  expect(metrics.microF1).toBeCloseTo(12 / 18);
  expect(metrics.macroF1).toBeCloseTo((6 / 7 + 2 / 6 + 4 / 5) / 3);
  expect(metrics.confusion.rows).toEqual([
    [3, 1, 0],
    [1, 1, 1],
    [0, 1, 2],
  ]);
  const none = { instead: 0, missed: 0, added: 0 };
  expect(metrics.mistakes).toEqual([
    { ...none, actual: 'b', predicted: 'a', missed: 1 },
    { ...none, actual: 'b', predicted: 'c', instead: 1 },
    { ...none, actual: 'c', predicted: 'b', added: 1 },
    { ...none, actual: 'a', predicted: 'b', instead: 1 },
  ]);
});

test('sets of one label score as plain labels do', () => {
  const random = createRandom(1);
  const [actual, a, b] = [0, 1, 2].map(() => Array.from({ length: 40 }, () => Math.floor(3 * random())));
  const sets = (labels) => labels.map((label) => [label]);
  const plain = computeMetrics(CLASSES, actual, a);
  expect(computeMetrics(CLASSES, sets(actual), sets(a))).toMatchObject({ ...plain, microF1: plain.accuracy });
  expect(mcnemar(sets(actual), sets(a), sets(b))).toBe(mcnemar(actual, a, b));
  expect(randomisation(sets(actual), sets(a), sets(b), 3)).toBe(randomisation(actual, a, b, 3));
});

test('a result with a label too few or too many is wrong, for the curves and the baseline too', () => {
  const results = resultsOfSets(ACTUAL, PREDICTED);
  expect(ACTUAL.map((_, i) => results.actual[i] === results.predicted[i])).toEqual([
    true,
    false,
    false,
    false,
    true,
    false,
  ]);
  const ones = ACTUAL.map(() => 1);
  const { calibration, baseline } = evaluatePredictions(CLASSES, {
    ...results,
    confidences: ones,
    familiar: ones,
  });
  expect(calibration).toEqual([{ confidence: 1, accuracy: 2 / 6, documents: 6 }]);
  expect(baseline).toMatchObject({ label: 'a', accuracy: 1 / 6 });
});

test('RCut, SCut and PCut give several labels, and never none', () => {
  expect([rcutCount(ACTUAL.slice(1)), rcutCount(ACTUAL.slice(0, 4))]).toEqual([1, 2]);
  const scores = [
    [0.9, 0.8, -1],
    [0.7, -0.5, 0.1],
    [-0.6, -0.9, -0.7],
    [-1, 0.2, 0.6],
  ].map((row) => Float32Array.from(row));
  const thresholds = Float32Array.of(0, 0.5, -0.2);
  expect(scores.map((row) => scutSet(row, thresholds))).toEqual([[0, 1], [0, 2], [2], [2]]);
  expect(pcutSets(scores, [50, 50, 25], 100)).toEqual([[0, 1], [0], [0], [1, 2]]);
});

test('SCut does not lower a threshold far for a poor F1', () => {
  const heldOut = [9, 8, 7, 6, 5, 4, 3, 2, 1].map((score) => ({
    label: score === 2 ? [0] : [],
    scores: Float32Array.of(score),
  }));
  expect([fitScut(heldOut, 1)[0], fitScut(heldOut, 1, 0.3)[0]]).toEqual([1.5, 9]);
});

test('a document’s rarest class comes first, whatever the order in its cell', () => {
  const { numbers, labelSets } = numberLabels([['a', 'b'], ['B', 'a', 'b'], ['a'], []]);
  expect(labelSets).toEqual([[1, 0], [1, 0], [0], []]);
  expect([...numbers.subarray(0, 3)]).toEqual([1, 1, 0]);
  expect(numberLabels([['a', 'A'], ['b']]).labelSets).toBeUndefined();
});

/** Six classes, a second label on a third of the documents; class 5 scores low, whether it is right or not. */
function scoredSets(count, seed) {
  const random = createRandom(seed);
  const noise = () => 0.7 * (random() + random() + random() - 1.5);
  return Array.from({ length: count }, () => {
    const labels = [...new Set([0, 1].slice(0, random() < 0.4 ? 2 : 1).map(() => Math.floor(6 * random())))];
    const scores = new Float32Array(6).map(
      (_, k) => (labels.includes(k) ? 0.7 : -0.7) - (k === 5 ? 0.5 : 0) + noise(),
    );
    return { labels, scores, size: 200 };
  });
}

test('thresholds follow each class, and the confidence is that of the whole set', () => {
  const { rule } = calibrateLabelSets(scoredSets(1500, 1), (i) => i % 4, 6, null);
  const tests = scoredSets(1500, 2);
  const results = tests.map((document) => predictLabelSet(document, rule));
  const shareRight = (sets) =>
    sets.filter((labels, i) => isSameSet(labels, tests[i].labels)).length / tests.length;
  const right = shareRight(results.map(({ labels }) => labels));
  expect(right).toBeGreaterThan(
    shareRight(tests.map(({ scores }) => scutSet(scores, new Float32Array(6)))) + 0.02,
  );
  const meanConfidence = results.reduce((sum, { confidence }) => sum + confidence, 0) / tests.length;
  expect(Math.abs(meanConfidence - right)).toBeLessThan(0.03);

  // A second label on the fence makes the set doubtful, however plain the first is.
  const document = (second) => ({ scores: Float32Array.of(1.5, second, -1, -1, -1, -1.5), size: 200 });
  expect(predictLabelSet(document(-1), rule).confidence).toBeGreaterThan(0.95);
  expect(predictLabelSet(document(1), rule).labels).toEqual([0, 1]);
  const between = Array.from({ length: 40 }, (_, i) => predictLabelSet(document(i / 20 - 1), rule));
  expect(Math.min(...between.map(({ confidence }) => confidence))).toBeLessThan(0.7);
  expect(confidenceInSet(document(1), rule, [0])).toBeLessThan(0.05);
});

test('with no held-out document, the SVM’s own boundary decides', () => {
  const { rule } = calibrateLabelSets([], () => 0, 3, null);
  expect(predictLabelSet({ scores: Float32Array.of(-0.8, 0.4, 0.9), size: 50 }, rule).labels).toEqual([2, 1]);
});
