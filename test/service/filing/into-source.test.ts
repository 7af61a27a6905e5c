// An inbox that is filed, by moving, into a folder that the library has as a source: each file stays one document.
import fs from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, it } from 'vitest';
import { CONTRACT, folderOf, sortedFiles } from '../../support/files';
import { openService, trained } from '../../support/service';

const CLASS = '合同协议';
const PICTURE = fs.readFileSync(new URL('../../fixtures/scan.jpg', import.meta.url));
const INBOX = { 'a.txt': `${CONTRACT}编号1`, 'b.txt': `${CONTRACT}编号2`, 'photo.jpg': PICTURE };
const SORTED = Object.keys(sortedFiles()).length;

async function filed({ files = INBOX, move = true, labelled = Object.keys(files), target = undefined } = {}) {
  const first = await trained();
  const [inbox, into] = [folderOf(files), target ?? first.path];
  const office = { app: first, inbox, at: (name) => join(into, CLASS, name) };
  await first.run('batches.classify', { path: inbox });
  const batchId = (await first.overview()).batches.find(({ path }) => path === inbox).id;
  office.idOf = (name) => office.app.idOf(name, { in: 'batch', batchId });
  office.batch = async () => (await office.app.overview()).batches.find(({ id }) => id === batchId);
  office.plan = () => office.app.call('filings.plan', { batchId, into });
  office.restartAndRescan = async () => {
    await office.app.close();
    office.app = openService(first.dataFolder);
    await office.app.run('library.add', { path: first.path });
    await office.app.run('batches.classify', { path: inbox });
    await office.app.idle();
  };
  const ids = await Promise.all(labelled.map(office.idOf));
  if (ids.length) await first.call('documents.label', { ids, name: CLASS });
  await first.run('filings.apply', { planId: (await office.plan()).planId, move });
  await first.idle();
  return office;
}

it('follows a filed file that is renamed or edited, and leaves nothing missing behind', async () => {
  const office = await filed();
  const { classes } = await office.app.overview();
  fs.renameSync(office.at('a.txt'), office.at('c.txt'));
  fs.appendFileSync(office.at('b.txt'), '\n补充一行。');
  await office.restartAndRescan();
  const { app } = office;
  expect(await app.overview()).toMatchObject({ documents: SORTED + 3, classes, counts: { missing: 0 } });
  expect(await app.labels({ status: 'confirmed' })).toEqual({
    'c.txt': CLASS,
    'b.txt': CLASS,
    'photo.jpg': CLASS,
  });
  expect(await office.batch()).toMatchObject({ documents: 2, ready: 0, counts: { filed: 2, confirmed: 0 } });
  expect((await office.plan()).staying).toEqual({});

  // A deleted file is missing once, from where it last lay.
  fs.rmSync(office.at('b.txt'));
  await office.restartAndRescan();
  expect(await office.app.list({ in: 'library', status: 'missing' })).toMatchObject([{ name: 'b.txt' }]);
  expect((await office.batch()).counts.confirmed).toBe(0);
});

it('lists a file that only the model filed under Filed in the library, after a rename or an edit too', async () => {
  const office = await filed({ labelled: [] });
  fs.renameSync(office.at('a.txt'), office.at('c.txt'));
  fs.appendFileSync(office.at('b.txt'), '\n补充一行。');
  await office.restartAndRescan();
  expect(await office.app.labels({ status: 'filed' })).toEqual({ 'b.txt': null, 'c.txt': null });
});

it.each([true, false])(
  'lists a filed picture once, and counts the files corrected (moved: %s)',
  async (move) => {
    const office = await filed({ move });
    const { app } = office;
    expect((await app.overview()).documents).toBe(SORTED + 3);
    expect(await app.list({ in: 'library', status: 'unreadable' })).toHaveLength(1);
    const label = (id) => app.call('documents.label', { ids: [id], name: '技术支持' });
    expect(await label(await office.idOf('a.txt'))).toBe(move ? 1 : 2);
    expect(await label(await app.idOf('photo.jpg'))).toBe(move ? 1 : 2);
    expect((await office.plan()).steps).toHaveLength(2);
    expect((await office.batch()).ready).toBe(2);
  },
);

it('gives the inbox its documents back when the filing is undone, but for an edited one', async () => {
  const office = await filed();
  const { app } = office;
  fs.appendFileSync(office.at('b.txt'), '\n补充一行。');
  await app.run('filings.undo', { filingId: (await app.overview()).filings[0].id });
  await app.idle();
  expect(await app.overview()).toMatchObject({
    documents: SORTED + 3,
    counts: { confirmed: 3, missing: 0 },
    filings: [{ filed: 1, restored: 2 }],
  });
  expect(await office.batch()).toMatchObject({ documents: 2, counts: { confirmed: 2 } });
});

it('announces an undo, and not the rescans that follow it', async () => {
  const { app } = await filed();
  const outcomes = [];
  app.events.on('job', ({ kind, state, outcome }) => state === 'done' && outcomes.push([kind, outcome]));
  await app.run('filings.undo', { filingId: (await app.overview()).filings[0].id });
  await app.idle();
  expect(outcomes).toContainEqual(['import', null]);
  expect(outcomes.filter(([, outcome]) => outcome)).toEqual([['unfile', { restored: 3, skipped: 0 }]]);
});

it('takes the register’s date from the text, or else from a whole date in the name', async () => {
  const files = {
    '2025-03-10 a.txt': `${CONTRACT}编号1`,
    '2025-03-10 b.txt': `${CONTRACT}\n2024年5月6日`,
    '2025年 c.txt': `${CONTRACT}编号3`,
  };
  const { app } = await filed({ files });
  const filingId = (await app.overview()).filings[0].id;
  const { base64 } = await app.call('filings.register', { filingId, format: 'csv', language: 'zh' });
  const rows = Buffer.from(base64, 'base64').toString().trim().split('\n');
  expect(rows.map((row) => row.split(',')[3])).toEqual(['成文日期', '2025-03-10', '2024-05-06', '']);
});

it('keeps the label of a file edited in a target outside the library, and does not offer to file it', async () => {
  const office = await filed({ target: folderOf({ 'notes.txt': '' }) });
  fs.appendFileSync(office.at('a.txt'), '\n补充一行。');
  await office.restartAndRescan();
  expect(await office.app.labels({ status: 'missing' })).toEqual({ 'a.txt': CLASS });
  const { steps, staying } = await office.plan();
  expect([steps, staying, (await office.batch()).ready]).toEqual([[], {}, 0]);
});

it('lists a filed file once where its source has no hash of it, as in format 2 or for a very large file', async () => {
  const { app } = await filed();
  const { documents, classes, counts } = await app.overview();
  await app.close();
  const database = new DatabaseSync(app.libraryPath);
  database.exec(`UPDATE documents SET successor_id = NULL;
    UPDATE documents SET hash = NULL WHERE source_id IN (SELECT id FROM sources WHERE role = 'sorted')`);
  database.close();
  expect(await openService(app.dataFolder).overview()).toMatchObject({ documents, classes, counts });
});
