import { expect, it } from 'vitest';
import { readCsv } from '../../electron/readers/csv';
import { fileOf } from '../support/files';

const entries = (content, choice = {}) =>
  readCsv(fileOf('t.csv', content), { needsLabel: true, ...choice }).entries;
const pairs = (...args) => entries(...args).map(({ label, content }) => [label, content.text]);

const CLEAN = '类别,内容\n合同,甲方与乙方签订本合同\n通知,各部门请按时参加会议\n';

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
])('reads a table %s', (_, content) => {
  expect(pairs(content)).toEqual([
    ['合同', '甲方与乙方签订本合同'],
    ['通知', '各部门请按时参加会议'],
  ]);
});

it('numbers rows as a spreadsheet does, and keeps rows with no label or no text', () => {
  expect(entries('label,text\na,"one,\r\n""two"""\n\n,three\nb,\n')).toMatchObject([
    { row: 2, label: 'a', content: { text: 'one,\n"two"' } },
    { row: 4, label: undefined, content: { text: 'three' } },
    { row: 5, label: 'b', content: { reason: 'empty' } },
  ]);
});

it('puts the title before the text, and takes the columns that the user names', () => {
  expect(pairs('id,正文,标题,类别\n1,b,a,x')).toEqual([['x', 'a\nb']]);
  expect(pairs('p,q,r\n1,2,3', { labelColumn: 'R', textColumns: ['q', 'p'] })).toEqual([['3', '2\n1']]);
});

it.each([
  ['p,text\n1,2', {}, /no label column among “p”, “text”/],
  ['label,q\n1,2', {}, /no text column among “label”, “q”/],
  ['label,category,text\n1,2,3', {}, /several possible label columns/],
  ['label,text\n1,2', { textColumns: ['body'] }, /no column “body”/],
  ['label,text\na,fine\nb,one, two', {}, /Row 3 .* more cells/],
  ['label,text\na,"never closed\nb,two', {}, /Row 2 .* quotation mark/],
  ['\n', {}, /empty/],
])('names what is wrong with %j', (content, choice, message) => {
  expect(() => entries(content, choice)).toThrow(message);
});
