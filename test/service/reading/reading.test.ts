import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ReaderPool } from '../../../electron/service/workers/reader-pool';
import { DocumentPool } from '../../../electron/service/workers/document-pool';
import { guilei } from '../../support/cli';
import { fileOf, folderOf } from '../../support/files';
import { doc, pdf, scan } from '../../support/formats';
import { openService } from '../../support/service';

const PICTURE = readFileSync('test/fixtures/scan.jpg');
const ALL = { in: 'library' };

/** A pool whose reader hangs, crashes or answers, by the file's name. */
function poolWithFaultyReader(seconds) {
  const script = fileOf(
    'reader.cjs',
    `process.on('message', ({ args: [path] }) => {
      while (path.endsWith('hang.pdf'));
      if (path.endsWith('crash.pdf')) process.exit(1);
      process.send({ value: { text: 'read' } });
    });`,
  );
  const pool = new DocumentPool(1, new ReaderPool(1, seconds, script));
  onTestFinished(() => pool.close());
  return (names, signal) =>
    pool.read(
      names.map((name) => ({ path: fileOf(name, name.endsWith('.pdf') ? '%PDF-' : 'plain') })),
      signal,
    );
}

it('loses only the file on which a reader hangs or crashes', async () => {
  const contents = await poolWithFaultyReader(3)(
    ['hang.pdf', 'a.pdf', 'crash.pdf', 'b.txt', 'c.pdf'],
    new AbortController().signal,
  );
  expect(contents).toMatchObject([
    { reason: 'too-large' },
    { text: 'read' },
    { reason: 'damaged' },
    { text: 'plain' },
    { text: 'read' },
  ]);
});

it('cancels without waiting for a reader', async () => {
  await expect(poolWithFaultyReader(9999)(['hang.pdf', 'a.pdf'], AbortSignal.timeout(500))).rejects.toThrow(
    /timeout/,
  );
});

it('lists scans, reads them on request, and remembers how a source was read', async () => {
  const app = openService();
  const path = folderOf({
    '2023/甲/a.doc': doc('合同\r'),
    '2023/乙/b.pdf': scan(PICTURE),
    '2024/甲/c.jpg': PICTURE,
    '2024/甲/d.png': Buffer.from('\x89PNG?', 'latin1'),
    '2024/.DS_Store': '',
  });
  expect((await app.call('library.preview', { path, needsLabel: true })).levels).toMatchObject([
    { names: ['2023', '2024'] },
    { names: ['乙', '甲'] },
  ]);
  await app.run('library.add', { path, choice: { classLevel: 2 } });
  await app.run('library.add', { path });
  const { sources, classes } = await app.overview();
  expect([sources, classes]).toMatchObject([
    [{ documents: 4, scans: 3, passedOver: 1 }],
    [{ name: '甲' }, { name: '乙' }],
  ]);

  await app.readScans();
  const read = Object.fromEntries(
    (await app.list(ALL)).map(({ name, excerpt, reason }) => [name, excerpt ?? reason]),
  );
  expect(read).toEqual({
    'a.doc': '合同',
    'b.pdf': '年度档案工作通知',
    'c.jpg': '年度档案工作通知',
    'd.png': 'damaged',
  });
  expect(guilei('text', join(path, '2023/乙/b.pdf'), '--ocr', '--json').json).toEqual({
    text: '年度档案工作通知',
  });
});

// Other systems refuse such names.
it.runIf(process.platform === 'linux')('reads files and folders whose names are in GBK', async () => {
  const path = folderOf();
  const named = (...names) =>
    Buffer.concat([
      Buffer.from(path),
      ...names.flatMap((hex) => [Buffer.from('/'), Buffer.from(hex, 'hex')]),
    ]);
  const [folder, file] = ['c4eab6c8b5b5b0b8', 'b9a4d7f7b5c4cda8d6aa'];
  mkdirSync(named(folder));
  writeFileSync(named(folder, file), pdf('正文'));
  const app = openService();
  await app.run('library.add', { path });
  expect(await app.list(ALL)).toMatchObject([{ name: '工作的通知', label: '年度档案', excerpt: '正文' }]);
});

it('takes labels that differ only in space, width or case for one class, and will not export into a changed table', async () => {
  const app = openService();
  const path = fileOf('t.csv', 'label,text\nIT,one\n it ,two\nＩＴ,three\nIT,four\nHR,five\n,six\n');
  await app.run('library.add', { path });
  expect(await app.overview()).toMatchObject({
    counts: { unlabelled: 1 },
    classes: [{ name: 'HR' }, { name: 'IT', documents: 4 }],
  });
  await app.run('models.train', { method: 'auto', options: {} });
  const { sourceId: batchId } = await app.run('batches.classify', { path });
  appendFileSync(path, 'HR,seven\n');
  await expect(app.call('batches.export', { batchId, format: 'csv' })).rejects.toThrow(/has changed since/);
});
