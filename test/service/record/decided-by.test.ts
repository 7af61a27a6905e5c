import { join } from 'node:path';
import { expect, it } from 'vitest';
import { finalOf } from '../../../electron/service/export/result';
import { summarySheet } from '../../../electron/service/export/summary';
import { CLASSES, CONTRACT, filesIn, folderOf, sortedFiles } from '../../support/files';
import { AUTO, withSorted } from '../../support/service';

async function withInbox() {
  const app = await withSorted(sortedFiles(0, 3));
  const inbox = folderOf({ 'a.txt': CONTRACT });
  const { sourceId: batchId } = await app.run('batches.classify', { path: inbox });
  return { ...app, inbox, batchId };
}

it('says who decided, as a document goes from the model to a person and back', async () => {
  const { call, run, list, inbox, batchId } = await withInbox();
  expect(new Set((await list({ in: 'library' })).map(({ decidedBy }) => decidedBy))).toEqual(
    new Set(['source', null]),
  );
  await run('models.train', AUTO);
  await run('batches.classify', { path: inbox });
  const row = async () => (await list({ in: 'batch', batchId }))[0];
  expect(await row()).toMatchObject({ decidedBy: 'model' });
  for (const name of [CLASSES[0], null]) {
    await call('documents.label', { ids: [(await row()).id], name });
    expect(await row()).toMatchObject({ decidedBy: 'person', label: name });
    await call('library.undo');
    expect(await row()).toMatchObject({ decidedBy: 'model', label: null });
  }
});

it('exports, files and registers a decided document with no model', async () => {
  const { call, run, overview, idOf, batchId } = await withInbox();
  const csvOf = async (name, input) =>
    Buffer.from((await call(name, { ...input, format: 'csv' })).base64, 'base64').toString();
  await call('documents.label', { ids: [await idOf('a.txt')], name: '合同' });
  expect(await csvOf('batches.export', { batchId })).toMatch(/a\.txt.*合同/);
  const into = join(folderOf(), 'archive');
  await run('filings.apply', { planId: (await call('filings.plan', { batchId, into })).planId, move: false });
  expect(Object.keys(filesIn(into))).toEqual(['合同/a.txt']);
  const { filings, models } = await overview();
  expect(models).toEqual([]);
  expect(await csvOf('filings.register', { filingId: filings[0].id })).toContain(',A person,,,Copied,');
});

it('exports a rule’s answer, which a row’s own label beats', () => {
  const result = { status: 'sure', label: '图片', confidence: null, decidedBy: 'rule' };
  expect(finalOf(result)).toEqual({ labels: ['图片'], decidedBy: 'rule' });
  expect(finalOf(result, ['合同'])).toEqual({ labels: ['合同'], decidedBy: 'source' });
  expect(summarySheet([finalOf(result)]).rows[0]).toContain('By a rule');
  expect(summarySheet([finalOf(result, ['合同'])]).rows[0]).not.toContain('By a rule');
});
