import { expect, it } from 'vitest';
import { hasFavourite, plainCertainty, unsureCertainty } from '../../../renderer/common/documents/certainty';

const certainty = (shares, { familiar = true, known = true } = {}) =>
  unsureCertainty(
    { confidence: shares[0], familiar },
    95,
    known ? shares.map((confidence, k) => ({ label: 'abc'[k], confidence })) : undefined,
  );

it('names the classes of a tie, and favours none of them', () => {
  expect(certainty([0.34, 0.33, 0.33])).toEqual({ kind: 'tie', among: ['a', 'b', 'c'], familiar: true });
  expect(certainty([0.5, 0.45, 0.05], { familiar: false })).toEqual({
    kind: 'tie',
    among: ['a', 'b'],
    familiar: false,
  });
  expect(hasFavourite(certainty([0.34, 0.33, 0.33]))).toBe(false);
});

it('favours a clear leader, however low, but not before a tie is ruled out', () => {
  expect(hasFavourite(certainty([0.3, 0.05, 0.05]))).toBe(true);
  expect([0.3, 0.54, 0.56].map((best) => hasFavourite(certainty([best], { known: false })))).toEqual([
    false,
    false,
    true,
  ]);
});

it('tells why a high confidence is still unsure', () => {
  expect(certainty([0.98, 0.01])).toEqual({ kind: 'unproven', precision: 95 });
  expect(certainty([0.98, 0.01], { familiar: false })).toEqual({ kind: 'unfamiliar' });
  expect(certainty([0.9, 0.1])).toEqual({ kind: 'guess' });
});

it('takes no weak prediction for a verdict where there is no threshold', () => {
  expect([0.18, 0.8].map((confidence) => plainCertainty({ confidence, familiar: true }).kind)).toEqual([
    'guess',
    'sure',
  ]);
});
