import { expect, it } from 'vitest';
import { changeBetween, isStillNews, mayFinish } from '../../../renderer/classify/learning/change';

const MODELS = [
  { id: 1, classes: 3 },
  { id: 2, classes: 3 },
  { id: 3, classes: 4 },
];
const batch = (modelId, sure, rest = {}) => ({
  id: 7,
  modelId,
  counts: { sure },
  threshold: { obstacle: null },
  review: { needsAnswers: false },
  ...rest,
});

it.each([
  ['cautious', batch(2, 20)],
  ['newClass', batch(3, 20)],
  ['unlike', batch(2, 20, { review: { needsAnswers: true } })],
  ['obstacle', batch(3, 20, { threshold: { obstacle: 'out-of-reach' } })],
])('gives a cause when a new model is sure of fewer: %s', (lossCause, now) => {
  expect(changeBetween(batch(1, 29), now, MODELS)).toMatchObject({ gained: -9, lossCause });
});

it('tells of no change after a first classification, or a rescan with the same model', () => {
  for (const modelId of [null, 1])
    expect(changeBetween(batch(modelId, 0), batch(1, 5), MODELS)).toBeUndefined();
});

it('keeps what a model did as news until a filing, new files or a restart', () => {
  const at = (modelId, filed = 0, documents = 50) => batch(modelId, 9, { documents, counts: { filed } });
  expect([isStillNews(false, at(1), at(2)), isStillNews(true, at(2), at(2))]).toEqual([true, true]);
  for (const now of [at(2, 9), at(2, 0, 51), { ...at(3), id: 8 }])
    expect(isStillNews(true, at(2), now)).toBe(false);
  expect([isStillNews(false, undefined, at(2)), isStillNews(false, at(2), at(2))]).toEqual([false, false]);
});

it.each([
  [true, 70, 0, false],
  [false, 70, 0, true],
  [false, 70, 7, false],
  [false, 70, -7, false],
  [false, 7, 0, false],
  [false, 0, 0, false],
])(
  'finishing is %s with %i sure of 100, %i gained, answers needed: %s',
  (may, sure, gained, needsAnswers) => {
    const now = batch(1, sure, { counts: { sure, unsure: 100 - sure, filed: 0 }, review: { needsAnswers } });
    expect(mayFinish(now, gained)).toBe(may);
  },
);
