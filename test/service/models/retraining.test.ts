import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { Library } from '../../../electron/store/database/library';
import { guilei } from '../../support/cli';
import { CLASSES, CONTRACT, folderOf, sortedFiles } from '../../support/files';
import { AUTO, trained } from '../../support/service';

/** Trains, and returns the model's bytes. */
async function retrain(app, input = AUTO) {
  const before = app.modelFiles();
  expect(await app.run('models.train', input)).toMatchObject({ state: 'done' });
  return readFileSync(app.modelFiles().find((path) => !before.includes(path)));
}

/** Blanks the stored texts, so that whatever counts them again gets another result. */
async function blankTexts(app) {
  await app.idle();
  const library = new Library(app.libraryPath);
  library.run("UPDATE contents SET text = ''");
  library.close();
}

function trainedAfresh(folder, ...options) {
  const out = join(folderOf(), 'model.guilei');
  expect(guilei('train', folder, '--out', out, ...options).status).toBe(0);
  return readFileSync(out);
}

it('retrains from stored counts after 20 corrections, and gives the command line’s model', async () => {
  const files = sortedFiles();
  const app = await trained(files);
  const corrected = folderOf(files);
  for (const path of Object.keys(files).slice(0, 20)) {
    const name = CLASSES.find((label) => !path.startsWith(label));
    await app.call('documents.label', { ids: [await app.idOf(basename(path))], name });
    renameSync(join(corrected, path), join(corrected, name, basename(path)));
  }
  await blankTexts(app);
  expect((await retrain(app)).equals(trainedAfresh(corrected))).toBe(true);
});

it('counts a new text, and everything again under another rule', async () => {
  const app = await trained(sortedFiles(0, 6));
  writeFileSync(join(app.path, CLASSES[0], 'new.txt'), CONTRACT);
  await app.rescan();
  expect((await retrain(app)).equals(trainedAfresh(app.path))).toBe(true);

  const knn = { method: 'knn', options: {} };
  expect((await retrain(app, knn)).equals(trainedAfresh(app.path, '--method', 'knn'))).toBe(true);

  await app.call('library.setWordLists', { userWords: ['一式两份'], stopWords: [] });
  const words = join(folderOf({ 'words.txt': '一式两份' }), 'words.txt');
  const afresh = trainedAfresh(app.path, '--method', 'knn', '--user-words', words);
  expect((await retrain(app, knn)).equals(afresh)).toBe(true);
});

it('compares methods on the counts that training stored, and leaves them in place', async () => {
  const app = await trained();
  const compare = async (methods) => {
    const plan = { methods, options: {}, sweep: [], split: { kind: 'thirds' } };
    expect(await app.run('comparison.start', plan)).toMatchObject({ state: 'done' });
    return (await app.call('comparison.latest')).results[0].perClass;
  };
  const before = await compare(['auto']);
  await compare(['rocchio']);
  await blankTexts(app);
  expect(await compare(['auto'])).toEqual(before);
});
