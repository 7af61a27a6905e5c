// Tables as people keep them. Each holds the same twelve documents, and must give exactly those.
import { utils, write } from '@e965/xlsx';
import { expect, it } from 'vitest';
import { workbookText } from '../../../electron/readers/formats/workbook';
import { previewTable } from '../../../electron/readers/tables/preview';
import { listTable } from '../../../electron/readers/tables/table';
import { fileOf } from '../../support/files';
import { workbook } from '../../support/formats';

const DOCUMENTS = Array.from({ length: 12 }, (_, i) => [
  ['噪音', '物业', '交通'][i % 3],
  `第${i + 1}位居民反映，${['楼下工地夜里施工', '电梯坏了没人来修', '路口的信号灯不亮'][i % 3]}`,
]);
const rowsOf = (header, row = (...cells) => cells.slice(0, 2)) => [
  ...header,
  ...DOCUMENTS.map(([label, text], i) => row(label, text, i)),
];
const csv = (rows, separator = ',') => rows.map((row) => row.join(separator)).join('\n');
const PLAIN = rowsOf([['问题类型', '投诉内容']]);

/** `change` gets the workbook before it is written. */
function bookOf(sheets, change) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  change(book);
  return write(book, { type: 'buffer', bookType: 'xlsx' });
}
const hide = (name) => (book) => utils.book_set_sheet_visibility(book, name, 1);
const list = (content, choice = {}) => listTable(fileOf('t.csv', content), { needsLabel: true, ...choice });
const pairsIn = ({ entries }) => entries.map(({ label, content }) => [label, content.text]);
const wide = (label, text, i) => [
  `A2024${100 + i}`,
  `2024-03-0${1 + (i % 2)}`,
  ['东城', '西城'][i % 2],
  label,
  text,
  i * 2.5,
];
const WIDE = rowsOf([['工单号', '日期', '地区', '归属', '经过', '金额']], wide);

it.each([
  ['headers of its own', csv(PLAIN)],
  ['headers that say nothing', csv(rowsOf([['甲', '乙']]))],
  ['English headers', csv(rowsOf([['IssueType', '*complaint_details (required)']]))],
  ['texts under a header that could head labels', csv(rowsOf([['类别', '主题']]))],
  ['a row of units, and a rule', csv([WIDE[0], ['', '', '', '', '', '（元）'], ...WIDE.slice(1), ['-----']])],
  ['a total in a sentence', csv([...PLAIN, ['总计', '本月共受理投诉12件']])],
  ['dates, places and amounts', csv(WIDE)],
  ['a title and lines of data above it', csv([['投诉登记表'], ['打印', '2024-03-01'], [], ...WIDE])],
  ['no header, and an index', csv(rowsOf([], (label, text, i) => [i, text, label]))],
  [
    'a header word among its data',
    csv(rowsOf([['甲', '乙', '渠道']], (label, text, i) => [label, text, i === 5 ? '文本' : '语音'])),
  ],
  [
    'a longer reply',
    csv(rowsOf([['问题类型', '经过', '答复内容']], (label, text) => [label, text, `已就“${text}”一事答复`])),
  ],
  [
    'a merged header of two rows',
    workbook(
      {
        a: rowsOf([
          ['归属', '情况'],
          ['', '经过', '日期'],
        ]),
      },
      'xlsx',
      ['A1:A2', 'B1:C1'],
    ),
  ],
  [
    'that header as CSV',
    csv(
      rowsOf([
        ['类别', '情况', ''],
        ['', '正文', '日期'],
      ]),
    ),
  ],
  [
    'a header in two languages',
    csv(
      rowsOf([
        ['label', 'text'],
        ['类别', '内容'],
      ]),
    ),
  ],
  [
    'subtotals, totals and a signature',
    csv([...PLAIN.slice(0, 5), ['噪音 汇总', '4'], ...PLAIN.slice(5), ['合 计', '共12条'], ['制表人：王']]),
  ],
  [
    'an old, hidden sheet',
    bookOf(
      {
        旧: [
          ['类别', '内容'],
          ['旧', '旧的一条'],
        ],
        新: PLAIN,
      },
      hide('旧'),
    ),
  ],
  [
    'a list of codes on another sheet',
    workbook({
      代码: [
        ['类别', '说明'],
        ['噪音', '工地、广场和邻居家的各种声音'],
      ],
      登记: PLAIN,
    }),
  ],
  [
    'a hidden column',
    bookOf(
      { a: rowsOf([['类别', '问题类型', '内容']], (label, text) => ['旧', label, text]) },
      (book) => (book.Sheets.a['!cols'] = [{ hidden: true }]),
    ),
  ],
  [
    'the results of an export',
    csv(rowsOf([['甲', '乙', 'guilei_label']], (label, text) => [label, text, label])),
  ],
  [
    'lists and NaN in JSON Lines',
    DOCUMENTS.map(([label, text]) => `{"text":"${text}","labels":["${label}"],"score":NaN}`).join('\n'),
  ],
])('reads a table with %s', async (_, content) => {
  expect(pairsIn(await list(content))).toEqual(DOCUMENTS);
});

it('reads the long text beside a subject that never changes', async () => {
  for (const header of ['Description', 'Narrative text', 'What happened']) {
    const rows = rowsOf([['Category', 'Subject', header]], (label, text) => [label, '咨询', text]);
    expect(pairsIn(await list(csv(rows)))).toEqual(
      DOCUMENTS.map(([label, text]) => [label, `咨询\n${text}`]),
    );
  }
});

it('reads a description that says much more than the column headed as the text', async () => {
  const rows = rowsOf([['类别', '内容', '详细描述']], (label, text) => [label, text.slice(0, 4), text]);
  expect((await list(csv(rows))).table.textColumns).toEqual(['内容', '详细描述']);
});

it('keeps the rows between two stray quotation marks, and a quoted cell of several lines', async () => {
  const rows = DOCUMENTS.map(([label, text], i) => [
    label,
    i === 1 ? `"${text}` : i === 9 ? `${text} 27"` : text,
  ]);
  expect(pairsIn(await list(csv([['label', 'text'], ...rows], '\t')))).toEqual(rows);
  expect(pairsIn(await list('label\ttext\na\t"one\ntwo"\nb\tthree'))).toEqual([
    ['a', 'one\ntwo'],
    ['b', 'three'],
  ]);
  expect(pairsIn(await list('label,text\na,"Hello\nthanks, Li"'))).toEqual([['a', 'Hello\nthanks, Li']]);
});

it('keeps a class that is called Total, and a first text that has no header above it', async () => {
  const rows = DOCUMENTS.map(([, text], i) => [i % 2 ? 'Total' : '汇总', text]);
  expect(pairsIn(await list(csv([['label', 'text'], ...rows])))).toEqual(rows);
  expect((await list(csv(rows.map((row) => row.slice(1))), { needsLabel: false })).entries).toHaveLength(12);
});

it.each([
  [
    'ambiguous-column',
    rowsOf([['问题类型', '客户类型', '内容']], (label, text, i) => [label, `客户${i % 2}`, text]),
  ],
  ['ambiguous-text', rowsOf([['类别', '甲', '乙']], (label, text) => [label, text, `${text}。`])],
  ['no-label-column', rowsOf([['地区', '内容']])],
])('does not guess where it is %s', async (code, rows) => {
  await expect(list(csv(rows))).rejects.toMatchObject({ failure: { code } });
  const { label, texts } = await previewTable(fileOf('t.csv', csv(rows)), { needsLabel: true });
  expect(label === null || !texts.length).toBe(true);
});

it('does not settle for a small sheet because the large one is ambiguous', async () => {
  const large = rowsOf([['甲', '乙', '内容']], (label, text, i) => [label, `客户${i % 2}`, text]);
  await expect(
    list(workbook({ a: large, b: PLAIN.slice(0, 2).concat([['物业', '电梯坏了']]) })),
  ).rejects.toThrow(/several possible/);
});

it('gives the other cells, and a choice that finds the columns after others are inserted', async () => {
  const { entries, table } = await list(csv([['登记表'], ...WIDE, ['合计', '', '', '', '', 165]]));
  expect(entries[1].cells).toEqual(['A2024101', '2024-03-02', '西城', '2.5']);
  expect(table).toEqual({
    sheets: [],
    headerRow: 2,
    labelColumn: '归属',
    textColumns: ['经过'],
    otherColumns: ['工单号', '日期', '地区', '金额'],
    skippedRows: [15],
    choice: { labelColumn: '归属', textColumns: ['经过'] },
  });
  const later = WIDE.map((row, i) => [i ? `类${i % 2}` : '类别', ...row]);
  expect(pairsIn(await list(csv(later), table.choice))).toEqual(DOCUMENTS);
});

it('leaves hidden sheets out of a workbook that is read as one document', () => {
  expect(workbookText(bookOf({ 明细: [['采购', 3]], 工资: [['保密']] }, hide('工资')))).toBe('采购\t3');
});

it('finds a column of tags whose sets all differ', async () => {
  const tags = ['噪音', '物业', '交通', '供水', '绿化'];
  const sets = DOCUMENTS.map((_, i) => tags.filter((_, bit) => (i + 17) & (1 << bit)));
  const lines = DOCUMENTS.map(([, text], i) => JSON.stringify({ tags: sets[i], text }));
  const { entries } = await listTable(fileOf('t.jsonl', lines.join('\n')), { needsLabel: true });
  expect(entries.map(({ label, otherLabels }) => [label, ...otherLabels])).toEqual(sets);
});
