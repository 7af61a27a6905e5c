import { expect, it } from 'vitest';
import { changeBetween } from '../../../renderer/classify/learning/change';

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
