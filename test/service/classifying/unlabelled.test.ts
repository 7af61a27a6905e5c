// What a sorted source holds without a class is a batch, without being added again.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { expect, it } from 'vitest';
import { fileOf, filesIn, sortedFiles, unsortedFiles } from '../../support/files';
import { workbook } from '../../support/formats';
import { AUTO, openService, trained } from '../../support/service';

const HEADER = ['地区', '问题类型', '投诉内容'];
const rowsOf = (files, isLabelled) =>
  Object.entries(files).map(([path, text], i) => [
    ['东城', '西城'][i % 2],
    isLabelled ? path.split('/')[0] : '',
    text,
  ]);
const [LABELLED, BLANK] = [rowsOf(sortedFiles(0, 10), true), rowsOf(sortedFiles(10, 12), false)];

async function batchOf(app) {
  await app.idle();
  const { batches } = await app.overview();
  expect(batches).toHaveLength(1);
  const [batch] = batches;
  const inTab = (status) => app.list({ in: 'batch', batchId: batch.id, status });
  return { ...batch, open: [...(await inTab('sure')), ...(await inTab('unsure'))] };
}

it('suggests classes for the blank rows of a table, and gives the table back complete', async () => {
  const path = fileOf('t.xlsx', workbook({ 登记: [HEADER, ...LABELLED, ...BLANK] }));
  let app = openService();
  await app.run('library.add', { path });
  expect(await batchOf(app)).toMatchObject({
    isSorted: true,
    documents: 12,
    modelId: null,
    otherColumns: ['地区'],
  });
  await app.run('models.train', AUTO);
  const { id, open } = await batchOf(app);
  expect(open.map(({ row }) => row).sort()).toEqual(BLANK.map((_, i) => 62 + i));
  const first = open.find(({ row }) => row === 62);
  expect(first.cells).toEqual(['东城']);
  expect((await app.call('documents.text', { documentId: first.id })).cells).toEqual([
    { header: '地区', text: '东城' },
  ]);

  // A person reviews a blank row, corrects a labelled one and renames a class; then comes back the next day.
  const [corrected] = await app.list({ in: 'library' });
  await app.call('documents.label', { ids: [first.id, corrected.id], name: '其他' });
  await app.call('classes.rename', { classId: await app.classId(LABELLED[1][1]), name: '改名' });
  await app.call('documents.label', { ids: [open.find(({ row }) => row === 73).id], name: null });
  await app.close();
  app = openService(app.dataFolder);
  await app.run('batches.classify', { path });
  expect(await batchOf(app)).toMatchObject({ id, documents: 12, counts: { confirmed: 1 } });

  const { base64 } = await app.call('batches.export', {
    batchId: id,
    format: 'xlsx',
    language: 'zh',
    countBy: '地区',
  });
  const [rows, summary] = Object.values(read(base64).Sheets).map((sheet) =>
    utils.sheet_to_json(sheet, { header: 1 }),
  );
  expect(
    rows.slice(1).map((row) =>
      row
        .slice(0, 3)
        .map((cell) => cell ?? '')
        .join(),
    ),
  ).toEqual([...LABELLED, ...BLANK].map(String));
  expect([1, 2, 61].map((at) => rows[at].slice(7))).toEqual([
    ['其他', 'person', '人工确认'],
    ['改名', 'source', '原有标注'],
    ['其他', 'person', '人工确认'],
  ]);
  expect(
    rows.slice(62, -1).every((row) => row[7] && row[7] !== LABELLED[1][1] && row[8].startsWith('model')),
  ).toBe(true);
  expect(rows.at(-1).slice(7)).toEqual([undefined, 'person', '人工确认']);
  expect(summary.filter(([name]) => name === '全部').map((row) => row.slice(0, 5))).toEqual([
    ['全部', 72, 1, 59, 3],
    ['全部', 72, 36, 36],
  ]);

  // One blank row is filled in in the sheet, and a new one is added.
  const later = [
    [...BLANK[1].with(1, '合同')],
    ...BLANK.toSpliced(1, 1),
    ['东城', '', '关于召开年度会议的通知'],
  ];
  writeFileSync(path, workbook({ 登记: [HEADER, ...LABELLED, ...later] }));
  await expect(app.call('batches.export', { batchId: id, format: 'csv' })).rejects.toThrow(/has changed/);
  await app.run('library.add', { path });
  expect((await batchOf(app)).open.map(({ row }) => row).sort()).toEqual(
    later.slice(2).map((_, i) => 64 + i),
  );
});

it('files the loose files of a sorted folder into its own class folders, and takes that back', async () => {
  const loose = Object.fromEntries(Object.entries(unsortedFiles()).slice(0, 4));
  const files = { ...sortedFiles(0, 10), ...loose };
  const app = await trained(files);
  const { id: batchId, open } = await batchOf(app);
  expect(open.map(({ name }) => name).sort()).toEqual(Object.keys(loose).sort());
  await app.call('documents.label', { ids: open.map(({ id }) => id), name: '合同' });
  const csv = Buffer.from((await app.call('batches.export', { batchId, format: 'csv' })).base64, 'base64');
  expect(csv.toString().trim().split('\r\n')).toHaveLength(5);

  const { planId, steps } = await app.call('filings.plan', { batchId, into: app.path, layout: '{class}' });
  expect(steps.map(({ to }) => to).sort()).toEqual(
    Object.keys(loose)
      .map((name) => `合同/${name}`)
      .sort(),
  );
  await app.run('filings.apply', { planId, move: true });
  expect(await batchOf(app)).toMatchObject({ documents: 4, counts: { filed: 4 } });
  await app.run('filings.undo', { filingId: (await app.overview()).filings[0].id });
  expect(await batchOf(app)).toMatchObject({ documents: 4, counts: { confirmed: 4 } });
  expect(filesIn(app.path)).toEqual(files);
});

it('does not call a loose file missing once it has been filed elsewhere', async () => {
  const app = await trained({ ...sortedFiles(0, 5), '散.txt': '关于召开年度会议的通知' });
  const { id: batchId, open } = await batchOf(app);
  await app.call('documents.confirm', { ids: [open[0].id] });
  const { planId } = await app.call('filings.plan', {
    batchId,
    into: join(app.dataFolder, '归档'),
    layout: '{class}',
  });
  await app.run('filings.apply', { planId, move: true });
  await app.rescan();
  expect([
    (await app.overview()).counts.missing,
    await app.list({ in: 'library', status: 'missing' }),
  ]).toEqual([0, []]);
  expect((await batchOf(app)).counts.filed).toBe(1);
});

it('makes no batch of a source in which everything has a class', async () => {
  const app = await trained(sortedFiles(0, 3));
  await app.idle();
  expect((await app.overview()).batches).toEqual([]);
});
