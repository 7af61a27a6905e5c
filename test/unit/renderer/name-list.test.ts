import { expect, it } from 'vitest';
import { nameList } from '../../../renderer/common/format';

it('counts the names that it leaves out, and never just one of those that it was given', () => {
  expect(nameList(['a', 'b'], 5)).toBe('“a”, “b” and 3 more');
  expect(nameList([...'abcdefghi'])).toMatch(/“h”, “i”$/);
  expect(nameList([...'abcdefghij'])).toMatch(/“h” and 2 more$/);
});
