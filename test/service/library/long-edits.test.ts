// An edit of many documents is made in parts, and a slow count in slices. Neither may show in the result.
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { DOCUMENTS_A_PART } from '../../../electron/service/library/long-edits';
import { Library } from '../../../electron/store/database/library';
import { listFacets } from '../../../electron/store/queries/facets';
import { counting } from '../../../electron/store/queries/kept';
import { tallyShown } from '../../../electron/store/queries/shown';
import { tallyBatch, tallyLibrary } from '../../../electron/store/queries/tallies';
import { folderOf, sortedFiles } from '../../support/files';
import { trained } from '../../support/service';

const ROWS = 4 * DOCUMENTS_A_PART + 1;

/** The last row, which is alone in its part, is a copy of the first. */
async function withRows() {
  const app = await trained();
  const texts = Object.values(sortedFiles()).map((text) => text.replace(/[\s",]/g, '').slice(0, 40));
  const rows = Array.from({ length: ROWS - 1 }, (_, i) => `${texts[i % texts.length]} ${i}`);
  const path = join(folderOf({ 'rows.csv': ['text', ...rows, rows[0]].join('\n') }), 'rows.csv');
  const { sourceId: batchId } = await app.run('batches.classify', { path });
  const ids = await app.call('documents.ids', { query: { in: 'batch', batchId }, from: 0, to: ROWS });
  const state = async () => {
    const { classes, batches, lastEdit } = await app.overview();
    return { classes, lastEdit, counts: batches[0].counts, review: batches[0].review };
  };
  return { app, batchId, ids, state };
}

it('makes each edit of many documents one step, with each counted once', async () => {
  const { app, ids, state } = await withRows();
  const before = await state();
  for (const [name, input, result, confirmed] of [
    ['documents.confirm', {}, ROWS, ROWS],
    ['documents.label', { name: '新类' }, ROWS, ROWS],
    ['documents.toggle', { name: before.classes[0].name }, { isAdded: true, reached: ROWS }, ROWS],
    ['documents.remove', {}, ROWS, 0],
  ]) {
    expect(await app.call(name, { ids, ...input })).toEqual(result);
    expect(await state()).toMatchObject({
      counts: { confirmed, sure: 0, unsure: 0 },
      review: { answers: 0 },
    });
    expect(await app.call('library.undo')).toBe(true);
    expect(await state()).toEqual(before);
  }
});

it('lets the window look during a long edit, and makes other edits wait', async () => {
  const { app, ids, state } = await withRows();
  const before = await state();
  const labelling = app.call('documents.label', { ids, name: '甲' });
  const [seen, undoing] = [state(), app.call('library.undo')];
  const last = app.call('documents.label', { ids: [ids[1]], name: '乙' });
  expect((await seen).counts.confirmed).toBeGreaterThan(0);
  expect((await seen).counts.confirmed).toBeLessThan(ROWS);
  expect(await Promise.all([labelling, undoing, last])).toEqual([ROWS, true, 1]);
  expect((await state()).counts.confirmed).toBe(1);
  await app.call('library.undo');
  expect(await state()).toEqual(before);
});

it('counts in slices what it counts at once, even if the library changes between them', async () => {
  const { app, batchId, ids } = await withRows();
  await app.call('documents.confirm', { ids: ids.filter((id) => id % 7 === 0) });
  await app.close();
  const library = new Library(app.libraryPath);
  onTestFinished(() => library.close());
  const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
  const counts = () => [
    tallyLibrary(library),
    tallyBatch(library, batchId),
    ...[listFacets, tallyShown].map((list) => sorted(list(library, batchId))),
  ];
  const remove = (id) => library.run("UPDATE documents SET state = 'removed' WHERE id = ?", id);

  for (const editAt of [undefined, 2, 10, 24]) {
    remove(ids.pop());
    const steps = counting(library, counts, 300);
    let [step, turns] = [steps.next(), 0];
    for (; !step.done; step = steps.next())
      if (++turns === editAt) library.answers.during([ids[turns]], () => remove(ids[turns]));
    expect(turns).toBeGreaterThanOrEqual(editAt ?? 28);
    // A write that names no documents drops all that was kept.
    library.run('UPDATE preferences SET percent = percent');
    expect(step.value).toEqual(counts());
  }
});
