import { expect, it } from 'vitest';
import { dateFolder, spellDate, withoutDates } from '../../../shared/classes/date-folders';

it.each([
  ['2024', '2025'],
  ['2024年', '2025年'],
  ['２０２４年度', '2025年度'],
  ['FY2024', 'FY2025'],
  ['二〇二四年', '二〇二五年'],
  ['2024-11', '2025-07'],
  ['202403', '202507'],
  ['2024年12月', '2025年7月'],
  ['二○二四年十一月', '二〇二五年七月'],
  ['03月', '07月'],
  ['3月份', '7月份'],
  ['2024.03.01', '2025.07.09'],
  ['20240301', '20250709'],
  ['2024Q1', '2025Q3'],
  ['2024年第一季度', '2025年第三季度'],
  ['March 2024', 'July 2025'],
])('the folder %s is a date, and 9 July 2025 is spelled %s beside it', (name, spelled) => {
  expect(spellDate(dateFolder(name).template, { year: 2025, month: 7, day: 9 })).toBe(spelled);
});

it('reads the numbers, however they are written', () => {
  expect(dateFolder('二零二四年十月').parts).toEqual({ year: 2024, month: 10 });
  expect(dateFolder('2024年12月31日').parts).toEqual({ year: 2024, month: 12, day: 31 });
});

it('leaves out the dates on a path, and nothing that may be a class', () => {
  expect(withoutDates(['财务', '2024', '03', '15', '报销'])).toEqual(['财务', '报销']);
  expect(withoutDates(['2024', 'Q1', 'Mar'])).toEqual([]);
  const classes = ['01', 'May', 'Q1', '2024年报', '30年', '3000', '202413', '1-人事', '2024预算'];
  expect(withoutDates(classes)).toEqual(classes);
});
