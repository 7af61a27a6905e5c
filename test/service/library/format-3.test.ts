// A library and its filing's journal as format 3 wrote them, from the sample's model-written documents, and what that
// version said of them. In it, a document has two labels, one was removed, a class was renamed, and two files of a
// batch were moved into an archive. The files are never made anew.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import released from '../../fixtures/format-3/expected.json';
import { filesIn } from '../../support/files';
import { openReleased, summaryOf } from '../../support/released';

// That version wanted more examples than these before anything was sure.
const expected = {
  ...released,
  batchCounts: { ...released.batchCounts, sure: 1, unsure: 0 },
  batch: released.batch.map((row) => (row.status === 'unsure' ? { ...row, status: 'sure' } : row)),
};

it('opens whole, and a rescan changes nothing', async () => {
  const app = await openReleased(3);
  expect(await summaryOf(app)).toMatchObject(expected);
  await app.run('library.add', { path: join(app.root, 'sorted') });
  await app.run('batches.classify', { path: join(app.root, 'inbox') });
  expect(await summaryOf(app)).toMatchObject(expected);
});

it('finds similar documents with its model, and undoes its filing', async () => {
  const app = await openReleased(3);
  const { batches, filings } = await app.overview();
  const [{ id: documentId }] = await app.list({ in: 'batch', batchId: batches[0].id, status: 'sure' });
  expect(await app.call('explanations.similar', { modelId: batches[0].modelId, documentId })).toHaveLength(3);
  expect(await app.run('filings.undo', { filingId: filings[0].id })).toMatchObject({
    outcome: { restored: 2 },
  });
  expect(filesIn(join(app.root, 'archive'))).toEqual({});
});
