// An office tree is the library's source, a confirmed inbox is filed into it, and its folders are then renamed.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CONTRACT, folderOf, sortedFiles } from '../../support/files';
import { changesIn, LINE, shown, TEXTS } from '../../support/record';
import { AUTO, openService, withSorted } from '../../support/service';

const classesOf = async (app) =>
  Object.fromEntries(
    (await app.overview()).classes.map(({ name, documents }) => [name.replaceAll('\x1f', '/'), documents]),
  );

it('renames the classes under a renamed folder, for confirmed documents, the model and filing', async () => {
  const files = Object.entries(sortedFiles()).map(([name, text]) => [`法务/${name}`, text]);
  const [app, tree] = [openService(), folderOf(Object.fromEntries(files))];
  const inbox = folderOf({ '2025-03-10 a.txt': `${CONTRACT}编号1` });
  await app.run('library.add', { path: tree, choice: { classLevel: 'all' } });
  await app.run('models.train', AUTO);
  await app.run('batches.classify', { path: inbox });
  const batchId = (await app.overview()).batches.find(({ path }) => path === inbox).id;
  const plan = () => app.call('filings.plan', { batchId, into: tree });
  const ids = [await app.idOf('2025-03-10 a.txt', { in: 'batch', batchId })];
  await app.call('documents.label', { ids, name: '法务/合同协议' });
  await app.run('filings.apply', { planId: (await plan()).planId, move: true });
  await app.idle();
  const before = await classesOf(app);

  for (const [from, to] of [
    ['法务', '法律事务'],
    ['法律事务', '法务'],
    ['法务', '法规'],
  ]) {
    fs.renameSync(join(tree, from), join(tree, to));
    const { outcome } = await app.run('library.add', { path: tree });
    expect(outcome.renamed).toContainEqual({ from: `${from}/合同协议`, to: `${to}/合同协议` });
    await app.idle();
    const renamed = Object.entries(before).map(([name, size]) => [name.replace('法务', to), size]);
    expect(await classesOf(app)).toEqual(Object.fromEntries(renamed));
    expect((await app.overview()).counts.missing).toBe(0);
  }

  fs.writeFileSync(join(inbox, 'b.txt'), `${CONTRACT}编号2`);
  await app.run('batches.classify', { path: inbox });
  expect((await plan()).steps.map(({ to }) => to)).toEqual(['法规/合同协议/b.txt']);
});

it.each([
  ['are parted', { 'a/1.txt': 'x/1.txt', 'a/2.txt': 'y/2.txt' }, { a: 1, b: 1, x: 1, y: 1 }],
  ['join another class', { 'a/1.txt': 'b/1.txt', 'a/2.txt': 'b/2.txt' }, { a: 1, b: 3 }],
])('renames no class whose files %s', async (_, moves, classes) => {
  const app = await withSorted({ 'a/1.txt': 'one', 'a/2.txt': 'two', 'b/3.txt': 'three', '4.txt': 'four' });
  await app.call('documents.label', { ids: [await app.idOf('4.txt')], name: 'a' });
  for (const [from, to] of Object.entries(moves)) {
    fs.mkdirSync(join(app.path, to, '..'), { recursive: true });
    fs.renameSync(join(app.path, from), join(app.path, to));
  }
  fs.rmdirSync(join(app.path, 'a'));
  await app.rescan();
  expect(await classesOf(app)).toEqual(classes);
});

it('follows a file that was edited in a folder that was renamed, and no other that has taken its name', async () => {
  const files = Object.fromEntries(TEXTS.slice(0, 5).map((text, n) => [`a/${n}.txt`, text]));
  const app = await withSorted({ ...files, 'b/5.txt': TEXTS[5] });
  await app.call('documents.label', { ids: [await app.idOf('0.txt'), await app.idOf('1.txt')], name: 'b' });
  fs.renameSync(join(app.path, 'a'), join(app.path, 'x'));
  fs.appendFileSync(join(app.path, 'x/0.txt'), LINE);
  fs.writeFileSync(join(app.path, 'x/1.txt'), TEXTS[8]);
  expect(changesIn(await app.rescan())).toEqual({
    moved: 4,
    added: 1,
    missing: 1,
    renamed: [{ from: 'a', to: 'x' }],
  });
  const rows = (await app.list({ in: 'library' })).filter(({ name }) => name < '2');
  expect(rows.map(shown).sort()).toEqual(['0.txt b confirmed', '1.txt b confirmed missing', '1.txt x']);
});
