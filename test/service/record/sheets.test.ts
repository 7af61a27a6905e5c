// A workbook with a sheet a month, in the library and on the command line.
import fs from 'node:fs';
import { read, utils } from '@e965/xlsx';
import { expect, it } from 'vitest';
import { listTable } from '../../../electron/readers/tables/table';
import { Library } from '../../../electron/store/database/library';
import { MIGRATIONS } from '../../../electron/store/database/migrations';
import { listSources } from '../../../electron/store/documents/sources';
import { guilei } from '../../support/cli';
import { fileOf, sortedFiles } from '../../support/files';
import { workbook } from '../../support/formats';
import { changesIn } from '../../support/record';
import { AUTO, openService } from '../../support/service';

const HEADER = ['序号', '类别', '内容'];
/** Twelve rows of its own for each month. */
const rowsOf = (n) =>
  Object.entries(sortedFiles(2 * n, 2 * n + 2)).map(([path, text], i) => [i + 1, path.split('/')[0], text]);
const month = (n) => [HEADER, ...rowsOf(n)];
const LEGEND = [
  ['类别', '说明'],
  ...rowsOf(9).map(([, name], i) => [name, `第 ${i} 类文档的范围和填写要求`]),
];
const sheetsOf = (bytes) => {
  const { Sheets } = read(bytes);
  return Object.fromEntries(
    Object.entries(Sheets).map(([name, sheet]) => [name, utils.sheet_to_json(sheet)]),
  );
};

async function withBook(sheets, choice?) {
  const [app, path] = [openService(), fileOf('登记.xlsx', workbook(sheets))];
  const add = (choice?) => app.run('library.add', { path, choice });
  expect(await add(choice)).toMatchObject({ state: 'done' });
  let time = 1e9;
  const save = (sheets) => {
    fs.writeFileSync(path, workbook(sheets));
    fs.utimesSync(path, ++time, time);
    return add();
  };
  const sheetsRead = async () =>
    [...new Set((await app.list({ in: 'library' })).map(({ sheet }) => sheet))].sort();
  return { ...app, path, add, save, sheetsRead };
}

it.each([
  ['a legend', { 类别说明: LEGEND }],
  [
    'counts',
    {
      Sheet9: [
        ['类别', '数量'],
        ['合同协议', 4],
        ['通知公告', 4],
      ],
    },
  ],
  ['an example with the same headers', { 填写示例: [HEADER, [1, '某类', '在这里填写文档的内容']] }],
  [
    'all their rows again',
    { 全年: [HEADER, ...[1, 2].flatMap(rowsOf).map(([, ...row], i) => [i + 1, ...row])] },
  ],
  ['a copy of one', { '2月 (2)': month(2) }],
])('proposes the months, without a sheet of %s', async (_, other) => {
  const path = fileOf('t.xlsx', workbook({ '1月': month(1), '2月': month(2), ...other }));
  const { entries, table } = await listTable(path, { needsLabel: true });
  expect([table.sheets, entries.length]).toEqual([['1月', '2月'], 24]);
});

it('finds the columns on each sheet, wherever they stand', async () => {
  const later = [['二月登记表'], [], ['内容', '备注', '类别', '序号'], ['请按时参加会议', '急', '通知', 1]];
  const path = fileOf('t.xlsx', workbook({ '1月': month(1), '2月': later, '3月': [HEADER] }));
  const { entries, table } = await listTable(path, { needsLabel: true });
  expect(table).toMatchObject({ sheets: ['1月', '2月', '3月'], otherColumns: ['序号', '备注'] });
  expect(entries.at(-1)).toMatchObject({ sheet: '2月', row: 4, label: '通知', cells: ['1', '急'] });
});

it('takes a second sheet as more rows, and drops one only when told to', async () => {
  const app = await withBook({ '1月': month(1), '2月': month(2), 说明: LEGEND }, { sheets: ['1月'] });
  expect(changesIn((await app.add({ sheets: ['2月'] })).outcome)).toEqual({ added: 12 });
  expect(await app.sheetsRead()).toEqual(['1月', '2月']);
  expect((await app.add({ sheets: ['说明'], textColumns: ['说明'] })).failure.code).toBe('sheet-differs');
  const { failure } = await app.add({ sheets: ['2月'], otherSheets: ['1月'] });
  expect(failure).toMatchObject({ code: 'rescan-held', params: { documents: 24, gone: 12 } });
  expect(await app.call('library.preview', { path: app.path, needsLabel: true })).toMatchObject({
    chosen: ['1月', '2月'],
    documents: 24,
  });
});

it('keeps to its sheets at a rescan, follows a renamed one, and takes in a new month', async () => {
  const app = await withBook({ Sheet1: month(1) });
  const [{ id }] = await app.list({ in: 'library' });
  await app.call('documents.label', { ids: [id], name: '其他' });
  const larger = [['label', 'text'], ...[3, 4, 5, 6, 7, 8].flatMap(rowsOf).map((row) => row.slice(1))];
  expect(changesIn((await app.save({ 别的: larger, Sheet1: month(1) })).outcome)).toEqual({});
  expect(changesIn((await app.save({ '1月': month(1), '2月': month(2) })).outcome)).toEqual({ added: 12 });
  expect((await app.list({ in: 'library' })).find((row) => row.id === id)).toMatchObject({
    sheet: '1月',
    label: '其他',
  });
  expect((await app.save({ 别的: larger })).failure.code).toBe('missing-sheet');
});

it('never takes in a sheet that was left out, even under a new name', async () => {
  const app = await withBook({ a: month(1), b: month(2) }, { sheets: ['a'] });
  expect(changesIn((await app.save({ a: month(1), b: month(2) })).outcome)).toEqual({});
  expect(changesIn((await app.save({ a: month(1), c: month(2) })).outcome)).toEqual({});
});

it('remembers the sheet that a library of format 4 read', () => {
  const path = fileOf('old.guileidb', '');
  const old = new Library(path, { migrations: MIGRATIONS.slice(0, 4) });
  for (const [name, choice, sheet] of [
    ['only.xlsx', {}, 'Sheet1'],
    ['chosen.xlsx', { sheet: '2月' }, '2月'],
    ['plain.csv', { sheet: '' }, ''],
  ])
    old.run(
      "INSERT INTO sources (role, path, choice, modified, passed_over, reading) VALUES ('sorted', ?, ?, 0, 0, ?)",
      ...[name, JSON.stringify(choice), JSON.stringify({ sheet })],
    );
  old.close();
  const library = new Library(path);
  const choices = listSources(library).map(({ choice }) => choice);
  library.close();
  expect(choices).toEqual([{}, { sheets: ['2月'] }, { sheets: ['Sheet1'], otherSheets: [] }]);
});

it('exports each result on its own sheet', async () => {
  const blank = [HEADER, ...rowsOf(4).map(([n, , text]) => [n, '', text])];
  const app = await withBook({ '1月': month(1), '2月': month(2), '3月': month(3), '4月': blank });
  await app.run('models.train', AUTO);
  await app.idle();
  const [{ id: batchId }] = (await app.overview()).batches;
  const { id } = (await app.list({ in: 'batch', batchId })).find(({ row }) => row === 3);
  await app.call('documents.label', { ids: [id], name: '其他' });
  const { base64 } = await app.call('batches.export', { batchId, format: 'xlsx', language: 'en' });
  const sheets = sheetsOf(Buffer.from(base64, 'base64'));
  expect(sheets['4月'][1]).toMatchObject({ guilei_final_label: '其他', guilei_decided_by: 'person' });
  for (const name of ['1月', '2月', '3月'])
    expect(sheets[name].map((row) => row.guilei_final_label)).toEqual(sheets[name].map((row) => row.类别));
});

it('reads the same sheets on the command line', () => {
  const path = fileOf(
    't.xlsx',
    workbook({ '1月': month(1), '2月': month(2), '3月': month(3), 说明: LEGEND }),
  );
  const [model, out] = [`${path}.guilei`, `${path}.csv`];
  const trained = guilei('train', path, '--out', model, '--json');
  expect(trained.json.documents).toBe(36);
  expect(trained.stderr).toContain('sheets “1月”, “2月”, “3月”');
  const { lines } = guilei(
    'classify',
    model,
    path,
    '--sheet',
    '3月',
    '--sheet',
    '1月',
    '--out',
    out,
    '--json',
  );
  expect([lines.length, lines[0], lines[12]]).toMatchObject([
    24,
    { sheet: '1月', row: 2 },
    { sheet: '3月', row: 2 },
  ]);
  const rows = utils.sheet_to_json(
    read(fs.readFileSync(out, 'utf8').slice(1), { type: 'string', raw: true }).Sheets.Sheet1,
  );
  expect(rows.map((row) => [row.guilei_sheet, row.guilei_label])).toEqual(
    lines.map(({ sheet, label }) => [sheet, label]),
  );
});
