// Learning with no review under way: from sorted folders, and from labels that are changed in the library.
import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LISTED } from '../../support/class-list';
import { folderOf, sortedFiles } from '../../support/files';
import { AUTO, openService, withSorted } from '../../support/service';
import { complaints, tableOf } from '../../support/several-labels';

async function learned() {
  const app = await withSorted(sortedFiles(0, 4));
  const state = (isEager = true) => app.call('learning.state', { isEager });
  const learn = () => app.call('learning.prepare', { isEager: true });
  const inUse = async () => (await app.overview()).models.find(({ active }) => active);
  expect(await state(false)).toMatchObject({ state: 'due', cause: 'examples' });
  expect(await learn()).toBe(true);
  return { ...app, state, learn, inUse };
}

test('sorted folders and a label changed in the library are learned, and one model is listed', async () => {
  const { call, run, list, overview, state, learn, inUse } = await learned();
  expect([await inUse(), await state()]).toMatchObject([{ documents: 24 }, { state: 'idle' }]);

  await run('library.add', { path: folderOf(sortedFiles(4, 6)) });
  expect(await state(false)).toMatchObject({ state: 'due', cause: 'examples' });
  await learn();
  const [row] = await list({ in: 'library' });
  await call('documents.label', { ids: [row.id], name: '其他' });
  await learn();
  expect((await overview()).models).toMatchObject([{ active: true, documents: 36, classes: 7 }]);
  expect(await state()).toMatchObject({ state: 'idle' });
});

test('a class list waits for its first documents', async () => {
  const { call, run } = openService();
  await call('classList.save', { classes: LISTED });
  expect(await call('learning.state', {})).toMatchObject({ state: 'idle' });
  const { sourceId: batchId } = await run('batches.classify', { path: folderOf(sortedFiles(0, 1)) });
  expect(await call('learning.state', { batchId })).toMatchObject({ state: 'due', cause: 'list' });
});

test('it says when it has given way to a job', async () => {
  const { call, run } = await withSorted(sortedFiles(0, 4));
  const learning = call('learning.prepare', {});
  await run('library.add', { path: folderOf(sortedFiles(4, 5)) });
  expect([await learning, (await call('learning.state', {})).state]).toEqual([false, 'due']);
});

test('a training by hand keeps the model before it, and going back to that one is not overruled', async () => {
  const { call, run, overview, state, inUse } = await learned();
  const first = await inUse();
  await run('library.add', { path: folderOf(sortedFiles(4, 6)) });
  await run('models.train', AUTO);
  expect((await overview()).models).toHaveLength(2);
  await call('models.activate', { modelId: first.id });
  expect(await state()).toMatchObject({ state: 'idle' });
});

test('a batch is brought up to date without its folder', async () => {
  const { run, overview, inUse } = await learned();
  const path = folderOf(sortedFiles(6, 7));
  const { sourceId: batchId } = await run('batches.classify', { path });
  await run('models.train', AUTO);
  rmSync(path, { recursive: true });
  expect(await run('batches.update', { batchId })).toMatchObject({ state: 'done' });
  const [{ modelId, counts }] = (await overview()).batches;
  expect([modelId, counts.sure + counts.unsure]).toEqual([(await inUse()).id, 6]);
});

test('a model says whether its accuracy is exact match', async () => {
  const app = openService();
  await app.run('library.add', { path: tableOf(complaints(60)) });
  await app.run('models.train', AUTO);
  const { inUse } = await learned();
  expect([(await app.overview()).models[0].hasSeveralLabels, (await inUse()).hasSeveralLabels]).toEqual([
    true,
    false,
  ]);
});
