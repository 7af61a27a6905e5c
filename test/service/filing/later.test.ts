// What the app does about a filing on a later day.
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { read, utils } from '@e965/xlsx';
import { readRegister } from '../../../electron/service/filing/register';
import { guilei } from '../../support/cli';
import { CONTRACT, filesIn, folderOf, sortedFiles } from '../../support/files';
import { changesIn } from '../../support/record';
import { openReleased } from '../../support/released';
import { openService, trained } from '../../support/service';

const contract = (n) => `${CONTRACT}编号${n}`;
const INBOX = { 'a.txt': contract(1), 'b.txt': contract(2) };
const FILED = { '合同协议/a.txt': contract(1), '合同协议/b.txt': contract(2) };

async function filed(move, target = () => folderOf()) {
  const app = await trained();
  const [inbox, into] = [folderOf(INBOX), target(app)];
  const classify = () => app.run('batches.classify', { path: inbox });
  await classify();
  const batchId = (await app.overview()).batches.find(({ path }) => path === inbox).id;
  const plan = () => app.call('filings.plan', { batchId, into });
  async function file(move) {
    const { planId } = await plan();
    expect(await app.run('filings.apply', { planId, move })).toMatchObject({ state: 'done' });
    await app.idle();
  }
  await file(move);
  const filingId = async () => (await app.overview()).filings[0].id;
  const undo = async (id) => (await app.run('filings.undo', { filingId: id ?? (await filingId()) })).outcome;
  const counts = async () => (await app.overview()).batches.find(({ id }) => id === batchId).counts;
  async function correct(name, label) {
    const documentId = await app.idOf(name, { in: 'batch', batchId, status: 'filed' });
    await app.call('documents.label', { ids: [documentId], name: label });
    return documentId;
  }
  return { ...app, batchId, inbox, into, classify, plan, file, filingId, undo, counts, correct };
}

it('files the same text in other bytes, replaces deleted copies, and moves what it copied', async () => {
  const app = await filed(false);
  const page = `<p>${contract(1).replace('\n', '</p><p>')}</p>`;
  fs.writeFileSync(join(app.inbox, 'a.html'), page);
  fs.rmSync(join(app.into, '合同协议/b.txt'));
  await app.classify();
  expect(await app.plan()).toMatchObject({
    steps: [
      { from: 'a.html', isFiledAgain: false },
      { from: 'b.txt', isFiledAgain: true },
    ],
    copied: [{ from: 'a.txt', to: '合同协议/a.txt' }],
  });
  await app.file(true);
  expect([filesIn(app.inbox), filesIn(app.into)]).toEqual([{}, { ...FILED, '合同协议/a.html': page }]);
  expect(await app.counts()).toMatchObject({ filed: 3, sure: 0 });
  expect(await app.undo()).toEqual({ restored: 3, skipped: 0 });
  await app.idle();
  expect(filesIn(app.inbox)).toEqual({ ...INBOX, 'a.html': page });
  expect(await app.counts()).toMatchObject({ filed: 1, sure: 2 });
});

it.each([false, true])('refiles one corrected document alone, and undoes it (moved: %s)', async (move) => {
  const app = await filed(move);
  const first = await app.filingId();
  const documentId = await app.correct('a.txt', '技术支持');
  await app.correct('b.txt', '其他');
  await app.run('filings.refile', { documentId });
  expect(filesIn(app.into)).toEqual({ '技术支持/a.txt': contract(1), '合同协议/b.txt': contract(2) });
  expect((await app.call('documents.text', { documentId })).filedTo).toBe(join(app.into, '技术支持/a.txt'));
  expect(await app.run('filings.refile', { documentId })).toMatchObject({
    failure: { code: 'not-misfiled' },
  });
  expect((await app.plan()).steps).toMatchObject([
    { from: '合同协议/b.txt', to: '其他/b.txt', isRefiled: true },
  ]);

  const { base64 } = await app.call('filings.register', { filingId: first, format: 'csv' });
  const rows = Papa.parse(Buffer.from(base64, 'base64').toString(), {
    header: true,
    skipEmptyLines: true,
  }).data;
  expect(rows.find((row) => row['File name'] === 'a.txt')).toMatchObject({
    Class: '技术支持',
    'Decided by': 'A person',
    Confidence: '',
    'Came from': join(app.inbox, 'a.txt'),
  });

  expect(await app.undo(first)).toEqual({ restored: 1, skipped: 1 });
  for (const id of [undefined, first]) expect(await app.undo(id)).toEqual({ restored: 1, skipped: 0 });
  expect([filesIn(app.inbox), filesIn(app.into)]).toEqual([INBOX, {}]);
});

it('refiles a filed document that is corrected in the sorted folder', async () => {
  const app = await filed(true, ({ path }) => path);
  const documentId = await app.idOf('a.txt', { in: 'library', status: 'filed' });
  await app.call('documents.label', { ids: [documentId], name: '技术支持' });
  const filedUnder = async () => (await app.call('documents.text', { documentId })).filedUnder;
  expect(await filedUnder()).toBe('合同协议');
  await app.run('filings.refile', { documentId });
  await app.idle();
  expect(await filedUnder()).toBe('技术支持');
  expect(filesIn(app.into)['技术支持/a.txt']).toBe(contract(1));
  expect(await app.labels({ status: 'confirmed' })).toEqual({ 'a.txt': '技术支持' });
});

it.each([false, true])('tells a second download from the filed file (moved: %s)', async (move) => {
  const app = await filed(move);
  async function shown(name) {
    const documentId = await app.idOf(name, { in: 'batch', batchId: app.batchId });
    return app.call('documents.text', { documentId });
  }
  const name = move ? 'a.txt' : 'a (1).txt';
  fs.writeFileSync(join(app.inbox, name), contract(1));
  expect((await app.classify()).outcome).toMatchObject({ added: 1, returned: 0 });
  expect(await shown(name)).toMatchObject({ isSpare: true, filedTo: join(app.into, '合同协议/a.txt') });
  expect((await shown('b.txt')).isSpare).toBe(false);
});

it('rescans a batch that is opened only if a file has arrived', async () => {
  const app = await filed(true);
  const look = () => app.call('batches.look', { batchId: app.batchId });
  expect(await look()).toBe(false);
  fs.writeFileSync(join(app.inbox, 'c.txt'), contract(3));
  expect(await look()).toBe(true);
  await app.idle();
  expect(await app.counts()).toMatchObject({ filed: 2, sure: 1 });
  expect(await look()).toBe(false);
});

it('lists what a filing holds, and keeps a moved file in sight after it is changed', async () => {
  const app = await filed(true, () => folderOf({ 'notes.txt': '' }));
  const [filingId, path] = [await app.filingId(), join(app.into, '合同协议/a.txt')];
  const untraced = async () => {
    await app.call('filings.refresh');
    const rows = await app.list({ in: 'untraced', batchId: app.batchId });
    expect((await app.overview()).batches[0].untraced).toBe(rows.length);
    return rows;
  };
  expect(await untraced()).toEqual([]);

  fs.appendFileSync(path, '已阅');
  const rows = await untraced();
  expect(rows).toMatchObject([{ name: 'a.txt', predicted: '合同协议' }]);
  expect(await app.call('documents.text', { documentId: rows[0].id })).toMatchObject({
    filedTo: null,
    wasFiledTo: path,
  });
  expect(await app.call('filings.classes', { filingId })).toEqual([
    { label: '合同协议', name: '合同协议', files: 2 },
  ]);
  expect(await app.call('filings.files', { filingId, label: '合同协议' })).toEqual([
    { path, decidedBy: 'model', isIntact: false },
    { path: join(app.into, '合同协议/b.txt'), decidedBy: 'model', isIntact: true },
  ]);

  fs.writeFileSync(path, contract(1));
  expect(await untraced()).toEqual([]);
  expect(await app.counts()).toMatchObject({ filed: 2 });
});

it('files a renamed class into the folder that it has', async () => {
  const app = await filed(true, ({ path }) => path);
  await app.call('classes.rename', { classId: await app.classId('合同协议'), name: '合同' });
  fs.writeFileSync(join(app.inbox, 'c.txt'), contract(3));
  await app.classify();
  expect(await app.plan()).toMatchObject({ steps: [{ to: '合同协议/c.txt' }], folders: [{ present: 1 }] });
});

it('finds a renamed target, is told of a moved one, and undoes into a deleted inbox', async () => {
  const app = await filed(true);
  const filingId = await app.filingId();
  const [renamed, moved] = [`${app.into}-renamed`, join(folderOf(), 'moved')];
  fs.renameSync(app.into, renamed);
  await app.call('filings.refresh');
  expect((await app.overview()).filings).toMatchObject([{ into: renamed, isLost: false }]);
  expect(await app.counts()).toMatchObject({ filed: 2 });

  fs.renameSync(renamed, moved);
  await expect(app.undo()).rejects.toMatchObject({ failure: { code: 'target-lost' } });
  await expect(app.call('filings.relink', { filingId, into: folderOf() })).rejects.toMatchObject({
    failure: { code: 'not-the-target' },
  });
  await app.call('filings.relink', { filingId, into: moved });
  fs.rmdirSync(app.inbox);
  expect(await app.undo()).toEqual({ restored: 2, skipped: 0 });
  expect(filesIn(app.inbox)).toEqual(INBOX);
});

it('lists in the register just what the batch calls filed, and the others on its second sheet', async () => {
  const app = await filed(false);
  const names = ['edited', 'replaced', 'top', 'renamed'].map((name) => `${name}.txt`);
  names.forEach((name, i) => fs.writeFileSync(join(app.inbox, name), contract(10 + i)));
  await app.classify();
  await app.file(false);
  const filingId = await app.filingId();
  const at = (name) => join(app.into, '合同协议', name);
  fs.appendFileSync(at('edited.txt'), '已阅');
  fs.writeFileSync(at('replaced.txt'), '会议通知');
  fs.renameSync(at('top.txt'), join(app.into, 'top.txt'));
  fs.renameSync(at('renamed.txt'), at('other.txt'));
  await app.call('filings.refresh');

  const { base64 } = await app.call('filings.register', { filingId, format: 'xlsx' });
  const sheets = Object.values(read(base64).Sheets).map((sheet) => utils.sheet_to_json(sheet));
  expect(sheets.map((rows) => rows.map((row) => row['File name']))).toEqual([
    ['other.txt'],
    ['edited.txt', 'replaced.txt', 'top.txt'],
  ]);
  const listed = await app.list({ in: 'batch', batchId: app.batchId, status: 'filed' });
  expect(listed.map(({ name }) => name).sort()).toEqual(['a.txt', 'b.txt', 'renamed.txt']);
  expect((await app.plan()).steps.map(({ from }) => from)).toEqual(['edited.txt', 'replaced.txt', 'top.txt']);
});

it('keeps a renamed file filed, and no label, when a later filing uses its old name', async () => {
  const app = await filed(true, () => folderOf(sortedFiles(0, 3)));
  fs.renameSync(join(app.into, '合同协议/a.txt'), join(app.into, '合同协议/renamed.txt'));
  fs.writeFileSync(join(app.inbox, 'a.txt'), contract(3));
  await app.classify();
  await app.file(true);
  expect(await app.counts()).toMatchObject({ filed: 3 });
  const { rows } = await readRegister(app.into);
  expect(rows.map(({ to }) => basename(to))).toEqual(['renamed.txt', 'b.txt', 'a.txt']);
  expect(guilei('train', app.into, '--out', join(folderOf(), 'm.guilei'), '--json').json.documents).toBe(18);
});

it('keeps in the library what a released journal says was left, and erases it with what is taken back', async () => {
  const app = await openReleased(3);
  const [{ id: filingId }] = (await app.overview()).filings;
  expect((await app.run('filings.undo', { filingId })).outcome).toEqual({ restored: 2, skipped: 0 });
  expect(fs.readFileSync(join(app.root, 'archive/.guilei/000001.jsonl'), 'utf8')).not.toMatch(/\p{sc=Han}/u);
  expect((await app.overview()).filings).toMatchObject([{ filed: 0, restored: 2, damagedLines: 0 }]);
  const { base64 } = await app.call('filings.register', { filingId, format: 'xlsx' });
  expect(utils.sheet_to_json(read(base64).Sheets['Not filed']).map((row) => row['File name'])).toEqual([
    '路演借款冲账单.txt',
    '餐费单据请补附件.txt',
  ]);
});

it('loses nothing when the inodes that the library knows are not the drive’s, as where they were rounded', async () => {
  const app = await filed(false, ({ path }) => path);
  await app.correct('a.txt', '技术支持');
  const before = [await app.labels(), await app.counts()];
  await app.close();
  const database = new DatabaseSync(app.libraryPath);
  database.exec("UPDATE documents SET inode = inode || '000'; UPDATE filed_files SET stamp = stamp || '000'");
  database.close();

  const next = openService(app.dataFolder);
  expect(changesIn((await next.run('library.add', { path: app.into })).outcome)).toEqual({});
  await next.run('batches.classify', { path: app.inbox });
  const batch = (await next.overview()).batches.find(({ id }) => id === app.batchId);
  expect([await next.labels(), batch.counts]).toEqual(before);
});
