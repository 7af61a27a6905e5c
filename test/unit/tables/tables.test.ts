import { expect, it } from 'vitest';
import { listTable } from '../../../electron/readers/tables/table';
import { fileOf } from '../../support/files';
import { workbook } from '../../support/formats';

const entries = async (content, choice = {}) =>
  (await listTable(fileOf('t.csv', content), { needsLabel: true, ...choice })).entries;
const pairs = async (...args) => (await entries(...args)).map(({ label, content }) => [label, content.text]);

const CLEAN = '类别,内容\n合同,甲方与乙方签订本合同\n通知,各部门请按时参加会议\n';
const ROWS = CLEAN.trim()
  .split('\n')
  .map((line) => line.split(','));

it.each([
  ['as it is', CLEAN],
  [
    'in GBK',
    Buffer.from(
      'c0e0b1f02cc4dac8dd0d0abacfcdac2cbcd7b7bdd3ebd2d2b7bdc7a9b6a9b1bebacfcdac0d0acda8d6aa2cb8f7b2bfc3c5c7ebb0b4cab1b2cebcd3bbe1d2e90d0a',
      'hex',
    ),
  ],
  ['in UTF-16 with tabs', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
  ['with semicolons', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
  ['under a title', `二〇二六年登记表, 第一册\n\n${CLEAN}`],
  ['with empty rows', CLEAN.replaceAll('\n', '\n,\n\n')],
  ['with other headers and spaces', CLEAN.replace('类别,内容', ' Label , TEXT').replace('合同,', ' 合同 ,')],
  ['with its header repeated', CLEAN.replace('通知', '类别,内容\n通知')],
  [
    'as JSON Lines',
    '{"类别":"合同","内容":"甲方与乙方签订本合同"}\n\n{"内容":"各部门请按时参加会议","类别":"通知"}\n',
  ],
  ['as XLSX, after a sheet of notes', workbook({ 说明: [['请勿修改']], 登记: [['登记表'], [], ...ROWS] })],
  ['as XLS', workbook({ 登记: ROWS }, 'xls')],
  ['as HTML', `<table>${ROWS.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('')}</table>`],
])('reads a table %s', async (_, content) => {
  expect(await pairs(content)).toEqual([
    ['合同', '甲方与乙方签订本合同'],
    ['通知', '各部门请按时参加会议'],
  ]);
});

it('numbers rows as a spreadsheet does, and keeps rows with no label or no text', async () => {
  expect(await entries('label,text\na,"one,\r\n""two"""\n\n,three\nb,\n')).toMatchObject([
    { row: 2, label: 'a', content: { text: 'one,\n"two"' } },
    { row: 4, label: undefined, content: { text: 'three' } },
    { row: 5, label: 'b', content: { reason: 'empty' } },
  ]);
});

it('puts the title before the text, and takes the columns that the user names', async () => {
  expect(await pairs('id,正文,标题,类别\n1,b,a,x')).toEqual([['x', 'a\nb']]);
  expect(await pairs('p,q,r\n1,2,3', { labelColumn: 'R', textColumns: ['q', 'p'] })).toEqual([['3', '2\n1']]);
});

it.each([
  ['p,text\n1,2', {}, /no label column among “p”, “text”/],
  ['label,q\n1,2', {}, /no text column among “label”, “q”/],
  ['label,text\n#N/A,one\n,two', {}, /“label” .* holds no labels/],
  [workbook({ a: ROWS }), { sheets: ['b'] }, /no sheet “b” .* among “a”/],
  ['label,text\na,"one\nb,two\nb,three"\nb,four', {}, /Row 2 .* quotation mark/],
  ['label\ttext\na\t"two\nlines"\nb\t"stray" mark', {}, /quotation mark/],
  ['label,category,text\n1,2,3', {}, /several possible label columns/],
  ['label,text\n1,2', { textColumns: ['body'] }, /no column “body”/],
  ['label,text\na,fine\nb,one, two', {}, /Row 3 .* more cells/],
  ['label,text\na,"never closed\nb,two', {}, /Row 2 .* quotation mark/],
  ['\n', {}, /empty/],
  ['{"label":"a","text":"b"}\n{oops', {}, /Line 2 .* not a JSON object/],
  [workbook({ a: ROWS, b: [['label', 'text'], ...ROWS.slice(1)] }), {}, /has the sheets “a”, “b”/],
])('names what is wrong (%#)', async (content, choice, message) => {
  await expect(entries(content, choice)).rejects.toThrow(message);
});

it('reads labels and texts with no header, either way round, quotation marks and all', async () => {
  const rows = [
    ['分类', '"引号"开头, 有逗号'],
    ['合同', '甲方与乙方'],
    ['分类', '另一篇文档'],
  ];
  expect(await pairs(rows.map((row) => row.join('\t')).join('\n'))).toEqual(rows);
  expect(await pairs(rows.map((row) => row.toReversed().join('\t')).join('\n'))).toEqual(rows);
});

it('takes columns by position, and a label that is merged down over its rows', async () => {
  const book = workbook(
    {
      a: ROWS,
      b: [
        ['x', 'one'],
        ['', 'two'],
      ],
    },
    'xlsx',
    ['A1:A2'],
  );
  expect(await pairs(book, { sheets: ['b'], headerRow: 0, labelColumn: '#1', textColumns: ['#2'] })).toEqual([
    ['x', 'one'],
    ['x', 'two'],
  ]);
});
