import { expect, it } from 'vitest';
import { fitBelonging } from '../../../electron/learn/pile/belonging';
import { didPileHarm, whyPileCannotHelp } from '../../../electron/learn/pile/choice';
import { pseudoLabelsOf } from '../../../electron/learn/pile/pseudo-labels';

const spread = (count, from, to) =>
  Array.from({ length: count }, (_, i) => from + ((to - from) * (i + 0.5)) / count);

it('doubts documents of low reach only if the pile has more of them than the examples have', () => {
  const examples = spread(40, 0.3, 0.9);
  expect(fitBelonging(examples, spread(400, 0.3, 0.9))(0.3)).toBeGreaterThan(0.9);
  const mixed = fitBelonging(examples, [...spread(400, 0.3, 0.9), ...spread(400, 0, 0.2)]);
  expect(mixed(0.1)).toBeLessThan(0.1);
  expect(mixed(0.6)).toBe(1);
  expect(fitBelonging([], [])(NaN)).toBe(1);
});

/** The first class's share of the guesses, for documents whose score for it is each of `margins`. */
function firstShare(margins, classSize) {
  const scores = {
    rows: margins.length,
    columns: 2,
    values: Float32Array.from(margins.flatMap((x) => [x, -x])),
  };
  const { values } = pseudoLabelsOf(scores, new Float32Array(margins.length).fill(1), [classSize, classSize]);
  return values.reduce((sum, chance, i) => (i % 2 ? sum : sum + chance), 0) / margins.length;
}

it('evens out a class mix that chance explains, and keeps one that it does not', () => {
  expect(firstShare(spread(100, -0.8, 1.2), 3)).toBeCloseTo(0.5, 1);
  expect(firstShare([...Array(90).fill(1), ...Array(10).fill(-1)], 30)).toBeCloseTo(0.89, 1);
});

it('rejects a pile for a clear loss on held-out examples, and not for a chance one', () => {
  const actual = Uint16Array.from({ length: 40 }, (_, i) => i % 2);
  const withMistakes = (from, to) => ({
    actual,
    predicted: actual.map((label, i) => (i >= from && i < to ? 1 - label : label)),
  });
  const guessed = { scores: Float32Array.of(1, 0, 0, 1), known: new Uint32Array(2) };
  expect(didPileHarm(withMistakes(0, 4), withMistakes(4, 10), guessed)).toBe(false);
  expect(didPileHarm(withMistakes(0, 4), withMistakes(4, 18), guessed)).toBe(true);
});

it.each([
  [30, 10, 100, undefined],
  [30, 10, 99, 'small-pile'],
  [500, 10, 400, 'small-pile'],
  [1001, 10, 4000, 'enough-examples'],
  [600, 300, 4000, 'many-classes'],
])('for %d examples of %d classes and a pile of %d, says %s', (examples, classes, unsorted, why) => {
  expect(whyPileCannotHelp(examples, classes, unsorted)).toBe(why);
});
