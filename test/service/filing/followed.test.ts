// People rename, move, edit and delete filed files and their folders. The library, the batch, the next filing, the
// register and the undo must all tell the same story afterwards.
import fs from 'node:fs';
import { basename, join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { readRegister } from '../../../electron/service/filing/register';
import { CONTRACT, filesIn, folderOf, sortedFiles } from '../../support/files';
import { LINE } from '../../support/record';
import { openService, trained } from '../../support/service';

const TEXTS = Object.values(sortedFiles(0, 2));
const NAMES = { 医药: ['m1', 'm2', 'm3'], 体育: ['renamed', 'edited', 'moved', 'deleted'], 交通: ['t1'] };
const PILE = Object.fromEntries(
  Object.values(NAMES)
    .flat()
    .map((name, i) => [`${name}.txt`, TEXTS[i]]),
);

/** The steps of a day's work on an inbox and a target, in a library that can be closed and opened again. */
async function officeOf(first, files, into) {
  const inbox = folderOf(files);
  await first.run('batches.classify', { path: inbox });
  const batchId = (await first.overview()).batches.find(({ path }) => path === inbox).id;
  const office = {
    app: first,
    inbox,
    into,
    inBatch: (status) => office.app.list({ in: 'batch', batchId, status }),
    batch: async () => (await office.app.overview()).batches.find(({ id }) => id === batchId),
    plan: () => office.app.call('filings.plan', { batchId, into }),
    move: (from, to) => fs.renameSync(join(into, from), join(into, to)),
    async label(names, name) {
      const ids = await Promise.all(
        names.map((name) => office.app.idOf(`${name}.txt`, { in: 'batch', batchId })),
      );
      await office.app.call('documents.label', { ids, name });
    },
    async job(name, input) {
      const job = await office.app.run(name, input);
      expect(job).toMatchObject({ state: 'done' });
      await office.app.idle();
      return job.outcome;
    },
    file: async (move) => office.job('filings.apply', { planId: (await office.plan()).planId, move }),
    async restart() {
      await office.app.close();
      office.app = openService(first.dataFolder);
    },
    rescan: () => office.job('library.add', { path: into }),
    async register() {
      const filingId = (await office.app.overview()).filings.at(-1).id;
      const { base64 } = await office.app.call('filings.register', { filingId, format: 'csv' });
      const { data } = Papa.parse(Buffer.from(base64, 'base64').toString(), {
        header: true,
        skipEmptyLines: true,
      });
      return Object.fromEntries(data.map((row) => [row['File name'], `${row.Class}, ${row['Decided by']}`]));
    },
  };
  return office;
}

/** A library with no documents, whose model has other classes than the pile gets. */
let modelPath;
async function withModel() {
  if (!modelPath) {
    const other = await trained();
    modelPath = join(folderOf(), 'model.guilei');
    await other.call('models.export', { modelId: (await other.overview()).models[0].id, path: modelPath });
  }
  const app = openService();
  await app.call('models.import', { path: modelPath });
  return app;
}

describe('a pile that was named and moved into a folder', () => {
  async function nextDay(into) {
    const office = await officeOf(await withModel(), PILE, into);
    for (const [name, files] of Object.entries(NAMES)) await office.label(files, name);
    await office.file(true);
    office.move('医药', '卫生');
    office.move('体育/renamed.txt', '体育/other.txt');
    office.move('体育/moved.txt', '交通/moved.txt');
    fs.appendFileSync(join(into, '体育/edited.txt'), LINE);
    fs.rmSync(join(into, '体育/deleted.txt'));
    await office.restart();
    return office;
  }
  const LABELS = {
    ...{ 'm1.txt': '卫生', 'm2.txt': '卫生', 'm3.txt': '卫生', 't1.txt': '交通', 'moved.txt': '交通' },
    ...{ 'other.txt': '体育', 'edited.txt': '体育', 'deleted.txt': '体育' },
  };
  async function expectFollowed({ app }) {
    const { documents, classes } = await app.overview();
    expect([documents, classes.map(({ name }) => name)]).toEqual([8, ['交通', '体育', '卫生']]);
    expect(await app.labels()).toEqual(LABELS);
    expect(await app.labels({ status: 'missing' })).toEqual({ 'deleted.txt': '体育' });
  }
  async function nextStep(office, name) {
    fs.writeFileSync(join(office.inbox, 'new.txt'), CONTRACT);
    await office.job('batches.classify', { path: office.inbox });
    await office.label(['new'], name);
    return (await office.plan()).steps.map(({ to }) => to);
  }

  it.each([
    ['is new, and so joins the library', () => join(folderOf(), '已归档'), 1],
    ['has other things in it, and is added later', () => folderOf({ 'empty/': '' }), 0],
  ])('follows its files if that %s', async (_, target, sources) => {
    const office = await nextDay(target());
    expect((await office.app.overview()).sources).toHaveLength(sources);
    if (!sources) fs.rmdirSync(join(office.into, 'empty'));
    expect(await office.rescan()).toMatchObject({ renamed: [{ from: '医药', to: '卫生' }], missing: 1 });
    await expectFollowed(office);
    expect(await office.batch()).toMatchObject({ ready: 0, untraced: 0, counts: { filed: 6, confirmed: 0 } });
    expect(await nextStep(office, '卫生')).toEqual(['卫生/new.txt']);
    fs.rmSync(join(office.inbox, 'new.txt'));
    await office.job('batches.classify', { path: office.inbox });
    await office.app.call('documents.remove', { ids: [await office.app.idOf('new.txt')] });

    const filingId = (await office.app.overview()).filings[0].id;
    expect(await office.job('filings.undo', { filingId })).toEqual({ restored: 4, skipped: 4 });
    await expectFollowed(office);
    expect((await office.inBatch('confirmed')).map(({ name, label }) => `${name} ${label}`).sort()).toEqual([
      ...['m1.txt 卫生', 'm2.txt 卫生', 'm3.txt 卫生', 't1.txt 交通'],
    ]);
  });

  it('finds its files, and a class’s renamed folder, though that is never added', async () => {
    const office = await nextDay(folderOf({ 'notes.txt': '' }));
    await office.app.call('filings.refresh');
    expect(await office.app.labels({ status: 'missing' })).toEqual({
      'edited.txt': '体育',
      'deleted.txt': '体育',
    });
    const documentId = await office.app.idOf('m1.txt');
    expect((await office.app.call('documents.text', { documentId })).filedTo).toBe(
      join(office.into, '卫生/m1.txt'),
    );
    expect(await nextStep(office, '医药')).toEqual(['卫生/new.txt']);
  });

  it('is as before once the whole filing is undone', async () => {
    const office = await officeOf(await withModel(), PILE, folderOf());
    await office.label(Object.values(NAMES).flat(), '医药');
    await office.file(true);
    await office.job('filings.undo', { filingId: (await office.app.overview()).filings[0].id });
    await office.rescan();
    expect(await office.app.overview()).toMatchObject({ documents: 8, counts: { missing: 0 } });
    expect(filesIn(office.inbox)).toEqual(PILE);
  });
});

it.each([false, true])(
  'keeps copies filed through changes in the tree (confirmed: %s)',
  async (isConfirmed) => {
    const app = await trained();
    const files = Object.fromEntries(
      ['a', 'b', 'c'].map((name) => [`${name}.txt`, `${CONTRACT}编号${name}`]),
    );
    const office = await officeOf(app, files, app.path);
    if (isConfirmed) await office.label(['a', 'b', 'c'], '合同协议');
    await office.file(false);
    office.move('合同协议/b.txt', '合同协议/b2.txt');
    office.move('合同协议/c.txt', '技术支持/c.txt');
    office.move('合同协议', '合同');
    await office.restart();
    expect(await office.rescan()).toMatchObject({ renamed: [{ from: '合同协议', to: '合同' }] });
    fs.writeFileSync(join(office.inbox, 'd.txt'), `${CONTRACT}编号d`);
    await office.job('batches.classify', { path: office.inbox });

    const shown = async () =>
      Object.fromEntries(
        (await office.inBatch('filed')).map(({ name, label, filedAs }) => [name, [label, filedAs]]),
      );
    const own = [isConfirmed ? '合同' : null, '合同'];
    expect(await shown()).toEqual({ 'a.txt': own, 'b.txt': own, 'c.txt': ['技术支持', '技术支持'] });
    expect([(await office.batch()).ready, (await office.plan()).steps.map(({ to }) => to)]).toEqual([
      1,
      ['合同/d.txt'],
    ]);
    const by = isConfirmed ? 'A person' : 'The model';
    expect(await office.register()).toEqual({
      'a.txt': `合同, ${by}`,
      'b2.txt': `合同, ${by}`,
      'c.txt': '技术支持, A person',
    });

    // Corrected in the app, it goes from where it lies now.
    await office.label(['c'], '合同');
    expect((await office.batch()).ready).toBe(2);
    await office.file(true);
    expect(filesIn(office.inbox)).toEqual({});
    expect(
      Object.keys(filesIn(office.into))
        .filter((path) => /\/[a-d]2?\.txt$/.test(path))
        .sort(),
    ).toEqual(['a', 'b2', 'c', 'd'].map((name) => `合同/${name}.txt`));
    expect(await office.batch()).toMatchObject({ ready: 0, counts: { filed: 4 } });
    const { rows } = await readRegister(office.into);
    expect(rows.map(({ from, label, move }) => [basename(from), label, move]).sort()).toEqual(
      ['a', 'b', 'c', 'd'].map((name) => [`${name}.txt`, '合同', true]),
    );
  },
);

it('keeps the text of a scan that is filed, without reading it again', async () => {
  const app = await trained();
  const scan = fs.readFileSync(new URL('../../fixtures/scan.jpg', import.meta.url));
  const office = await officeOf(app, { 'scan.jpg': scan }, app.path);
  await office.job('batches.classify', { path: office.inbox });
  await app.readScans();
  await app.call('documents.label', { ids: (await office.inBatch()).map(({ id }) => id), name: '合同协议' });
  const { examples } = await app.overview();
  await office.file(false);
  await office.restart();
  await office.rescan();
  expect(await office.app.overview()).toMatchObject({
    examples,
    documents: examples,
    counts: { unreadable: 0 },
  });
});

it('says where a copy lies that an undo leaves in a renamed folder', async () => {
  const office = await officeOf(await withModel(), PILE, join(folderOf(), '档案'));
  await office.label(NAMES.医药, '医药');
  await office.file(false);
  office.move('医药', '卫生');
  fs.rmSync(join(office.inbox, 'm2.txt'));
  await office.job('filings.undo', { filingId: (await office.app.overview()).filings[0].id });
  await office.restart();
  expect((await office.app.overview()).filings[0].kept).toEqual([
    { path: join(office.into, '卫生/m2.txt'), reason: 'only-copy' },
  ]);
});
