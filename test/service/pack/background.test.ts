// The window's side of meaning, with the real language pack and the sample's model-written documents.
import { rmSync } from 'node:fs';
import { expect } from 'vitest';
import { packFolder } from '../../../electron/pack/manifest';
import { LISTED } from '../../support/class-list';
import { folderOf, nameless, sortedFiles } from '../../support/files';
import { englishFiles, withPack } from '../../support/pack';
import { AUTO, openService } from '../../support/service';

function reviewing(app, batchId) {
  const modelId = async () => (await app.overview()).models.find(({ active }) => active).id;
  const prepare = () => app.call('learning.prepare', { batchId });
  return {
    ...app,
    batchId,
    modelId,
    prepare,
    state: () => app.call('learning.state', { batchId }),
    details: async () => app.call('models.details', { modelId: await modelId() }),
    rows: () => app.list({ in: 'batch', batchId, status: 'unsure' }),
    learn: () => prepare().then(() => app.call('learning.show')),
  };
}

async function withBatch(app, files) {
  const path = folderOf(files);
  return { path, ...reviewing(app, (await app.run('batches.classify', { path })).sourceId) };
}

withPack(
  'the terms answer first; meaning follows, gives the reasons, and can be done without',
  async (home) => {
    const service = openService(home);
    await service.run('library.add', { path: folderOf(nameless(sortedFiles(0, 6))) });
    await service.run('models.train', AUTO);
    const app = await withBatch(service, englishFiles(3));
    expect(await app.details()).toMatchObject({ usesPack: false, wantsPack: true });
    expect(await app.state()).toMatchObject({ state: 'due', cause: 'pack', lackingVectors: 54 });
    const [rows, firstId] = [await app.rows(), await app.modelId()];
    await app.learn();
    expect(await app.state()).toMatchObject({ state: 'idle', lesson: { decisions: 0, usesPack: true } });

    const modelId = await app.modelId();
    let [right, near, wordless] = [0, 0, 0];
    for (const { id: documentId, name } of rows) {
      const path = Object.keys(englishFiles(3)).find((path) => path.endsWith(`/${name}`));
      const { byMeaning, explanation } = await app.call('explanations.decision', { modelId, documentId });
      const similar = await app.call('explanations.similar', { modelId, documentId });
      expect([explanation.closeTo, similar.length]).toEqual(['examples', 3]);
      right += path.includes(byMeaning.label);
      near += path.includes(similar[0].label);
      wordless += !explanation.marks.length && !explanation.wordsFor.length;
    }
    expect(Math.min(right, near, wordless)).toBeGreaterThan(0.7 * rows.length);
    const { explanation } = await app.call('explanations.pasted', {
      text: Object.values(sortedFiles(8, 9))[0],
    });
    expect(explanation.wordsFor).not.toEqual([]);

    // A batch that was read under the first model has no vectors, and the estimate does not wait for them.
    await app.call('models.activate', { modelId: firstId });
    await withBatch(service, sortedFiles(10, 20));
    expect(await app.call('estimates.accuracy', { modelId: firstId })).toBeGreaterThan(0);
    expect(await app.call('estimates.accuracy', { modelId })).toBeNull();
    await app.call('models.activate', { modelId });

    rmSync(packFolder(home));
    await expect(
      app.call('explanations.decision', { modelId, documentId: rows[0].id }),
    ).rejects.toMatchObject({
      failure: { code: 'model-needs-pack' },
    });
    await app.run('models.train', AUTO);
    expect(await app.run('batches.classify', { path: app.path })).toMatchObject({ state: 'done' });
    expect(await app.state()).toMatchObject({ state: 'idle' });
  },
);

withPack('vectors give way to decisions, and survive a restart', async (home) => {
  const service = openService(home);
  await service.call('classList.save', { classes: LISTED });
  const texts = Array.from({ length: 300 }, (_, n) => `${LISTED[n % 6].description} ${n}`);
  const app = await withBatch(service, Object.fromEntries(texts.map((text, n) => [`${n}.txt`, text])));
  expect(await app.state()).toMatchObject({ cause: 'list' });
  await app.learn();
  expect(await app.state()).toMatchObject({ cause: 'pack', lackingVectors: 300 });

  const rows = await app.rows();
  const encoding = app.prepare();
  await app.until(async () => (await app.state()).lackingVectors < 300);
  for (const { id, predicted } of rows.slice(0, 5))
    await app.call('documents.label', { ids: [id], name: predicted });
  await encoding;
  expect(await app.state()).toMatchObject({ state: 'due', cause: 'decisions' });
  await app.learn();
  expect(await app.details()).toMatchObject({ usesPack: false, wantsPack: true });
  await app.close();

  const next = reviewing(openService(home), app.batchId);
  expect((await next.state()).lackingVectors).toBeLessThan(200);
  await next.learn();
  expect(await next.state()).toMatchObject({ state: 'idle' });
  expect((await next.details()).wantsPack).toBeUndefined();
});
