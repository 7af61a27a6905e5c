import { chmodSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLASSES, CONTRACT, folderOf, sortedFiles } from '../../support/files';
import { AUTO, openService, trained, withSorted } from '../../support/service';

const newLibrary = () => ({ path: join(folderOf(), 'other.guileidb'), create: true });

describe('the sample', () => {
  it('takes none of the person’s own folders, and is come back to only by someone who was in it', async () => {
    const app = openService();
    await app.call('library.openSample', { language: 'en' });
    const sample = await app.overview();
    await app.run('library.add', { path: sample.sources[0].path });
    await app.close();

    const again = openService(app.dataFolder, null);
    expect(await again.overview()).toMatchObject({ isSample: true, recent: [app.libraryPath] });
    const files = sortedFiles(0, 2);
    await again.run('library.add', { path: folderOf(files) });
    const own = { path: app.libraryPath, documents: Object.keys(files).length, recent: [] };
    expect(await again.overview()).toMatchObject(own);
    await again.close();

    const last = openService(app.dataFolder, null);
    expect(await last.overview()).toMatchObject(own);
    await last.call('library.openSample', { language: 'en' });
    expect((await last.overview()).documents).toBe(sample.documents);
  });
});

describe('a backup', () => {
  it.each([
    ['with models', trained],
    ['with none', withSorted],
  ])('%s is left as it is when opened, each time as a new library', async (_, make) => {
    const app = await make(sortedFiles(0, 4));
    const folder = folderOf();
    const path = join(folder, 'backup.guileidb');
    await app.run('library.backUp', { path });
    chmodSync(path, 0o444);
    const [bytes, { classes, models }] = [readFileSync(path), await app.overview()];

    await app.call('library.open', { path, create: false });
    const restored = await app.overview();
    expect(restored).toMatchObject({ classes, models, arrival: { kind: 'restored', path } });
    await app.call('classes.delete', { classId: classes[0].id });
    await app.call('library.open', { path, create: false });
    expect((await app.overview()).classes).toEqual(classes);

    await app.call('library.open', { path: restored.path, create: false });
    expect(await app.overview()).toMatchObject({ path: restored.path, classes: classes.slice(1) });
    await app.close();
    expect([readdirSync(folder), readFileSync(path).equals(bytes)]).toEqual([['backup.guileidb'], true]);
  });
});

describe('the last library', () => {
  it.each([
    ['not-found', (path) => renameSync(path, `${path}.away`)],
    ['not-a-library', (path) => writeFileSync(path, 'damaged '.repeat(100))],
  ])('is named, with the cause %s, when another opens in its place', async (code, spoil) => {
    const app = openService();
    const other = newLibrary();
    await app.call('library.open', other);
    await app.close();
    spoil(other.path);
    expect(await openService(app.dataFolder, null).overview()).toMatchObject({
      path: app.libraryPath,
      recent: [other.path],
      arrival: { kind: 'replaced', path: other.path, failure: { code } },
    });
  });

  it('may be any of many, and the default one stays on the list', async () => {
    const app = openService();
    for (let n = 0; n < 10; n++) await app.call('library.open', newLibrary());
    expect((await app.overview()).recent).toContain(app.libraryPath);
  });
});

describe('switching libraries', () => {
  it('refuses the calls of a page that still shows the old one', async () => {
    const app = await withSorted(sortedFiles(0, 2));
    const classId = (await app.overview()).classes[0].id;
    await app.call('library.open', newLibrary());
    await app.run('library.add', { path: app.path });
    const { classes } = await app.overview();
    expect(await app.service.call('classes.delete', { classId }, app.libraryPath)).toMatchObject({
      failure: { code: 'library-switched' },
    });
    expect(await app.service.call('library.overview', undefined, app.libraryPath)).toMatchObject({
      value: { classes },
    });
  });

  it('lets a call that is under way finish in the library that it began in', async () => {
    const app = await trained(sortedFiles(0, 4));
    const path = join(folderOf(), 'copy.guilei');
    await app.call('models.export', { modelId: (await app.overview()).models[0].id, path });
    await Promise.all([app.call('models.import', { path }), app.call('library.open', newLibrary())]);
    expect((await app.overview()).models).toEqual([]);
    await app.call('library.open', { path: app.libraryPath, create: false });
    expect((await app.overview()).models).toHaveLength(2);
  });
});

it('finds the source that has moved to a path, and no other', async () => {
  const app = await withSorted(sortedFiles(0, 3));
  const find = (path) => app.call('library.findMoved', { path, isBatch: false });
  expect(await find(folderOf(sortedFiles(0, 3)))).toBeNull();
  const moved = join(folderOf(), 'moved');
  renameSync(app.path, moved);
  expect(await find(moved)).toMatchObject({ id: (await app.overview()).sources[0].id, path: app.path });
  expect(await find(folderOf({ 'other/a.txt': CONTRACT }))).toBeNull();
});

it('trains once for a double click, and names a job’s source by its id', async () => {
  const app = await withSorted(sortedFiles(0, 3));
  const [first, second] = await Promise.all([app.run('models.train', AUTO), app.call('models.train', AUTO)]);
  expect(second.id).toBe(first.id);
  const namesakes = [1, 2].map(() => join(folderOf({ 'inbox/a.txt': CONTRACT }), 'inbox'));
  for (const path of [...namesakes, namesakes[0]]) {
    const { sourceId } = await app.run('batches.classify', { path });
    expect((await app.overview()).batches.find(({ id }) => id === sourceId).path).toBe(path);
  }
  expect((await app.overview()).models).toHaveLength(1);
});

it('keeps an imported model in use until the library has as much to learn from, and knows its classes', async () => {
  const maker = await trained(sortedFiles(0, 3));
  const path = join(folderOf(), 'office.guilei');
  await maker.call('models.export', { modelId: (await maker.overview()).models[0].id, path });

  const app = await withSorted({ 'a/1.txt': CONTRACT, 'b/2.txt': 'A short note.' });
  await app.call('models.import', { path });
  const inUse = async () => (await app.overview()).models.find(({ active }) => active);
  await app.run('models.train', AUTO);
  expect((await app.overview()).models).toHaveLength(2);
  expect(await inUse()).toMatchObject({ name: 'office', imported: true });
  expect((await app.call('models.classes', { modelId: (await inUse()).id })).sort()).toEqual(
    CLASSES.toSorted(),
  );

  await app.run('library.add', { path: maker.path });
  await app.run('models.train', AUTO);
  expect(await inUse()).toMatchObject({ imported: false, documents: 20 });
});

it('keeps a library outside the app’s folder whole in its one file, as a share or a syncing program needs', async () => {
  const app = openService();
  const other = newLibrary();
  await app.call('library.open', other);
  await app.call('classes.create', { name: '合同' });
  expect(readdirSync(dirname(other.path))).toEqual(['.other.guileidb.lock', 'other.guileidb']);
  const copy = join(folderOf({ 'copy.guileidb': readFileSync(other.path) }), 'copy.guileidb');
  expect((await openService(folderOf(), copy).overview()).classes).toMatchObject([{ name: '合同' }]);
});
