import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderOf } from '../../support/files';
import { flatFiles, TRUTH, withGroups } from '../../support/groups';
import { AUTO, openService } from '../../support/service';

/** Every group is named, and a first model has been learned from that. */
async function underReview() {
  const app = await withGroups();
  const { batchId, call, list } = app;
  for (const group of await app.groups()) await app.nameGroup(group);
  await app.learn();
  const open = async () => (await list({ in: 'batch', batchId })).filter(({ label }) => !label);
  const label = ({ id, name }) => call('documents.label', { ids: [id], name: TRUTH[name] });
  const decide = async (count) => {
    for (const row of (await open()).slice(0, count)) await label(row);
  };
  const state = async () => (await call('learning.state', { batchId })).state;
  const prepare = () => call('learning.prepare', { batchId });
  const shownModel = async () => (await app.overview()).batches[0].modelId;
  return { ...app, open, label, decide, state, prepare, shownModel };
}

test('a model is learned unseen after a few decisions, shown with the next, and replaces the one before', async () => {
  const { call, overview, modelFiles, accuracy, open, decide, state, prepare, shownModel } =
    await underReview();
  expect(await accuracy()).toBeGreaterThan(0.8);
  await decide(4);
  expect(await state()).toBe('idle');
  await decide(1);
  for (let round = 0; round < 3; round++) {
    expect(await state()).toBe('due');
    const [before, rows] = [await overview(), await open()];
    await prepare();
    expect(await state()).toBe('ready');
    expect([(await overview()).models, (await overview()).batches, await open()]).toEqual([
      before.models,
      before.batches,
      rows,
    ]);
    await decide(5);
    expect(await shownModel()).not.toBe(before.batches[0].modelId);
    expect((await overview()).models).toMatchObject([{ id: await shownModel(), active: true }]);
  }
  expect(modelFiles()).toHaveLength(2);

  await call('models.rename', { modelId: await shownModel(), name: '留着' });
  await prepare();
  await call('learning.show');
  expect((await overview()).models.map(({ name }) => name)).toEqual([null, '留着']);
});

test('a label that is taken back is unlearned, and undo reaches past models that have gone', async () => {
  const { call, open, decide, state, prepare, learn } = await underReview();
  const rows = await open();
  await call('documents.remove', { ids: [rows[0].id] });
  for (let round = 0; round < 2; round++) {
    await decide(1);
    await learn();
  }
  expect(await state()).toBe('idle');
  await call('library.undo');
  expect(await state()).toBe('due');
  await prepare();
  await call('library.undo');
  await call('library.undo');
  expect((await call('documents.text', { documentId: rows[0].id })).text).not.toBe('');
});

test('learning gives way to a job and to a library switch', async () => {
  const { call, run, overview, decide, state, prepare, dataFolder } = await underReview();
  await decide(5);
  const learning = prepare();
  expect(await call('jobs.list')).toEqual([]);
  expect(await run('health.check')).toMatchObject({ state: 'done' });
  await learning;
  expect(await state()).toBe('due');

  const again = prepare();
  await call('library.open', { path: join(dataFolder, 'other.guileidb'), create: true });
  await again;
  expect((await overview()).batches).toEqual([]);
});

test('a prepared model outlasts a restart, but not a training by hand', async () => {
  const first = await underReview();
  await first.decide(5);
  await first.prepare();
  await first.close();
  const { call, run, overview } = openService(first.dataFolder);
  const { batchId } = first;
  expect((await call('learning.state', { batchId })).state).toBe('ready');
  await run('models.train', AUTO);
  const { models } = await overview();
  await call('learning.show');
  expect((await overview()).models).toEqual(models);
});

test('an imported model stays for good', async () => {
  const { call, run, decide, state, prepare, shownModel } = await underReview();
  const checked = await shownModel();
  const path = join(folderOf(), 'theirs.guilei');
  await call('models.export', { modelId: checked, path });
  await call('models.import', { path });
  await run('batches.classify', { path: folderOf(flatFiles()) });
  const imported = await shownModel();
  await decide(5);
  await prepare();
  await call('learning.show');
  expect([await state(), (await call('library.overview')).models.find(({ active }) => active).id]).toEqual([
    'imported',
    imported,
  ]);
});

test('a lesson says how many more will be sure, after random answers too', async () => {
  const { call, list, overview, batchId, label, prepare } = await underReview();
  await call('estimates.draw', { batchId });
  for (const row of await list({ in: 'batch', batchId })) if (row.isDrawn) await label(row);
  const sure = async () => (await overview()).batches[0].counts.sure;
  for (const row of (await list({ in: 'batch', batchId, status: 'confirmed' })).slice(-5)) {
    await call('documents.label', { ids: [row.id], name: null });
    await label(row);
  }
  await prepare();
  const [before, { state, lesson }] = [await sure(), await call('learning.state', { batchId })];
  await call('learning.show');
  expect([state, lesson.gained]).toEqual(['ready', (await sure()) - before]);
});

test('the review queue is no run of near copies', async () => {
  const { call, run, list } = await underReview();
  await call('library.setPrecision', { percent: 99 });
  const texts = Object.values(flatFiles());
  // Halves of two classes, so that the model is in doubt; each five times over, with a number added.
  const mixed = [0, 30, 60].map((at) => texts[at].slice(0, 60) + texts[at + 50].slice(0, 60));
  const files = mixed.flatMap((text, k) => [1, 2, 3, 4, 5].map((n) => [`${k}-${n}.txt`, `${text} ${n}`]));
  const { sourceId } = await run('batches.classify', { path: folderOf(Object.fromEntries(files)) });
  const queue = await list({ in: 'batch', batchId: sourceId, status: 'unsure' });
  expect(queue).toHaveLength(15);
  expect(new Set(queue.slice(0, 3).map(({ name }) => name[0])).size).toBe(3);
});

test('there is little left to gain once three models in a row change nothing', async () => {
  const { call, list, batchId, label, learn } = await underReview();
  const [known] = await list({ in: 'batch', batchId, status: 'confirmed' });
  const levels = [];
  for (let round = 0; round < 3; round++) {
    // The same label again teaches nothing.
    await call('documents.label', { ids: [known.id], name: null });
    await label(known);
    await learn();
    levels.push((await call('learning.state', { batchId })).isLevel);
  }
  expect(levels).toEqual([false, false, true]);
});
