// What an old filing's card and register say, after later filings.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { journalPaths } from '../../../electron/store/files/journal';
import { CONTRACT, sortedFiles } from '../../support/files';
import { withInbox } from '../../support/inbox';
import { trained } from '../../support/service';

async function confirmed() {
  const app = await withInbox(await trained(sortedFiles(0, 2)), {
    'a.txt': `${CONTRACT}一`,
    'b.txt': '番茄炒蛋的做法',
  });
  await app.confirmAll();
  const first = async () => (await app.overview()).filings.at(-1);
  return { ...app, first };
}

test('a copy’s register says “Copied” after the originals have been moved', async () => {
  const { call, file, overview } = await confirmed();
  await file({}, { move: false });
  await file();
  const actions = async ({ id: filingId }) => {
    const { base64 } = await call('filings.register', { filingId, format: 'csv' });
    return Buffer.from(base64, 'base64')
      .toString()
      .match(/Moved|Copied/g);
  };
  expect(await Promise.all((await overview()).filings.map(actions))).toEqual([
    ['Moved', 'Moved'],
    ['Copied', 'Copied'],
  ]);
});

test('“left until a later filing is undone” goes when that one is', async () => {
  const { job, file, undo, first } = await confirmed();
  await file({}, { move: false });
  await file();
  await job('filings.undo', { filingId: (await first()).id });
  expect((await first()).kept.map(({ reason }) => reason)).toEqual(['filed-again', 'filed-again']);
  await undo();
  expect(await first()).toMatchObject({ kept: [], filed: 2 });
});

test('“stayed” goes when the file is filed after all, and is back if that is undone', async () => {
  const { call, job, file, undo, first, arrive, confirmAll, inbox, into, batchId } = await confirmed();
  const { planId } = await call('filings.plan', { batchId, into });
  fs.appendFileSync(join(inbox, 'b.txt'), '，加盐');
  await job('filings.apply', { planId, move: true });
  const stayed = [{ path: join(inbox, 'b.txt'), detail: 'CHANGED' }];
  expect((await first()).failed).toEqual(stayed);
  await arrive({});
  await confirmAll();
  await file();
  expect((await first()).failed).toEqual([]);
  await undo();
  expect((await first()).failed).toEqual(stayed);
});

test('“stopped before the end” goes when a later filing finishes the batch', async () => {
  const { call, file, first, id, into } = await confirmed();
  await file({}, { leftOut: [await id('b.txt')] });
  const [journal] = journalPaths(into);
  fs.writeFileSync(journal, fs.readFileSync(journal, 'utf8').replace(/^\{"end.*\n/m, ''));
  await call('filings.refresh');
  expect((await first()).finished).toBe(false);
  await file();
  expect((await first()).finished).toBe(true);
});
