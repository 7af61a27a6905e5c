import { describe, expect, it } from 'vitest';
import { perplexityOf } from '../../../electron/learn/math/statistics';
import { histogramOf, thresholdOf } from '../../../electron/learn/decision/threshold';
import { lowerBound } from '../../../shared/evaluate/intervals';
import { fitCalibration, probabilities } from '../../../electron/learn/decision/calibration';
import { fitNoveltyLimits, isFamiliar } from '../../../electron/learn/decision/novelty';
import { near } from '../../support/matrices';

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

describe('threshold', () => {
  /** Held-out documents that are right exactly as often as their confidence says. */
  function evidenceOf(size, confidences, excess = 1) {
    const wrong = confidences.flatMap((confidence) =>
      times(Math.round(excess * size * (1 - confidence)), confidence),
    );
    return {
      heldOut: histogramOf(confidences.flatMap((confidence) => times(size, confidence))),
      mistakes: histogramOf(wrong),
    };
  }
  const LEVELS = [0.995, 0.9, 0.7, 0.55, 0.3];
  const batch = histogramOf(LEVELS.flatMap((trust) => times(100, trust)));
  const sureAt = (precision, evidence, said) =>
    Math.round(500 * (1 - thresholdOf({ ...evidence, batch }, precision, said).reviewShare));
  const answers = (right, wrong, trust) => [
    ...times(right, { trust, isRight: true }),
    ...times(wrong, { trust, isRight: false }),
  ];

  it('expects more mistakes where the examples were the most typical of their groups', () => {
    // Down to 0.9, 5.5% are expected to be wrong; with the log-odds lower by 1, about 13%.
    const evidence = evidenceOf(2000, LEVELS);
    expect([0, 1].map((typicalShare) => sureAt(0.92, { ...evidence, typicalShare }))).toEqual([200, 100]);
  });

  it('bounds a precision as scipy’s Wilson interval does', () => {
    expect([lowerBound(50, 50), lowerBound(59, 60), lowerBound(59, 70)]).toEqual(
      near([0.9682, 0.94591, 0.77934]),
    );
  });

  it('goes down as far as the mean trust reaches the precision, and never to a likely mistake', () => {
    // The running means are 0.995, 0.948, 0.865, 0.786 and 0.689.
    expect(
      [0.98, 0.93, 0.85, 0.75, 0.6].map((precision) => sureAt(precision, evidenceOf(1000, LEVELS))),
    ).toEqual([100, 200, 300, 400, 400]);
    expect(thresholdOf({ ...evidenceOf(1000, LEVELS), batch }, 0.995)).toMatchObject({
      threshold: null,
      obstacle: 'out-of-reach',
    });
  });

  it('is stricter with more mistakes than the held-out documents foretold', () => {
    expect([1, 2].map((excess) => sureAt(0.93, evidenceOf(1000, [0.995, 0.9], excess)))).toEqual([200, 100]);
  });

  it('takes the thin top of a hard batch only where it is nearly certain', () => {
    const sureOf = (top) => {
      const batch = histogramOf([...times(20, top), ...times(480, 0.3)]);
      return Math.round(500 * (1 - thresholdOf({ ...evidenceOf(1000, LEVELS), batch }, 0.95).reviewShare));
    };
    expect([0.97, 0.995].map(sureOf)).toEqual([0, 20]);
  });

  it('counts exactly the documents that it admits', () => {
    const trusts = Array.from({ length: 5000 }, (_, i) => i / 4999);
    const { threshold, reviewShare } = thresholdOf(
      { ...evidenceOf(100, LEVELS), batch: histogramOf(trusts) },
      0.9,
    );
    expect(trusts.filter((trust) => trust < threshold).length / 5000).toBeCloseTo(reviewShare, 9);
  });

  it('needs ten documents, held out or answered, to promise 95%', () => {
    const obstacleOf = (size, said) =>
      thresholdOf({ ...evidenceOf(size, [0.999]), batch }, 0.95, said).obstacle;
    expect([
      obstacleOf(9),
      obstacleOf(10),
      obstacleOf(6, answers(10, 0, 0.9)),
      obstacleOf(6, answers(9, 0, 0.9)),
    ]).toEqual(['too-few-examples', null, null, 'too-few-examples']);
  });

  it('needs as many tested documents as the classes that the batch is spread over', () => {
    const obstacleOf = (sizes) =>
      thresholdOf({ ...evidenceOf(24, [0.999]), batch, classSpread: perplexityOf(sizes) }, 0.95).obstacle;
    expect([perplexityOf([]), perplexityOf([7, 7, 7, 7])]).toEqual([1, expect.closeTo(4)]);
    expect([times(24, 20), times(25, 20), [450, ...times(50, 1)]].map(obstacleOf)).toEqual([
      null,
      'too-few-examples',
      null,
    ]);
  });

  it('believes answers that contradict even a large library', () => {
    const evidence = evidenceOf(1000, LEVELS);
    expect(sureAt(0.93, evidence, answers(15, 15, 0.995))).toBe(0);
    expect(sureAt(0.93, evidence, answers(30, 0, 0.55))).toBeGreaterThan(200);
  });

  it('is sure of nothing in a doubted batch until answers vouch for it', () => {
    const doubted = { ...evidenceOf(1000, LEVELS), batch, doubt: 0.8 };
    expect(thresholdOf(doubted, 0.97).obstacle).toBe('unlike-examples');
    expect(sureAt(0.97, doubted, [...answers(10, 0, 0.995), ...answers(9, 1, 0.9)])).toBe(100);
  });

  it('never loses a sure document by a right answer, nor a fifth by one slip among twenty', () => {
    const trusts = Array.from({ length: 1000 }, (_, i) => 1 / (1 + Math.exp(1 - i / 125)));
    const counts = { ...evidenceOf(50, LEVELS), batch: histogramOf(trusts) };
    const share = (said) => 1 - thresholdOf(counts, 0.95, said).reviewShare;
    const right = trusts.filter((_, i) => i % 40 === 0 && i > 200).map((trust) => ({ trust, isRight: true }));
    const shares = right.map((_, n) => share(right.slice(0, n)));
    expect(shares).toEqual(shares.toSorted());
    expect(share([...right, { trust: 0.999, isRight: false }])).toBeGreaterThan(0.8 * share(right));
  });
});

describe('familiarity', () => {
  const measures = (affinity) => ({ affinity, known: 400, knownShare: 0.8 });
  const spread = (from, to) =>
    Array.from({ length: 100 }, (_, i) => measures(from + ((to - from) * i) / 100));

  it('doubts a poor fit, another language, and too little text', () => {
    const limits = fitNoveltyLimits(spread(0, 1));
    const cases = [
      measures(0.02),
      measures(0.005),
      { ...measures(1), knownShare: 0.5 },
      { ...measures(1), known: 90 },
    ];
    expect(cases.map((found) => isFamiliar(found, limits))).toEqual([true, false, false, false]);
  });

  it('doubts none of a collection that fits well throughout', () => {
    expect(isFamiliar(measures(0.9), fitNoveltyLimits(spread(0.9, 1)))).toBe(true);
  });
});
