import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Inbox, QUIET_MILLISECONDS } from '../../../electron/service/library/inbox';
import { CONTRACT, folderOf } from '../../support/files';
import { trained } from '../../support/service';

it('asks for a rescan when written files have come or gone, and never for one that still grows', () => {
  let now = 0;
  const inbox = new Inbox(() => now);
  /** Looks at a folder of { path: stamp } a quiet period later, and says whether that asked for a rescan. */
  function look(files, canStart = true) {
    let asked = false;
    now += QUIET_MILLISECONDS;
    inbox.notice(files && new Map(Object.entries(files)), () => {
      asked = true;
      return canStart;
    });
    return asked;
  }
  expect([look({ a: '1' }), look({ a: '1' }), look({ a: '1' })]).toEqual([false, true, false]);
  expect([look({ a: '1', b: '1' }), look({ a: '1', b: '2' })]).toEqual([false, false]);
  expect([inbox.isWritten('a', '1'), inbox.isWritten('b', '2')]).toEqual([true, false]);
  const both = { a: '1', b: '2' };
  expect([look(both, false), look(both), look(both)]).toEqual([true, true, false]);
  expect(inbox.isWritten('b', '3')).toBe(false);
  expect([look({ b: '2' }), look(undefined), look({})]).toEqual([true, false, true]);
});

it('watches a folder that was deleted and made again, and no rescan takes what is unfinished', async () => {
  const app = await trained();
  const path = folderOf({
    'old.txt': 'An old note.',
    'report.pdf.crdownload': CONTRACT,
    'a.download/a.txt': CONTRACT,
  });
  const { sourceId: batchId } = await app.run('batches.classify', { path });
  const batch = async () => (await app.overview()).batches[0];
  expect(await batch()).toMatchObject({ documents: 1, passedOver: 2 });
  await app.call('batches.watch', { batchId, watched: true });

  rmSync(path, { recursive: true });
  expect(await batch()).toMatchObject({ offline: true });
  mkdirSync(path);
  writeFileSync(join(path, 'new.txt'), CONTRACT);
  await app.until(async () => (await batch()).counts.sure);
  expect(await app.list({ in: 'batch', batchId, status: 'sure' })).toMatchObject([{ name: 'new.txt' }]);
});
