import { expect, it } from 'vitest';
import { layOutMatrix } from '../../../renderer/evaluate/matrix/layout';

const classes = (count) => Array.from({ length: count }, (_, k) => `第${k}类`);

// The room beside an open cell, in windows 1280 and 1024 pixels wide.
it.each([
  [430, '1234'],
  [430, '123'],
  [332, '123'],
  [332, '12'],
])('shows all of eleven columns in %i pixels, with counts such as %s', (room, text) => {
  const layout = layOutMatrix(classes(11), [{ text }], { width: room, height: 400 });
  expect(layout.left + 11 * layout.width).toBeLessThanOrEqual(room - 24);
  expect(layout).toMatchObject({ showsNames: true, showsText: true });
});

it('keeps the usual print where the columns would not fit anyway', () => {
  const layout = layOutMatrix(classes(40), [{ text: '12' }], { width: 430, height: 400 });
  expect(layout).toMatchObject({ width: 28, fontSize: 12 });
});
