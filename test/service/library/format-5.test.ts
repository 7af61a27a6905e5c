// A library and its filing's journal as format 5 wrote them, from the sample's model-written documents, and what that version
// said of them. Its batch had a spot check, whose answers its model then learned, and two files were moved into an archive.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import released from '../../fixtures/format-5/expected.json';
import { filesIn } from '../../support/files';
import { openReleased } from '../../support/released';

it('opens whole, with its spot check as random answers', async () => {
  const app = await openReleased(5);
  await app.run('batches.classify', { path: join(app.root, 'inbox') });
  const { classes, counts, batches } = await app.overview();
  expect({ classes, counts }).toMatchObject({ classes: released.classes, counts: released.counts });
  // Which of the open documents are sure follows today's threshold.
  const isOpen = (status) => status === 'sure' || status === 'unsure';
  const rows = released.batch.map(({ status, ...row }) => (isOpen(status) ? row : { ...row, status }));
  expect(await app.list({ in: 'batch', batchId: batches[0].id })).toMatchObject(rows);
  expect(await app.call('estimates.batch', { batchId: batches[0].id })).toMatchObject({
    answers: released.checked.checked,
    right: released.checked.right,
  });
});

it('is searched, and undoes its filing', async () => {
  const app = await openReleased(5);
  const [{ name }] = released.batch;
  expect((await app.list({ in: 'library', search: name.slice(0, 5) }))[0]).toMatchObject({ name });
  const [{ id: filingId }] = (await app.overview()).filings;
  expect(await app.run('filings.undo', { filingId })).toMatchObject({ outcome: { restored: 2 } });
  expect(filesIn(join(app.root, 'archive'))).toEqual({});
});
