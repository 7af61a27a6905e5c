// What a person did in the app outlasts what they then do on the disk, and the app says truly what happened.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fileOf, folderOf, sortedFiles } from '../../support/files';
import { changesIn, TEXTS } from '../../support/record';
import { openService, trained, withSorted } from '../../support/service';

const filesOf = (folders) =>
  Object.fromEntries(
    folders.flatMap((name, k) => [0, 1].map((n) => [`${name}/${2 * k + n}.txt`, TEXTS[2 * k + n]])),
  );
const classesOf = async (app) =>
  Object.fromEntries(
    (await app.overview()).classes.map(({ name, documents }) => [name.replaceAll('\x1f', '/'), documents]),
  );
function move(root, from, to) {
  fs.mkdirSync(dirname(join(root, to)), { recursive: true });
  fs.renameSync(join(root, from), join(root, to));
}

describe('a renamed folder', () => {
  const EDITS = {
    merged: async (app) =>
      app.call('classes.merge', { classId: await app.classId('a'), intoId: await app.classId('b') }),
    'merged into': async (app) =>
      app.call('classes.merge', { classId: await app.classId('b'), intoId: await app.classId('a') }),
    deleted: async (app) => app.call('classes.delete', { classId: await app.classId('a') }),
    moved: (app) => app.call('classes.move', { from: ['a'], to: ['p', 'a'] }),
    renamed: async (app) => app.call('classes.rename', { classId: await app.classId('a'), name: '甲' }),
  };

  it.each([
    ['merged', { b: 5, c: 2 }],
    ['merged into', { y: 5, c: 2 }],
    ['deleted', { b: 2, c: 2 }],
    ['moved', { 'p/y': 3, b: 2, c: 2 }],
    ['renamed', { 甲: 3, b: 2, c: 2 }],
  ])('keeps a class that was %s, and that edit can still be undone', async (edit, classes) => {
    const app = await withSorted(filesOf(['a', 'b', 'c']));
    await EDITS[edit](app);
    await app.call('documents.confirm', { ids: [await app.idOf('4.txt')] });
    for (const [from, to] of ['ax', 'xy']) {
      move(app.path, from, to);
      await app.rescan();
    }
    fs.writeFileSync(join(app.path, 'y/new.txt'), TEXTS[9]);
    await app.rescan();
    expect(await classesOf(app)).toEqual(classes);
    await app.call('library.undo');
    expect(await classesOf(app)).toEqual(classes);
    expect(await app.call('library.undo')).toBe(true);
    await app.rescan();
    const { b, c, ...own } = await classesOf(app);
    expect([b, c, Object.values(own)]).toEqual([2, 2, [3]]);
  });

  it('lets a renaming be undone after the folder has taken the new name', async () => {
    const app = await withSorted(filesOf(['a', 'b']));
    await EDITS.renamed(app);
    move(app.path, 'a', '甲');
    await app.rescan();
    expect(await app.call('library.undo')).toBe(true);
    expect(await classesOf(app)).toEqual({ a: 2, b: 2 });
  });
});

describe('class folders under a new parent', () => {
  it('stay apart, then and afterwards', async () => {
    const app = await withSorted(filesOf(['a', 'b/旧', 'c']));
    await app.call('documents.confirm', { ids: [await app.idOf('0.txt')] });
    for (const name of 'ab') move(app.path, name, `p/${name}`);
    await app.rescan();
    expect(await classesOf(app)).toEqual({ 'p/a': 2, 'p/b': 2, c: 2 });
    expect(changesIn(await app.rescan())).toEqual({});
    move(app.path, 'p', 'q');
    move(app.path, 'c', '2023/c');
    await app.rescan();
    expect(await classesOf(app)).toEqual({ 'q/a': 2, 'q/b': 2, c: 2 });
  });

  it('stay whole where their subfolders were no classes', async () => {
    const app = await withSorted(filesOf(['a/旧', 'a/新', 'b']), { classLevel: 'all', stopAt: [['a']] });
    move(app.path, 'a', 'p/x');
    await app.rescan();
    expect(await classesOf(app)).toEqual({ 'p/x': 4, b: 2 });
  });

  it('join a class that was there already, and files put into subfolders keep theirs', async () => {
    const app = await withSorted(filesOf(['a', 'b', 'c']));
    move(app.path, 'a', 'b/a');
    for (const n of [4, 5]) move(app.path, `c/${n}.txt`, `c/旧/${n}.txt`);
    await app.rescan();
    expect(await classesOf(app)).toEqual({ b: 4, c: 2 });
  });
});

describe('a rescan that would change much', () => {
  const everything = async (app) => [await classesOf(app), await app.list({ in: 'library' })];

  it('says what and changes nothing, until it is confirmed; and it can be undone', async () => {
    const app = await withSorted(sortedFiles(0, 6));
    const [first, second, third] = fs.readdirSync(app.path);
    const before = await everything(app);
    fs.rmSync(join(app.path, first), { recursive: true });
    move(app.path, second, `${third}/${second}`);
    fs.writeFileSync(join(app.path, third, 'new.txt'), '一篇新的文档');
    const { failure, sourceId } = await app.run('library.add', { path: app.path });
    expect(failure).toMatchObject({
      code: 'rescan-held',
      params: { documents: 36, gone: 6, reclassified: 6 },
    });
    expect(await everything(app)).toEqual(before);

    const { outcome } = await app.run('library.confirmRescan', { sourceId });
    expect(changesIn(outcome)).toEqual({ added: 1, moved: 6, missing: 6 });
    await app.idle();
    expect(await app.call('library.undo')).toBe(true);
    expect(await everything(app)).toEqual(before);
    expect((await app.run('library.add', { path: app.path })).failure.code).toBe('rescan-held');

    await app.run('library.confirmRescan', { sourceId });
    fs.rmSync(join(app.path, third, 'new.txt'));
    await app.rescan();
    expect((await app.overview()).lastEdit).toBeNull();
  });

  it('gives back the rows that it dropped, to search too', async () => {
    const lines = Object.entries(sortedFiles(0, 4)).map(
      ([path], n) => `${path.replace('/', ',')} 第${n}号marker${n}`,
    );
    const [app, path] = [openService(), fileOf('t.csv', ['label,text', ...lines].join('\n'))];
    await app.run('library.add', { path });
    await app.idle();
    const before = await everything(app);
    fs.writeFileSync(path, ['label,text', ...lines.slice(0, 8)].join('\n'));
    const { sourceId } = await app.run('library.add', { path });
    expect((await app.run('library.confirmRescan', { sourceId })).outcome.dropped).toBe(16);
    await app.idle();
    await app.call('library.undo');
    await app.idle();
    expect(await everything(app)).toEqual(before);
    expect(await app.list({ in: 'library', search: 'marker23' })).toHaveLength(1);
  });

  it('does not ask about folders that were only renamed', async () => {
    const app = await withSorted(sortedFiles(0, 6));
    fs.readdirSync(app.path).forEach((name, n) => move(app.path, name, `${n} ${name}`));
    expect((await app.rescan()).moved).toBe(36);
  });
});

describe('relinking', () => {
  const findMoved = async (app, path, isBatch = false) =>
    (await app.call('library.findMoved', { path, isBatch }))?.id;

  it('knows a folder by its bytes, not by its names', async () => {
    const app = await withSorted({ ...filesOf(['a', 'b']), 'desktop.ini': '[x]' });
    const moved = folderOf();
    for (const name of 'ab') fs.renameSync(join(app.path, name), join(moved, `0${name}`));
    const namesake = folderOf({ 'a/0.txt': TEXTS[0], 'a/1.txt': 'x', 'b/2.txt': 'y', 'b/3.txt': 'z' });
    expect((await app.overview()).sources[0].offline).toBe(true);
    expect([await findMoved(app, namesake), await findMoved(app, moved)]).toEqual([undefined, 1]);
    await expect(app.call('library.relink', { sourceId: 1, path: namesake })).rejects.toMatchObject({
      failure: { code: 'not-the-source' },
    });
    await app.run('library.relink', { sourceId: 1, path: moved });
    expect(await classesOf(app)).toEqual({ '0a': 2, '0b': 2 });
  });

  it('takes no copy of a folder for the folder', async () => {
    const app = await withSorted(filesOf(['a', 'b']));
    expect(await findMoved(app, folderOf(filesOf(['a', 'b'])))).toBeUndefined();
  });

  it('knows a renamed table by its rows, and not another of its name', async () => {
    const table = 'label,text\na,第一行的文字\nb,第二行的文字\n';
    const [app, path] = [openService(), fileOf('t.csv', table)];
    await app.run('library.add', { path });
    fs.rmSync(path);
    expect(await findMoved(app, fileOf('t.csv', 'label,text\na,别的文字\nb,又是别的\n'))).toBeUndefined();
    expect(await findMoved(app, fileOf('t.csv', 'p,q\n1,2\n'))).toBeUndefined();
    expect(await findMoved(app, fileOf('新.csv', `${table}a,第三行\n`))).toBe(1);
  });
});

describe('what the app says', () => {
  it('keeps a removed document that cannot be brought back, and says so', async () => {
    const app = await withSorted(filesOf(['a', 'b']));
    const ids = [await app.idOf('0.txt')];
    await app.call('documents.remove', { ids });
    fs.rmSync(join(app.path, 'a/0.txt'));
    expect(changesIn((await app.run('documents.restore', { ids })).outcome)).toEqual({ notFound: 1 });
    fs.writeFileSync(join(app.path, 'a/0.txt'), TEXTS[0]);
    expect(changesIn((await app.run('documents.restore', { ids })).outcome)).toEqual({ returned: 1 });
  });

  it('does not claim to undo the renaming of a class that has gone', async () => {
    const app = await withSorted(filesOf(['a', 'b']));
    await app.call('classes.rename', { classId: await app.classId('a'), name: '甲' });
    await app.call('library.remove', { sourceId: 1 });
    expect(await app.call('library.undo')).toBe(false);
  });

  it.skipIf(process.platform === 'win32')('finds no change in a broken link', async () => {
    const app = await withSorted(filesOf(['a', 'b']));
    fs.symlinkSync(join(app.path, 'nowhere'), join(app.path, 'a/link.txt'));
    expect(changesIn(await app.rescan())).toEqual({ added: 1 });
    expect(changesIn(await app.rescan())).toEqual({});
  });

  it('backs up a library that has lost its models, and counts them', async () => {
    const app = await trained(sortedFiles(0, 3));
    fs.rmSync(`${app.libraryPath}.models`, { recursive: true });
    const path = join(folderOf(), 'copy.guileidb');
    expect(await app.run('library.backUp', { path })).toMatchObject({
      state: 'done',
      outcome: { lostModels: 1 },
    });
    await app.call('library.open', { path, create: false });
    expect(await app.overview()).toMatchObject({ models: [], sources: [{ documents: 18 }] });
  });

  it('lists the files that were passed over', async () => {
    const app = await withSorted({ ...filesOf(['a', 'b']), 'a/~$x.docx': 'x', '.hidden/y.txt': 'y' });
    expect(await app.call('library.passedOver', { sourceId: 1 })).toEqual([
      join('.hidden', 'y.txt'),
      join('a', '~$x.docx'),
    ]);
  });
});

it.each([
  ['c', { c: 6 }],
  ['p', { p: 4, c: 2 }],
  [null, { c: 2 }],
])('merges a branch into %s, in one edit', async (into, classes) => {
  const app = await withSorted(filesOf(['p/a', 'p/b', 'c']), { classLevel: 'all' });
  await app.call('classes.mergeBranch', { branch: ['p'], into });
  await app.rescan();
  expect(await classesOf(app)).toEqual(classes);
  await app.call('library.undo');
  expect(await classesOf(app)).toEqual({ 'p/a': 2, 'p/b': 2, c: 2 });
});
