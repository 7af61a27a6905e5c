// A model that learned a label which has since been taken back is stale in that class.
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderOf, sortedFiles } from '../../support/files';
import { flatFiles, TRUTH } from '../../support/groups';
import { AUTO, openService, trained } from '../../support/service';

async function underReview() {
  const app = await trained(sortedFiles(0, 16));
  const inbox = folderOf(flatFiles(sortedFiles(16, 24)));
  const { sourceId: batchId } = await app.run('batches.classify', { path: inbox });
  const sure = (from = app) => from.list({ in: 'batch', batchId, status: 'sure' });
  const sureIn = async (name, from) => (await sure(from)).filter(({ predicted }) => predicted === name);
  async function planned() {
    const { steps, folders } = await app.call('filings.plan', { batchId, into: folderOf() });
    return steps.map(({ folder }) => folders[folder].levels[0]);
  }
  async function update() {
    await app.run('models.train', AUTO);
    await app.run('batches.classify', { path: inbox });
  }
  const [first] = await sure();
  const other = (await sure()).find(({ predicted }) => predicted !== first.predicted).predicted;
  return { ...app, inbox, batchId, sure, sureIn, planned, update, first, other };
}

it('is sure of nothing in the class of an undone label, even after a restart, until it has learned again', async () => {
  const app = await underReview();
  const { call, batchId, first, other, sure, sureIn, planned, update } = app;
  await call('documents.label', { ids: [first.id], name: other });
  await update();
  const before = await sure();
  expect(await sureIn(other)).not.toEqual([]);
  const modelId = (await app.overview()).models[0].id;
  const taught = await call('estimates.accuracy', { modelId });

  await call('library.undo');
  // The document counted as right while it had the label, and now counts as wrong.
  expect(await call('estimates.accuracy', { modelId })).toBeCloseTo(taught - 1 / 48, 6);
  expect(await sure()).toEqual(before.filter(({ predicted }) => predicted !== other));
  expect(await planned()).not.toContain(other);
  expect((await app.overview()).models[0].staleClasses).toEqual([other]);
  const { text } = await call('documents.text', { documentId: first.id });
  expect(await call('explanations.pasted', { text })).toMatchObject({
    labels: [other],
    unsureCause: 'stale',
  });
  const { base64 } = await call('batches.export', { batchId, format: 'csv' });
  expect(Buffer.from(base64, 'base64').toString()).toContain('stale');

  await app.close();
  const next = openService(app.dataFolder);
  expect(await sureIn(other, next)).toEqual([]);
  expect(await next.call('learning.state', { batchId })).toMatchObject({ state: 'due' });
  await next.call('learning.prepare', { batchId });
  await next.call('learning.show');
  expect((await sureIn(other, next)).map(({ name }) => TRUTH[name])).toContain(other);
  expect((await sureIn(other, next)).map(({ id }) => id)).not.toContain(first.id);
});

it('plans no folder for a class that was mistyped and undone, even once its documents have gone', async () => {
  const { call, run, inbox, first, sureIn, planned, update } = await underReview();
  const ids = (await sureIn(first.predicted)).map(({ id }) => id);
  await call('documents.label', { ids, name: '合通' });
  await update();
  expect(await planned()).toContain('合通');
  await call('library.undo');
  expect(await planned()).not.toContain('合通');
  rmSync(join(inbox, first.name));
  await run('batches.classify', { path: inbox });
  expect(await planned()).not.toContain('合通');
  expect((await call('library.overview')).models[0].staleClasses).toEqual(['合通']);
});

it.each([false, true])(
  'plans nothing in a deleted class until that is undone (imported: %s)',
  async (isImported) => {
    const { call, run, overview, inbox, classId, other, planned } = await underReview();
    if (isImported) {
      const path = join(folderOf(), 'shared.guilei');
      await call('models.export', { modelId: (await overview()).models[0].id, path });
      await call('models.import', { path });
      await run('batches.classify', { path: inbox });
    }
    const before = await planned();
    expect(before).toContain(other);
    await call('classes.delete', { classId: await classId(other) });
    expect(await planned()).toEqual(before.filter((label) => label !== other));
    await call('library.undo');
    expect(await planned()).toEqual(before);
  },
);

it('plans no folder for a mistyped name of a class, once the renaming is undone', async () => {
  const { call, classId, other, planned, update } = await underReview();
  await call('classes.rename', { classId: await classId(other), name: '错名' });
  await update();
  expect(await planned()).toContain('错名');
  await call('library.undo');
  expect(await planned()).not.toContain('错名');
});

it('follows a label that is changed on the disk, and changed back', async () => {
  const { path, rescan, other, first, sureIn } = await underReview();
  const from = Object.keys(sortedFiles(0, 1)).find((name) => name.startsWith(other));
  const places = [join(path, from), join(path, from.replace(other, first.predicted))];
  const before = await sureIn(other);
  renameSync(...places);
  await rescan();
  expect(await sureIn(other)).toEqual([]);
  renameSync(...places.toReversed());
  await rescan();
  expect(await sureIn(other)).toEqual(before);
});

it('takes nothing back for a rename, a merge, a removal or a label that no model learned', async () => {
  const { call, overview, list, classId, first, other, sure } = await underReview();
  const before = (await sure()).length;
  await call('documents.label', { ids: [first.id], name: other });
  await call('library.undo');
  await call('classes.rename', { classId: await classId(other), name: '新名' });
  await call('classes.merge', { classId: await classId(first.predicted), intoId: await classId('新名') });
  await call('documents.remove', { ids: [(await list({ in: 'library' }))[0].id] });
  expect(await sure()).toHaveLength(before);
  // The model's word for the renamed class must not fill a new class of that name.
  await call('classes.create', { name: other });
  expect((await overview()).models[0].staleClasses).toEqual([other]);
});
