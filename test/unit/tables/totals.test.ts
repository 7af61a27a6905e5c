import { describe, expect, it } from 'vitest';
import { listTable } from '../../../electron/readers/tables/table';
import { fileOf } from '../../support/files';

const ROWS = [
  ['财务', '差旅报销单', 120],
  ['人事', '入职登记', 75],
  ['人事', '调岗申请', 310],
  ['财务', '设备发票', 45],
];
const LAYOUTS = {
  'a label and an amount': [['类别', '内容', '金额'], (row) => row],
  'a label': [['类别', '内容'], (row) => row.slice(0, 2)],
  'nothing else': [['内容'], (row) => [row[1]]],
  'an amount': [['内容', '金额'], (row) => row.slice(1)],
  'a serial number': [['序号', '内容', '金额'], (row, i) => [i + 1, row[1], 100 * (i + 1)]],
  'no label yet': [['类别', '内容', '金额'], (row) => [ROWS.includes(row) ? row[0] : '', ...row.slice(1)]],
};
async function skipped(rows) {
  const path = fileOf('t.csv', rows.map((row) => row.join()).join('\n'));
  return (await listTable(path, { needsLabel: false })).table.skippedRows;
}

describe.each(Object.entries(LAYOUTS))('beside %s', (_, [header, layOut]) => {
  it.each([
    ...[
      '三月工资汇总',
      '财务报表 汇总',
      '汇总表',
      '年度总计划',
      '合计金额说明',
      '工时累计方法',
      '成绩平均值',
    ],
    ...['Total recall', 'Lump sum', 'Below average', 'Order total', 'Checksum'],
  ])('%s is a document, wherever it stands', async (title) => {
    for (let at = 0; at <= ROWS.length; at++)
      expect(await skipped([header, ...ROWS.toSpliced(at, 0, ['财务', title, 88]).map(layOut)])).toEqual([]);
  });
});

it.each([
  [['财务', '汇总', 88]],
  [['影评', 'Average', 3]],
  [['影评', 'Total', '']],
  [['财务', '三月工资合计', 88]],
  [['财务', '财务汇总', 88]],
  [['汇总', '三月工资汇总', '']],
  [['', '三月工资合计', '']],
])('keeps %j', async (row) => {
  expect(await skipped([['类别', '内容', '金额'], ...ROWS, row])).toEqual([]);
});

it.each([
  [['合计', '', 550]],
  [['合计', '共4条', 550]],
  [['Total', '4', '']],
  [['', '合 计：', '']],
  [['', 'Grand Total', 551]],
  [['', '本页小计', 1]],
  [['', '三月工资汇总', 550]],
  [['', '全年累计', 9000]],
  [['', '财务 汇总', 45]],
  [['', 'Average', 137.5]],
  [['', '合计：550元', '']],
  [['财务', '小计', 45]],
  [['财务', '三月合计', 550]],
])('passes over %j', async (row) => {
  expect(await skipped([['类别', '内容', '金额'], ...ROWS, row])).toEqual([6]);
});

it.each(['"¥1,200.50"', '"1.200,5"', '１２００．５'])(
  'adds up an amount that is written as %s',
  async (amount) => {
    const rows = [
      ['内容', '金额'],
      ['差旅报销单', amount],
      ['设备发票', 45],
      ['三月汇总', 1245.5],
    ];
    expect(await skipped(rows)).toEqual([4]);
  },
);

it('adds up each group, and the whole without its subtotals', async () => {
  const [a, b, c, d] = ROWS.map((row) => row.slice(1));
  const rows = [['内容', '金额'], a, b, ['March total', 195], c, d, ['四月合计', 355], ['全年汇总', 550]];
  expect(await skipped(rows)).toEqual([4, 7, 8]);
});

it('does not take a sum in a column of repeated numbers for a label', async () => {
  expect(
    await skipped([['内容', '份'], ...ROWS.map((row, i) => [row[1], 1 + (i % 2)]), ['Total', 6]]),
  ).toEqual([6]);
});

it('judges a row without the results that an export added', async () => {
  const rows = [
    ['内容', 'guilei_label'],
    ['入职登记', '汇总'],
    ['2024', '汇总'],
    ['', '=COUNTA(B2:B3)'],
  ];
  expect(await skipped(rows)).toEqual([4]);
});
