import { expect, it } from 'vitest';
import { inReadingOrder } from '../../../electron/pack/ocr/reading-order';

/** Letters are 10 wide and high. */
const line = (text, left, top) => ({
  text,
  left,
  top,
  right: left + 10 * text.length,
  bottom: top + 10,
  size: 10,
});
const column = (name, left, top, count = 4) =>
  Array.from({ length: count }, (_, i) => line(`${name}${i}`.padEnd(12, '.'), left, top + 16 * i));
const order = (lines) => inReadingOrder(lines.toReversed()).join('\n').replaceAll('.', '').split('\n');
const names = (name, count = 4) => Array.from({ length: count }, (_, i) => `${name}${i}`);

it.each([0, 5, 8])(
  'reads two columns in turn, between a title and a footer, with the second %i lower',
  (drop) => {
    const lines = [
      line('title', 110, 0),
      ...column('a', 0, 30),
      ...column('b', 150, 30 + drop),
      line('foot'.padEnd(27, '.'), 0, 120),
    ];
    expect(order(lines)).toEqual(['title', ...names('a'), ...names('b'), 'foot']);
  },
);

it('reads three columns, of which the last is short', () => {
  const lines = [...column('a', 0, 0, 6), ...column('b', 150, 0, 6), ...column('c', 300, 0, 3)];
  expect(order(lines)).toEqual([...names('a', 6), ...names('b', 6), ...names('c', 3)]);
});

it('finishes a column that ends in a short line before the next', () => {
  const lines = [...column('a', 0, 0), line('end', 0, 64), ...column('b', 150, 0, 5)];
  expect(order(lines)).toEqual([...names('a'), 'end', ...names('b', 5)]);
});

it('reads a table row by row, even where one column is long', () => {
  const lines = [0, 1, 2, 3].map((i) => line(`n${i}`, 0, 16 * i));
  expect(order([...lines, ...column('a', 50, 0)])).toEqual(['n0 a0', 'n1 a1', 'n2 a2', 'n3 a3']);
});

it('does not take a table under two columns for more of them', () => {
  const table = ['x', 'y', 'z'].map((text, i) => line(text, 90 * i, 70));
  expect(order([...column('a', 0, 0), ...column('b', 150, 0), ...table])).toEqual([
    ...names('a'),
    ...names('b'),
    'x y z',
  ]);
});

it('reads a cell that wraps whole', () => {
  expect(order([line('1', 0, 7), line('first', 30, 0), line('second', 30, 14), line('99', 120, 7)])).toEqual([
    '1 first',
    'second 99',
  ]);
});

it('loses no line that overlaps others', () => {
  const lines = [line('aaaa', 0, 0), line('bbbb', 20, 6), line('cccc', 10, 12)];
  expect(order(lines).join(' ').split(' ').sort()).toEqual(['aaaa', 'bbbb', 'cccc']);
});
