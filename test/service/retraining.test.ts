import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { DocumentPool } from '../../electron/service/workers/document-pool';
import { guilei } from '../support/cli';
import { CLASSES, CONTRACT, folderOf, sortedFiles } from '../support/files';
import { AUTO, trained } from '../support/service';

/** Trains, and returns the texts that were counted and the model's bytes. */
async function retrain(app, input = AUTO) {
  await app.idle();
  const count = vi.spyOn(DocumentPool.prototype, 'count');
  onTestFinished(() => count.mockRestore());
  count.mockClear();
  const before = app.modelFiles();
  expect(await app.run('models.train', input)).toMatchObject({ state: 'done' });
  return {
    counted: count.mock.calls.flatMap(([entries]) => entries.map(({ content }) => content.text)),
    model: readFileSync(app.modelFiles().find((path) => !before.includes(path))),
  };
}

function trainedAfresh(folder, ...options) {
  const out = join(folderOf(), 'model.guilei');
  expect(guilei('train', folder, '--out', out, ...options).status).toBe(0);
  return readFileSync(out);
}

it('counts nothing after 20 corrections, and gives the command line’s model', async () => {
  const files = sortedFiles();
  const app = await trained(files);
  const corrected = folderOf(files);
  for (const path of Object.keys(files).slice(0, 20)) {
    const name = CLASSES.find((label) => !path.startsWith(label));
    await app.call('documents.label', { ids: [await app.idOf(basename(path))], name });
    renameSync(join(corrected, path), join(corrected, name, basename(path)));
  }
  const { counted, model } = await retrain(app);
  expect(counted).toEqual([]);
  expect(model.equals(trainedAfresh(corrected))).toBe(true);
});

it('counts only a new text, and everything under another rule', async () => {
  const files = sortedFiles(0, 6);
  const app = await trained(files);
  writeFileSync(join(app.path, CLASSES[0], 'new.txt'), CONTRACT);
  await app.rescan();
  expect((await retrain(app)).counted).toEqual([CONTRACT]);

  const { counted, model } = await retrain(app, { method: 'knn', options: {} });
  expect(counted).toHaveLength(Object.keys(files).length + 1);
  expect(model.equals(trainedAfresh(app.path, '--method', 'knn'))).toBe(true);

  await app.call('library.setWordLists', { userWords: ['一式两份'], stopWords: [] });
  expect((await retrain(app, { method: 'knn', options: {} })).counted).toEqual(counted);
});
