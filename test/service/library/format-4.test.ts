// A library, its backup and its filing's journal as format 4 wrote them, from the sample's model-written documents, and
// what that version said of them. In it, a document has two labels, one was removed, a class was renamed, and two files
// of a batch were moved into an archive. Its model learned a wrong label, which was then undone. The files are never made anew.
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, it } from 'vitest';
import released from '../../fixtures/format-4/expected.json';
import { filesIn } from '../../support/files';
import { openReleased, summaryOf } from '../../support/released';
import { AUTO } from '../../support/service';

const UNDONE = { name: '暑期数据分析实习生招募.txt', label: '财务报销' };

// That version was still sure in the class of the undone label, even of the very document.
const isStale = ({ status, predicted }) => status === 'sure' && predicted === UNDONE.label;
const expected = {
  ...released,
  batchCounts: { ...released.batchCounts, sure: 11, unsure: 4 },
  batch: released.batch.map((row) => (isStale(row) ? { ...row, status: 'unsure' } : row)),
};

describe.each(['library.guileidb', 'backup.guileidb'])('%s', (name) => {
  it('opens whole, and a rescan changes nothing', async () => {
    const app = await openReleased(4, name);
    expect(await summaryOf(app)).toMatchObject(expected);
    await app.run('library.add', { path: join(app.root, 'sorted') });
    await app.run('batches.classify', { path: join(app.root, 'inbox') });
    expect(await summaryOf(app)).toMatchObject(expected);
  });

  it('scores each document with its model as before, and finds similar ones', async () => {
    const app = await openReleased(4, name);
    const [{ id: batchId, modelId }] = (await app.overview()).batches;
    const rows = await app.list({ in: 'batch', batchId });
    for (const [i, { id: documentId }] of rows.entries()) {
      const { labels, confidence } = await app.call('explanations.decision', { modelId, documentId });
      expect(labels).toEqual([released.batch[i].predicted]);
      expect(confidence).toBeCloseTo(released.batch[i].confidence, 6);
    }
    expect(await app.call('explanations.similar', { modelId, documentId: rows[2].id })).toHaveLength(3);
  });

  it('knows who decided on each filed file, in the library and from the journal', async () => {
    const app = await openReleased(4, name);
    const [{ id: filingId }] = (await app.overview()).filings;
    const filesOf = (label) => app.call('filings.files', { filingId, label });
    expect([...(await filesOf('行政通知')), ...(await filesOf('会议纪要'))]).toMatchObject([
      { decidedBy: 'person' },
      { decidedBy: 'model' },
    ]);
    const { base64 } = await app.call('filings.register', { filingId, format: 'csv' });
    expect(Buffer.from(base64, 'base64').toString()).toMatch(/重点客户.*,The model,.*\s+.*五楼.*,A person,/);
  });

  it('undoes its filing', async () => {
    const app = await openReleased(4, name);
    const [{ id: filingId }] = (await app.overview()).filings;
    expect(await app.run('filings.undo', { filingId })).toMatchObject({ outcome: { restored: 2 } });
    expect(filesIn(join(app.root, 'archive'))).toEqual({});
    expect(Object.keys(filesIn(join(app.root, 'inbox')))).toHaveLength(released.batch.length);
  });
});

it('is stale in the class of the undone label, until it has been trained again', async () => {
  const app = await openReleased(4);
  const staleClasses = async () => (await app.overview()).models.find(({ active }) => active).staleClasses;
  expect(released.batch.filter(isStale).map(({ name }) => name)).toContain(UNDONE.name);
  expect(await staleClasses()).toEqual([UNDONE.label]);
  await app.run('models.train', AUTO);
  expect(await staleClasses()).toEqual([]);
});

// If counts differ here, COUNTS_VERSION must be raised, and this test then needs a library of that version.
it('has stored counts that are still valid, and the same as those made now', async () => {
  const app = await openReleased(4);
  const database = new DatabaseSync(app.libraryPath);
  const stored = () => database.prepare('SELECT content_id, rule, hex(data) FROM counts').all();
  const before = stored();
  database.exec('DELETE FROM counts');
  await app.run('models.train', AUTO);
  const now = stored();
  database.close();
  expect(now.length).toBeGreaterThan(30);
  expect(before).toEqual(expect.arrayContaining(now));
});
