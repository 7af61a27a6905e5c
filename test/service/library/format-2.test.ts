// A library, its filing's journal and its backup as format 2 wrote them, from the sample's model-written documents, and
// what that version said of them. In it, documents were relabelled and removed; classes were renamed, merged, deleted
// and made; a file went missing; and two files of a batch were moved into an archive. The files are never made anew.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import expected from '../../fixtures/format-2/expected.json';
import files from '../../fixtures/format-2/files.json';
import { filesIn } from '../../support/files';
import { asReleased, openReleased, TIME } from '../../support/released';
import { AUTO } from '../../support/service';

async function openCopy(name) {
  const app = await openReleased(2, name);
  const [{ id: batchId }] = (await app.overview()).batches;
  const inBatch = (status) => app.list({ in: 'batch', batchId, status });
  async function standing() {
    const [{ classes, counts, rows }, { newLabels }] = [await asReleased(app), await app.overview()];
    const batch = {};
    for (const status of Object.keys(expected.batch))
      batch[status] = (await inBatch(status)).map(({ name, label }) => [name, label]);
    return {
      classes: Object.fromEntries(classes.map(({ name, documents }) => [name, documents])),
      counts,
      newLabels,
      documents: rows.map((row) => [row.name, row.row, row.label, row.decidedBy === 'person', row.missing]),
      batch,
      predictions: (await inBatch('unsure')).map((row) => [row.name, row.predicted, row.confidence]),
    };
  }
  const add = async (path) => (await app.run('library.add', { path: join(app.root, path) })).outcome;
  return { ...app, standing, inBatch, add };
}

const { removed, ...STANDING } = expected;
const changesIn = (outcome) => Object.fromEntries(Object.entries(outcome).filter(([, count]) => count));

it.each(['library.guileidb', 'backup.guileidb'])(
  '%s opens whole, and a rescan changes nothing',
  async (name) => {
    const app = await openCopy(name);
    expect(await app.standing()).toMatchObject(STANDING);
    expect((await app.overview()).filings).toMatchObject([{ filed: 2, move: true, finished: true }]);
    fs.utimesSync(join(app.root, 'rows.csv'), TIME + 1, TIME + 1);
    for (const path of ['sorted', 'rows.csv']) expect(changesIn(await app.add(path))).toEqual({});
    const { outcome } = await app.run('batches.classify', { path: join(app.root, 'inbox') });
    expect(changesIn(outcome)).toEqual({});
    // The batch has now been assessed. That version wanted more examples than these before anything was sure.
    const [one, other, ...unsure] = STANDING.batch.unsure;
    expect(await app.standing()).toMatchObject({
      ...STANDING,
      batch: { ...STANDING.batch, sure: [other, one], unsure },
      predictions: STANDING.predictions.slice(2),
    });
    expect(await app.run('models.train', AUTO)).toMatchObject({ state: 'done' });
  },
);

it('keeps its labels, edits and removals through changes made before its first rescan', async () => {
  const app = await openCopy();
  const at = (path) => join(app.root, 'sorted', path);
  fs.renameSync(at('合同协议/仓储软件委托开发合同.txt'), at('合同协议/renamed.txt'));
  fs.renameSync(at(`人事招聘/${removed[0]}`), at('人事招聘/still removed.txt'));
  for (const folder of ['财务报销', '会议纪要', '行政通知'])
    fs.writeFileSync(at(`${folder}/${folder}.txt`), folder);
  expect(changesIn(await app.add('sorted'))).toEqual({ added: 3, moved: 1 });
  const labels = await app.labels();
  expect(labels).toMatchObject({
    'renamed.txt': '重点',
    '财务报销.txt': '改过名的类',
    '会议纪要.txt': '人事招聘',
    '行政通知.txt': null,
  });
  expect(labels).not.toHaveProperty(['still removed.txt']);
});

it('finds the columns that it knew by position, after a column and a title are inserted', async () => {
  const app = await openCopy();
  const rows = files['rows.csv'].trim().split('\n');
  const widened = rows.map((row, n) => `${n || '编号'},${row}\n`).join('');
  fs.writeFileSync(join(app.root, 'rows.csv'), `后勤事项登记,,,\n${widened}`);
  expect(changesIn(await app.add('rows.csv'))).toEqual({});
  expect((await app.standing()).classes).toEqual(expected.classes);
  expect(await app.call('documents.removed')).toContainEqual(expect.objectContaining({ row: 5 }));
});

it('undoes its filing', async () => {
  const app = await openCopy();
  const [{ id: filingId }] = (await app.overview()).filings;
  expect(await app.run('filings.undo', { filingId })).toMatchObject({ outcome: { restored: 2 } });
  await app.idle();
  expect(filesIn(join(app.root, 'archive'))).toEqual({});
  expect(await app.inBatch('filed')).toEqual([]);
  expect((await app.inBatch('confirmed')).map(({ missing }) => missing)).toEqual([false, false, false]);
});
