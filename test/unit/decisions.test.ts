import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fitSharpness, probabilities, sureThreshold } from '../../electron/learn/calibration';
import { assignFolds, NEVER_HELD_OUT } from '../../electron/learn/folds';
import { range } from '../../electron/learn/matrix';
import { near } from '../support/matrices';

const times = (count, value) => Array.from({ length: count }, () => value);

describe('calibration', () => {
  it('finds the sharpness at which confidence equals accuracy', () => {
    const scores = Float32Array.of(1, 0);
    const sharpness = fitSharpness([
      ...times(800, { label: 0, scores }),
      ...times(200, { label: 1, scores }),
    ]);
    expect([...probabilities(scores, sharpness)]).toEqual(near([0.8, 0.2], 2));
  });

  it('claims no certainty from three right answers', () => {
    const scores = Float32Array.of(1, 0);
    expect(probabilities(scores, fitSharpness(times(3, { label: 0, scores })))[0]).toBeCloseTo(0.875, 2);
  });

  it('calls sure only as far down as the precision holds', () => {
    const heldOut = [
      ...times(50, { confidence: 0.9, right: true }),
      ...times(9, { confidence: 0.7, right: true }),
      { confidence: 0.7, right: false },
      ...times(10, { confidence: 0.6, right: false }),
    ];
    expect([0.8, 0.95, 0.98, 0.99].map((precision) => sureThreshold(heldOut, precision))).toEqual([
      0.6,
      0.7,
      0.9,
      Infinity,
    ]);
    expect(sureThreshold(heldOut.slice(0, 10), 0.95)).toBe(Infinity);
  });
});

describe('folds', () => {
  const foldsOf = (documents) =>
    assignFolds(
      {
        labels: Uint16Array.from(documents, ([label]) => label),
        fingerprints: Float64Array.from(documents, ([, text]) => text),
        classCount: 4,
      },
      range(documents.length),
      4,
      0,
    );

  it('spreads each class evenly, and never holds out a class of one', () => {
    const folds = foldsOf([...range(8)].map((text) => [0, text]).concat([[1, 99]]));
    expect([...folds.slice(0, 8)].sort()).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
    expect(folds[8]).toBe(NEVER_HELD_OUT);
  });

  it('keeps copies together, whatever their labels', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(15)), { maxLength: 60 }), (documents) => {
        const folds = foldsOf(documents);
        documents.forEach(([, text], row) =>
          expect(folds[row]).toBe(folds[documents.findIndex(([, other]) => other === text)]),
        );
      }),
      { seed: 1 },
    );
  });
});
