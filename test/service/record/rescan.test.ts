import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CONTRACT, fileOf, folderOf, sortedFiles, unsortedFiles } from '../../support/files';
import { AUTO, openService, trained, withSorted } from '../../support/service';

const FILES = { 'a/1.txt': 'one', 'a/2.txt': 'two', 'b/3.txt': 'three', 'c/4.txt': 'four' };
const NOTHING = { added: 0, changed: 0, moved: 0, returned: 0, missing: 0, dropped: 0 };

async function sorted() {
  const app = await withSorted(FILES);
  const at = (name) => join(app.path, name);
  const label = async (name, to) => app.call('documents.label', { ids: [await app.idOf(name)], name: to });
  return { ...app, at, label, move: (from, to) => fs.renameSync(at(from), at(to)) };
}

describe('a rescan', () => {
  it('reads only what has changed', async () => {
    const app = await sorted();
    fs.utimesSync(app.at('a/1.txt'), 1000, 1000);
    expect(await app.rescan()).toEqual(NOTHING);
    // The same size and time: had it been read, its new text would show.
    fs.writeFileSync(app.at('a/1.txt'), 'ONE');
    fs.utimesSync(app.at('a/1.txt'), 1000, 1000);
    fs.writeFileSync(app.at('a/2.txt'), 'two, changed');
    fs.writeFileSync(app.at('b/5.txt'), 'five');
    expect(await app.rescan()).toEqual({ ...NOTHING, added: 1, changed: 1 });
    expect((await app.list({ in: 'library' })).map(({ excerpt }) => excerpt)).toEqual([
      'one',
      'two, changed',
      'three',
      'four',
      'five',
    ]);
  });

  it('follows a label through renaming, swapping, editing and copying', async () => {
    const app = await sorted();
    await app.label('1.txt', 'x');
    app.move('a/1.txt', 'a/swap');
    app.move('a/2.txt', 'a/1.txt');
    app.move('a/swap', 'a/2.txt');
    expect(await app.rescan()).toEqual({ ...NOTHING, moved: 2 });
    expect(await app.labels()).toMatchObject({ '1.txt': 'a', '2.txt': 'x' });
    fs.writeFileSync(app.at('a/2.txt'), 'one, edited');
    await app.rescan();
    fs.copyFileSync(app.at('a/2.txt'), app.at('a/copy.txt'));
    await app.rescan();
    app.move('a', 'renamed');
    await app.rescan();
    expect(await app.labels()).toEqual({
      '1.txt': 'renamed',
      '2.txt': 'x',
      'copy.txt': 'x',
      '3.txt': 'b',
      '4.txt': 'c',
    });
  });

  it('takes a move to another class folder as a new label', async () => {
    const app = await sorted();
    await app.label('1.txt', 'x');
    app.move('a/1.txt', 'b/1.txt');
    await app.rescan();
    expect(await app.labels({ sort: 'name' })).toEqual({
      '1.txt': 'b',
      '2.txt': 'a',
      '3.txt': 'b',
      '4.txt': 'c',
    });
  });

  it('follows a file from one source to another', async () => {
    const app = await sorted();
    const other = folderOf({ 'a/9.txt': 'nine' });
    await app.label('1.txt', 'x');
    fs.renameSync(app.at('a/1.txt'), join(other, 'a/far.txt'));
    await app.rescan();
    await app.run('library.add', { path: other });
    expect(await app.labels({ status: 'missing' })).toEqual({});
    expect(await app.labels()).toMatchObject({ 'far.txt': 'x' });
  });

  it('keeps renamed, merged and deleted classes so', async () => {
    const app = await sorted();
    await app.call('classes.rename', { classId: await app.classId('a'), name: 'A2' });
    await app.call('classes.merge', { classId: await app.classId('b'), intoId: await app.classId('A2') });
    await app.call('classes.delete', { classId: await app.classId('c') });
    for (const folder of 'abc') fs.writeFileSync(app.at(`${folder}/${folder}.txt`), `new in ${folder}`);
    await app.rescan();
    expect((await app.overview()).classes).toMatchObject([{ name: 'A2', documents: 5 }]);
    expect(await app.labels({ status: 'unlabelled' })).toEqual({ '4.txt': null, 'c.txt': null });
  });

  it('marks a missing file without forgetting it, until it comes back', async () => {
    const app = await sorted();
    await app.label('4.txt', 'x');
    const away = join(folderOf(), 'c');
    fs.renameSync(app.at('c'), away);
    expect(await app.rescan()).toEqual({ ...NOTHING, missing: 1 });
    expect(await app.rescan()).toEqual(NOTHING);
    expect(await app.list({ in: 'library', status: 'missing' })).toMatchObject([
      { label: 'x', excerpt: 'four' },
    ]);
    fs.renameSync(away, app.at('c'));
    await app.rescan();
    expect(await app.labels({ status: 'missing' })).toEqual({});
  });

  it('keeps decisions on a table’s rows when rows are inserted, and heeds an edited cell', async () => {
    const app = openService();
    const path = fileOf('rows.csv', 'label,text\na,one\na,two\nb,three\nb,gone\n');
    await app.run('library.add', { path });
    const [one, two] = await app.list({ in: 'library' });
    await app.call('documents.label', { ids: [one.id], name: 'x' });
    await app.call('documents.remove', { ids: [two.id] });
    fs.writeFileSync(path, 'label,text\nb,zero\na,one\na,two\nc,three\n');
    await app.run('library.add', { path });
    const rows = await app.list({ in: 'library', sort: 'name' });
    expect(rows.map(({ row, excerpt, label }) => `${row} ${excerpt} ${label}`)).toEqual([
      '2 zero b',
      '3 one x',
      '5 three c',
    ]);
  });
});

it('takes an unplugged folder as offline, and relinks it', async () => {
  const app = await sorted();
  await app.label('1.txt', 'x');
  const [labels, elsewhere] = [await app.labels(), join(folderOf(), 'drive')];
  fs.renameSync(app.path, elsewhere);
  for (const isMountPoint of [false, true]) {
    if (isMountPoint) fs.mkdirSync(app.path);
    expect(await app.run('library.add', { path: app.path })).toMatchObject({ failure: { code: 'offline' } });
    expect(await app.overview()).toMatchObject({ sources: [{ offline: true }], counts: { missing: 0 } });
  }
  await expect(
    app.call('library.relink', { sourceId: 1, path: folderOf({ 'z/z.txt': 'z' }) }),
  ).rejects.toThrow(/not hold most of the documents/);
  expect(await app.run('library.relink', { sourceId: 1, path: elsewhere })).toMatchObject({
    outcome: NOTHING,
  });
  expect((await app.overview()).sources).toMatchObject([{ path: elsewhere, offline: false }]);
  expect(await app.labels()).toEqual(labels);
});

describe('a batch', () => {
  const inBatch = (status) => ({ in: 'batch', batchId: 2, status });

  it('is reviewed with what fits no class last, and its confirmed labels stay in the library for good', async () => {
    const app = await trained();
    await app.call('library.setPrecision', { percent: 99 });
    await app.run('batches.classify', { path: folderOf(unsortedFiles()) });
    const unsure = await app.list(inBatch('unsure'));
    const familiar = unsure.filter((row) => row.familiar);
    expect(familiar.length).toBeGreaterThan(2);
    expect([unsure.slice(0, familiar.length), unsure.at(-1).familiar]).toEqual([familiar, false]);
    expect(familiar[0].confidence).toBeLessThan(familiar.at(-1).confidence);

    await app.call('documents.confirm', { ids: [unsure[0].id] });
    await app.call('documents.label', { ids: [unsure[1].id], name: '新类别' });
    expect(await app.overview()).toMatchObject({
      examples: 146,
      newLabels: 2,
      batches: [{ counts: { confirmed: 2 } }],
    });
    await app.call('library.remove', { sourceId: 2 });
    expect(await app.labels({ status: 'confirmed' })).toEqual({
      [unsure[0].name]: unsure[0].predicted,
      [unsure[1].name]: '新类别',
    });
    await app.run('models.train', AUTO);
    expect(await app.overview()).toMatchObject({
      newLabels: 0,
      batches: [],
      models: [{ documents: 146, classes: 7 }, {}],
    });
  });

  it('of chosen files has those alone, and takes other text under a used name as new', async () => {
    const app = await trained();
    const folder = folderOf({ 'scan.txt': CONTRACT, 'other.txt': 'x' });
    await app.run('batches.classifyFiles', { paths: [join(folder, 'scan.txt')] });
    await app.call('documents.label', { ids: [await app.idOf('scan.txt', inBatch('sure'))], name: '人事' });
    fs.writeFileSync(join(folder, 'scan.txt'), Object.values(sortedFiles(1, 2))[0]);
    await app.run('batches.classify', { path: folder });
    expect((await app.overview()).batches).toMatchObject([
      { documents: 2, counts: { sure: 1, confirmed: 1 } },
    ]);
  });
});
