// Counts and lists are corrected after an edit, and not made afresh. A second service on the same library sees every
// edit as another program's write, so it always makes them afresh.
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createRandom } from '../../../electron/learn/math/random';
import { Library } from '../../../electron/store/database/library';
import { CLASSES, folderOf, sortedFiles } from '../../support/files';
import { AUTO, openService } from '../../support/service';

/** A sorted folder with loose files, and a grouped batch that has copies of its files and has been filed in part. */
async function busyLibrary() {
  const files = Object.entries(sortedFiles());
  const app = openService();
  const sorted = files.filter((_, i) => i % 3).map(([path, text], i) => [i % 8 ? path : `${i}.txt`, text]);
  await app.run('library.add', { path: folderOf(Object.fromEntries(sorted)) });
  await app.run('models.train', AUTO);
  const inbox = files.filter((_, i) => i % 2).map(([, text], i) => [`${i}.${i % 4 ? 'txt' : 'md'}`, text]);
  const path = folderOf({ ...Object.fromEntries(inbox), 'copy.txt': inbox[0][1], 'empty.txt': '' });
  const { sourceId: batchId } = await app.run('batches.classify', { path });
  await app.run('groups.find', { batchId, among: 'unsorted' });
  const ids = await app.call('documents.ids', { query: { in: 'batch', batchId }, from: 0, to: 1000 });
  await app.call('documents.confirm', { ids: ids.slice(0, 20) });
  const { planId, steps } = await app.call('filings.plan', { batchId, into: join(folderOf(), 'filed') });
  await app.run('filings.apply', { planId, move: true, leftOut: steps.slice(15).map((s) => s.documentId) });
  await app.idle();
  return { app, batchId, last: Math.max(...ids) };
}

it('gives the same counts and lists after any edits as it would afresh', async () => {
  const { app, batchId, last } = await busyLibrary();
  const fresh = openService(app.dataFolder);
  const random = createRandom(1);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const some = () => Array.from({ length: pick([1, 1, 6]) }, () => 1 + Math.floor(random() * last));
  const anyClass = async () => pick((await app.overview()).classes).id;
  const name = () => pick([...CLASSES, '新类']);
  const edits = [
    () => app.call('documents.label', { ids: some(), name: pick([name(), name(), null]) }),
    () => app.call('documents.toggle', { ids: some(), name: name() }),
    () => app.call('documents.confirm', { ids: some() }),
    () => app.call('documents.remove', { ids: some() }),
    () => app.call('library.undo'),
    async () => {
      const classId = await anyClass();
      const { name } = (await app.overview()).classes.find(({ id }) => id === classId);
      const forNow = `${name} ${random()}`;
      await app.call('classes.rename', { classId, name: forNow });
      await app.call('documents.label', { ids: some(), name: forNow });
      await app.call('classes.rename', { classId, name });
    },
  ];
  const lists = [
    [{}, { status: 'unsure' }],
    [{ sort: 'name', descending: true }, { status: 'confirmed' }],
    [{ sort: 'class' }, { sort: 'confidence' }],
    [{ status: 'unlabelled' }, { label: CLASSES[0], sort: 'type' }],
  ];
  const look = async ({ call, overview }, [ofLibrary, ofBatch]) => ({
    overview: { ...(await overview()), lastEdit: null, unindexed: 0 },
    facets: (await call('documents.facets', { batchId })).map((facet) => JSON.stringify(facet)).sort(),
    groups: await call('groups.list', { batchId }),
    changes: (await call('evaluations.get', { modelId: 1 })).changes.relabelled,
    library: await call('documents.ids', { query: { in: 'library', ...ofLibrary }, from: 0, to: 1000 }),
    batch: await call('documents.ids', { query: { in: 'batch', batchId, ...ofBatch }, from: 0, to: 1000 }),
  });
  for (const shown of lists) {
    for (let step = 0; step < 15; step++) {
      await pick(edits)();
      expect(await look(app, shown)).toEqual(await look(fresh, shown));
    }
  }
});

it('passes over no whole source for the counts and the list after a label', async () => {
  const { app, batchId, last } = await busyLibrary();
  const look = async () => [await app.overview(), await app.list({ in: 'batch', batchId, status: 'unsure' })];
  const computed = vi.spyOn(Library.prototype, 'noteTablesRead');
  onTestFinished(() => computed.mockRestore());
  await look();
  expect(computed).toHaveBeenCalled();
  computed.mockClear();
  await app.call('documents.label', { ids: [last], name: CLASSES[0] });
  await look();
  expect(computed).not.toHaveBeenCalled();
});
