import { describe, expect, it } from 'vitest';
import { fitThresholds, lowerBound } from '../../electron/learn/decision/threshold';
import { fitCalibration, probabilities } from '../../electron/learn/decision/calibration';
import { fitNoveltyLimits, isFamiliar } from '../../electron/learn/decision/novelty';
import { near } from '../support/matrices';

const times = (count, value) => Array.from({ length: count }, () => value);

describe('calibration', () => {
  it('makes confidence equal accuracy, also where a softmax alone cannot', () => {
    // The same gap between the scores is right 9 times in 10 when they are high, and 6 in 10 when they are low.
    const [high, low] = [Float32Array.of(2, 1), Float32Array.of(0, -1)];
    const outcomes = (scores, right) => [
      ...times(right, { label: 0, scores }),
      ...times(1000 - right, { label: 1, scores }),
    ];
    const calibration = fitCalibration([...outcomes(high, 900), ...outcomes(low, 600)]);
    expect([...probabilities(high, calibration), ...probabilities(low, calibration)]).toEqual(
      near([0.9, 0.1, 0.6, 0.4], 2),
    );
  });

  it('claims no certainty from three right answers', () => {
    const scores = Float32Array.of(1, 0);
    expect(probabilities(scores, fitCalibration(times(3, { label: 0, scores })))[0]).toBeCloseTo(0.875, 2);
  });
});

describe('assurance', () => {
  const assurerOf = (rows) =>
    fitThresholds({
      actual: rows.map(() => 1),
      confidences: rows.map(([confidence]) => confidence),
      predicted: rows.map(([, right]) => right),
      familiar: rows.map(([, , familiar = 1]) => familiar),
    });

  it('bounds a precision as scipy’s Wilson interval does', () => {
    expect([lowerBound(50, 50), lowerBound(59, 60), lowerBound(59, 70)]).toEqual(
      near([0.9682, 0.94591, 0.77934]),
    );
  });

  it('calls sure only as far down as the evidence goes, and never an unfamiliar document', () => {
    const thresholdAt = assurerOf([
      ...times(50, [0.9, 1]),
      ...times(9, [0.7, 1]),
      [0.7, 0],
      ...times(10, [0.6, 0]),
      ...times(30, [0.99, 1, 0]),
    ]);
    expect([0.75, 0.94, 0.95, 0.97, 0.99].map(thresholdAt)).toMatchObject([
      { threshold: 0.6, reviewShare: expect.closeTo(0.3) },
      { threshold: 0.7, reviewShare: 0.4 },
      { threshold: 0.9, reviewShare: 0.5 },
      { threshold: null, obstacle: 'out-of-reach', reviewShare: 1 },
      { threshold: null, obstacle: 'too-few-examples', reviewShare: 1 },
    ]);
  });

  it('needs 32 documents, all right, to promise 95%', () => {
    expect([31, 32].map((count) => assurerOf(times(count, [1, 1]))(0.95).obstacle)).toEqual([
      'too-few-examples',
      null,
    ]);
  });
});

describe('familiarity', () => {
  const measures = (affinity) => ({ affinity, known: 400, knownShare: 0.8 });
  const spread = (from, to) =>
    Array.from({ length: 100 }, (_, i) => measures(from + ((to - from) * i) / 100));

  it('doubts a poor fit, another language, and too little text', () => {
    const limits = fitNoveltyLimits(spread(0, 1));
    const cases = [
      measures(0.1),
      measures(0.08),
      { ...measures(1), knownShare: 0.5 },
      { ...measures(1), known: 90 },
    ];
    expect(cases.map((found) => isFamiliar(found, limits))).toEqual([true, false, false, false]);
  });

  it('doubts none of a collection that fits well throughout', () => {
    expect(isFamiliar(measures(0.9), fitNoveltyLimits(spread(0.9, 1)))).toBe(true);
  });
});
