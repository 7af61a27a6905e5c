// An office whose inbox lies inside its shared drive.
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { Library } from '../../../electron/store/database/library';
import { guilei } from '../../support/cli';
import { CLASSES, CONTRACT, filesIn, folderOf, sortedFiles } from '../../support/files';
import { AUTO, openService, withSorted } from '../../support/service';

const SORTED = sortedFiles();
const COUNT = Object.keys(SORTED).length;
const driveWith = (inbox) => ({
  ...SORTED,
  [`${inbox}/a.txt`]: `${CONTRACT}一`,
  [`${inbox}/b.txt`]: `${CONTRACT}二`,
});
const classesOf = async (app) => (await app.overview()).classes.map(({ name }) => name).sort();
const batchesOf = async (app) =>
  (await app.overview()).batches.map(({ name, documents }) => [name, documents]);

async function add(app, path, choice) {
  expect(await app.run('library.add', { path, choice })).toMatchObject({ state: 'done' });
  await app.idle();
}

async function fileInbox(app, drive) {
  const { id: batchId, path } = (await app.overview()).batches[0];
  await app.run('batches.classify', { path });
  const { planId, steps } = await app.call('filings.plan', { batchId, into: drive });
  await app.run('filings.apply', { planId, move: true });
  await app.idle();
  return steps.map(({ to }) => to);
}

it('files the inbox into its drive, and goes on the next day under another name', async () => {
  let app = openService();
  const drive = folderOf(driveWith('收件箱'));
  await add(app, drive);
  expect([await classesOf(app), await batchesOf(app)]).toEqual([CLASSES, [['收件箱', 2]]]);
  await app.run('models.train', AUTO);
  expect(await fileInbox(app, drive)).toEqual(['合同协议/a.txt', '合同协议/b.txt']);
  const { id } = (await app.overview()).batches[0];

  await app.close();
  fs.renameSync(join(drive, '收件箱'), join(drive, '新到'));
  fs.writeFileSync(join(drive, '新到/c.txt'), `${CONTRACT}三`);
  app = openService(app.dataFolder);
  await add(app, drive);
  expect((await app.overview()).batches).toMatchObject([{ id, name: '新到', offline: false, ready: 1 }]);
  expect(await fileInbox(app, drive)).toEqual(['合同协议/c.txt']);
  for (const filing of (await app.overview()).filings) await app.run('filings.undo', { filingId: filing.id });
  await app.idle();
  expect(filesIn(drive)).toEqual({ ...driveWith('新到'), '新到/c.txt': `${CONTRACT}三` });
  expect([await classesOf(app), await batchesOf(app)]).toEqual([CLASSES, [['新到', 3]]]);
});

it.each(['before', 'after'])(
  'takes a folder that is classified %s its drive is added for the inbox',
  async (when) => {
    const [app, drive] = [openService(), folderOf(driveWith('合同协议/小王'))];
    if (when === 'after') await add(app, drive, { classLevel: 'all' });
    await app.run('batches.classify', { path: join(drive, '合同协议/小王') });
    if (when === 'before') await add(app, drive, { classLevel: 'all' });
    await app.idle();
    expect([await classesOf(app), await batchesOf(app)]).toEqual([CLASSES, [['小王', 2]]]);
    expect((await app.overview()).counts.missing).toBe(0);
    await app.run('models.train', AUTO);
    expect(await fileInbox(app, drive)).toEqual(['合同协议/a.txt', '合同协议/b.txt']);
  },
);

it('changes a role later, keeps a person’s label in a new inbox, and leaves out one that is removed', async () => {
  const app = await withSorted(driveWith('小王'));
  const give = (role) => add(app, app.path, { roles: [{ path: '小王', role }] });
  await app.call('documents.label', { ids: [await app.idOf('a.txt')], name: '合同协议' });
  await give('inbox');
  expect((await app.overview()).batches).toMatchObject([{ documents: 2, counts: { confirmed: 1 } }]);
  expect([await classesOf(app), (await app.overview()).counts.missing]).toEqual([CLASSES, 0]);
  await give('class');
  expect([await batchesOf(app), (await app.labels())['b.txt']]).toEqual([[], '小王']);
  await give('inbox');
  await app.call('library.remove', { sourceId: (await app.overview()).batches[0].id });
  await add(app, app.path);
  expect([await classesOf(app), await batchesOf(app)]).toEqual([CLASSES, []]);
});

it('forgets a folder that is left out, under any name', async () => {
  const app = await withSorted(driveWith('私人'));
  await add(app, app.path, { roles: [{ path: '私人', role: 'left-out' }] });
  fs.renameSync(join(app.path, '私人'), join(app.path, '个人'));
  await add(app, app.path, {});
  expect(await app.overview()).toMatchObject({ documents: COUNT, counts: { missing: 0 } });
  const { folders } = await app.call('library.preview', { path: app.path, needsLabel: true });
  expect(folders).toContainEqual({ path: '个人', name: '个人', role: 'left-out' });
});

it('takes the inbox along when its drive is relinked', async () => {
  const [app, drive] = [openService(), folderOf(driveWith('收件箱'))];
  await add(app, drive);
  fs.renameSync(drive, `${drive}-2`);
  await app.run('library.relink', { sourceId: (await app.overview()).sources[0].id, path: `${drive}-2` });
  await app.idle();
  expect((await app.overview()).batches).toMatchObject([
    { path: join(`${drive}-2`, '收件箱'), documents: 2 },
  ]);
});

it('keeps the classes of a library from before folders had roles', async () => {
  const folders = ['待整理', '纪要/2022年及以前', '纪要/2023年纪要', '代码/工具'];
  const files = {
    ...Object.fromEntries(folders.map((path) => [`${path}/${basename(path)}.txt`, path])),
    '代码/工具/pom.xml': 'a',
  };
  const first = await withSorted(files, {
    classLevel: 'all',
    roles: folders.map((path) => ({ path, role: 'class' })),
  });
  const labels = await first.labels();
  await first.close();
  const library = new Library(first.libraryPath);
  library.run('UPDATE sources SET roles = NULL');
  library.close();
  const app = openService(first.dataFolder);
  for (let day = 0; day < 2; day++) await add(app, first.path);
  expect([await app.labels(), await classesOf(app)]).toEqual([labels, folders.sort()]);
});

it('files into years that are named with their class, and into a folder of several years', async () => {
  const dated = Object.entries(SORTED).map(([path, text], n) => {
    const [label, name] = path.split('/');
    if (label === '合同协议') return [`${label}/${n % 4 ? '2022年及以前' : '2023年合同'}/${name}`, text];
    return [label === CLASSES[0] ? `${2023 + (n % 2)}年${label}/${name}` : path, text];
  });
  const inbox = {
    '收件箱/2020年a.txt': `${CONTRACT}一`,
    '收件箱/2025年b.txt': `${CONTRACT}二`,
    '收件箱/2025年c.txt': '其他',
  };
  const app = await withSorted({ ...Object.fromEntries(dated), ...inbox }, { classLevel: 'all' });
  await app.idle();
  await app.run('models.train', AUTO);
  const { sourceId: batchId } = await app.run('batches.classify', { path: join(app.path, '收件箱') });
  await app.call('documents.label', {
    ids: [await app.idOf('2025年c.txt', { in: 'batch', batchId })],
    name: CLASSES[0],
  });
  expect(await fileInbox(app, app.path)).toEqual([
    '合同协议/2022年及以前/2020年a.txt',
    '合同协议/2025年合同/2025年b.txt',
    `2025年${CLASSES[0]}/2025年c.txt`,
  ]);
  expect(await classesOf(app)).toEqual(CLASSES);
});

it('does the same by command, and remembers the inbox from its filing', () => {
  const [drive, model] = [
    folderOf({ ...driveWith('小王'), '待归档/': '', '私人/a.txt': '日记' }),
    join(folderOf(), 'm.guilei'),
  ];
  const [inbox, leaveOut] = [join(drive, '小王'), ['--folder', `${join(drive, '私人')}=left-out`, '--json']];
  const train = (...options) => guilei('train', drive, '--out', model, ...leaveOut, ...options).json;
  expect(train('--unsorted', inbox)).toMatchObject({ classes: CLASSES, documents: COUNT, emptyClasses: [] });
  expect(guilei('file', model, inbox, '--into', drive, '--move', '--apply', '--json').lines).toHaveLength(2);
  fs.writeFileSync(join(inbox, 'c.txt'), `${CONTRACT}三`);
  expect(train()).toMatchObject({ classes: CLASSES, documents: COUNT });
  expect(guilei('evaluate', model, drive, ...leaveOut).json).toMatchObject({
    documents: COUNT,
    unknownClasses: [],
  });
  expect(guilei('compare', drive, '--methods', 'rocchio', ...leaveOut).stdout).not.toContain('小王');
  expect(train('--folder', `${inbox}=class`).classes).toContain('小王');
  expect(guilei('train', drive, '--out', model, '--folder', `${inbox}=box`).stderr).toMatch(
    /Choose among class, date/,
  );
});
