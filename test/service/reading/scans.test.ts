// Scans are read in the background. These tests run without the language pack.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { ReaderPool } from '../../../electron/service/workers/reader-pool';
import { guilei } from '../../support/cli';
import { fileOf, folderOf } from '../../support/files';
import { attachment, mail, pdfOf, typed } from '../../support/formats';
import { landscape } from '../../support/pictures';
import { openService, trained, withSorted } from '../../support/service';

const jpeg = readFileSync('test/fixtures/scan.jpg');
const WRITTEN = '年度档案工作通知';
const SCANNED = '240 0 0 40 20 30 cm/I Do';
const longScan = pdfOf(Array(5).fill(SCANNED), { jpeg });

const standing = async (app) =>
  Object.fromEntries(
    (await app.list({ in: 'library' })).map(({ name, excerpt, reason }) => [name, excerpt ?? reason]),
  );
const resume = (app) => app.call('scans.pause', { isPaused: false });
const finish = (app) => app.until(async () => !(await app.call('scans.state')).waiting);

it('reads and classifies a batch’s scans unasked, calls photographs pictures, and then lets its processes go', async () => {
  const app = await trained();
  await resume(app);
  const [run, close] = [vi.spyOn(ReaderPool.prototype, 'run'), vi.spyOn(ReaderPool.prototype, 'close')];
  const path = folderOf({ 'a.jpg': jpeg, 'copy.jpg': jpeg, 'holiday.jpg': landscape() });
  const { sourceId: batchId } = await app.run('batches.classify', { path });
  await finish(app);
  await app.until(() => close.mock.contexts.includes(run.mock.contexts.at(-1)));
  expect(run.mock.calls.filter(([name]) => name === 'readScans')).toHaveLength(2);
  vi.restoreAllMocks();

  const rows = await app.list({ in: 'batch', batchId });
  expect(Object.fromEntries(rows.map(({ name, excerpt, reason }) => [name, excerpt ?? reason]))).toEqual({
    'a.jpg': WRITTEN,
    'copy.jpg': WRITTEN,
    'holiday.jpg': 'picture',
  });
  const [{ counts, scans }] = (await app.overview()).batches;
  expect([counts.sure + counts.unsure, scans]).toEqual([2, 0]);
});

it('shows the first pages of every scan before the rest of a long one, and goes on after a pause and a restart', async () => {
  const first = await withSorted({ '通知/long.pdf': longScan, '通知/short.jpg': jpeg });
  const pagesRead = async (app) => {
    const { text } = await app.call('documents.text', { documentId: await app.idOf('long.pdf') });
    return text.split(WRITTEN).length - 1;
  };
  const paused = new Promise((resolve) =>
    first.events.on('changed', async () => {
      if ((await standing(first))['short.jpg'] === WRITTEN)
        resolve(first.call('scans.pause', { isPaused: true }));
    }),
  );
  await resume(first);
  await paused;
  first.events.removeAllListeners();
  expect(await pagesRead(first)).toBe(3);
  await first.close();

  const app = openService(first.dataFolder);
  expect(await app.call('scans.state')).toMatchObject({ waiting: 1, isPaused: true });
  await app.readScans();
  expect(await pagesRead(app)).toBe(5);
});

it('prints all of a long scan', () => {
  expect(guilei('text', fileOf('a.pdf', longScan), '--ocr', '--json').json.text.split('\n')).toEqual(
    Array(5).fill(WRITTEN),
  );
});

it('reads the scans inside typed files, and keeps what it has found through a rescan', async () => {
  const body = '请各部门在年底以前完成档案整理并将目录报送办公室';
  const app = await withSorted({
    '通知/a.eml': mail('甲', '', attachment('a.jpg', jpeg)),
    '通知/b.pdf': pdfOf([typed(body), typed('附件见下页的扫描件'), SCANNED], { jpeg }),
    '通知/c.pdf': pdfOf([typed(body)]),
  });
  expect(await app.call('scans.state')).toMatchObject({ waiting: 2 });
  await app.readScans();
  renameSync(join(app.path, '通知/a.eml'), join(app.path, '通知/z.eml'));
  await app.rescan();
  expect(await standing(app)).toMatchObject({
    'z.eml': `甲 📎 a.jpg ${WRITTEN}`,
    'b.pdf': expect.stringContaining(WRITTEN),
  });
  expect(await app.call('scans.state')).toMatchObject({ waiting: 0 });
});

it('gives no document the text of another file, and waits for a rescan', async () => {
  const app = await withSorted({ '通知/a.jpg': landscape(), '通知/b.pdf': pdfOf([SCANNED], { jpeg }) });
  writeFileSync(join(app.path, '通知/a.jpg'), jpeg);
  renameSync(join(app.path, '通知/b.pdf'), join(app.path, '通知/c.pdf'));
  await app.readScans();
  expect(await standing(app)).toEqual({ 'a.jpg': 'needs-ocr', 'b.pdf': 'needs-ocr' });
  await app.rescan();
  await app.readScans();
  expect(await standing(app)).toEqual({ 'a.jpg': WRITTEN, 'c.pdf': WRITTEN });
});

it('leaves a removed scan alone until it is back', async () => {
  const app = await withSorted({ '通知/a.jpg': jpeg, '通知/b.txt': '通知' });
  await app.call('documents.remove', { ids: [await app.idOf('a.jpg')] });
  await resume(app);
  expect(await app.call('scans.state')).toMatchObject({ waiting: 0 });
  await app.call('library.undo');
  await finish(app);
  expect(await standing(app)).toMatchObject({ 'a.jpg': WRITTEN });
});
