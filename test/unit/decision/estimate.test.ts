import { describe, expect, it } from 'vitest';
import { estimateBatch } from '../../../electron/learn/decision/estimate';
import { createRandom } from '../../../electron/learn/math/random';

const times = (count, value) => Array.from({ length: count }, () => value);
/** Held out, each class was right 900 times, and every mistake was of class c. */
const model = {
  classes: ['a', 'b', 'c'],
  heldOut: {
    predicted: [...times(1000, 0), ...times(1000, 1), ...times(1000, 2)],
    actual: [0, 1, 2].flatMap((k) => [...times(900, k), ...times(100, 2)]),
  },
};
const group = (label, documents, trust, isSettled = false) => ({
  labels: [label],
  documents,
  trust: trust * documents,
  confidence: trust * documents,
  isSettled,
});
const shown = [group('a', 500, 0.9), group('b', 300, 0.9), group('c', 200, 1)];
const countsOf = ({ classes }) => Object.fromEntries(classes.map(({ label, estimate }) => [label, estimate]));

describe('the estimate of a batch', () => {
  it('gives the expected mistakes to the class that held-out mistakes were of', () => {
    const estimate = estimateBatch(model, shown, []);
    expect(estimate.accuracy.estimate).toBeCloseTo(0.92, 9);
    expect(countsOf(estimate)).toEqual({ a: 450, b: 270, c: 279 });
  });

  it('is exact once a person has settled every document', () => {
    const { accuracy, classes } = estimateBatch(
      model,
      [group('a', 30, 1, true), group('new', 5, 1, true)],
      [],
    );
    expect([accuracy, classes]).toEqual([
      { estimate: 1, low: 1, high: 1 },
      [
        { label: 'a', shown: 30, estimate: 30, low: 30, high: 30 },
        { label: 'new', shown: 5, estimate: 5, low: 5, high: 5 },
      ],
    ]);
  });

  it('counts a class that only rules give exactly, and leaves out what fits no class', () => {
    const none = { ...group('', 40, 1, true), labels: [] };
    const { classes, documents, classless } = estimateBatch(
      model,
      [...shown, group('programs', 2, 1, true), none],
      [],
    );
    expect([classes.at(-1), documents, classless]).toEqual([
      { label: 'programs', shown: 2, estimate: 2, low: 2, high: 2 },
      1002,
      40,
    ]);
  });

  it('is not narrowed to a point by one right answer', () => {
    const [none, one] = [[], [{ trust: 0.9, predicted: ['a'], actual: ['a'] }]].map(
      (answers) => estimateBatch(model, shown, answers).accuracy,
    );
    expect([one.low - none.low, one.high - none.high].every((change) => Math.abs(change) < 0.01)).toBe(true);
  });

  it('holds the truth in nine runs of ten, by sixty answers, where the model is far off', () => {
    // Three in five of those given class a are of class b, which no held-out document foretold.
    const random = createRandom(1);
    const answer = () => {
      const at = random();
      const [predicted, actual] = at < 0.3 ? 'ab' : at < 0.5 ? 'aa' : at < 0.8 ? 'bb' : 'cc';
      return { trust: predicted === 'c' ? 1 : 0.9, predicted: [predicted], actual: [actual] };
    };
    const holds = ({ low, high }, truth) => low <= truth && truth <= high;
    const runs = times(200).map(() => estimateBatch(model, shown, times(60).map(answer)));
    const covered = runs.filter(
      ({ accuracy, classes }) =>
        holds(accuracy, 0.7) &&
        holds(
          classes.find(({ label }) => label === 'b'),
          600,
        ),
    );
    expect(covered.length).toBeGreaterThan(170);
  });
});
