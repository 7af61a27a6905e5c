// Every file that was read is in the library once, wherever it was added and whoever sorted it.
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLASSES, CONTRACT, filesIn, folderOf, sortedFiles, unsortedFiles } from '../../support/files';
import { AUTO, openService, trained } from '../../support/service';

const binary = (start) => Buffer.concat([Buffer.from(start), Buffer.from([...Array(256).keys()])]);
const UNREADABLE = { '照片.jpg': binary('JFIF'), '安装.exe': binary('MZ'), '旧.pdf': binary('%PDF-') };
const DOWNLOADS = { ...unsortedFiles(), ...UNREADABLE };
const [EXAMPLES, DOWNLOADED] = [Object.keys(sortedFiles()).length, Object.keys(DOWNLOADS).length];

/** A trained library with a classified folder of downloads, in which a person has labelled a text and a program. */
async function withDownloads() {
  const app = await trained();
  const inbox = folderOf(DOWNLOADS);
  await app.run('batches.classify', { path: inbox });
  const batchId = (await app.overview()).batches[0].id;
  const [confirmed] = await app.list({ in: 'batch', batchId, status: 'sure' });
  await app.call('documents.confirm', { ids: [confirmed.id] });
  const program = await app.idOf('安装.exe', { in: 'batch', batchId });
  await app.call('documents.label', { ids: [program], name: '软件' });

  async function file(into, move) {
    const { planId, steps } = await app.call('filings.plan', { batchId, into });
    expect(await app.run('filings.apply', { planId, move })).toMatchObject({ state: 'done' });
    await app.idle();
    return steps;
  }
  async function undo() {
    await app.run('filings.undo', { filingId: (await app.overview()).filings[0].id });
    await app.idle();
  }
  return { ...app, inbox, batchId, confirmed, file, undo };
}

/** The classes' counts, each checked against its list. */
async function countsOf(app) {
  const counts = {};
  for (const { id, name, documents } of (await app.overview()).classes) {
    expect(await app.list({ in: 'library', classId: id })).toHaveLength(documents);
    if (documents) counts[name] = documents;
  }
  return counts;
}

function filesByFolder(...trees) {
  const counts = {};
  for (const path of [...new Set(trees)].flatMap((tree) => Object.keys(filesIn(tree))))
    if (path.includes('/')) counts[dirname(path)] = (counts[dirname(path)] ?? 0) + 1;
  return counts;
}

const TARGETS = {
  'a new folder': () => join(folderOf(), '归档'),
  'a folder outside the library': () => folderOf({ '说明.txt': '请勿删除' }),
  'the sorted folder': (app) => app.path,
};

describe.each(Object.keys(TARGETS))('downloads filed into %s', (target) => {
  it.each(['copy', 'move'])('by %s are there once, found and counted', async (how) => {
    const app = await withDownloads();
    const into = TARGETS[target](app);
    const before = await app.overview();
    expect(before).toMatchObject({ documents: EXAMPLES + DOWNLOADED, examples: EXAMPLES + 1 });
    const steps = await app.file(into, how === 'move');
    expect(steps.length).toBeGreaterThan(5);

    async function check() {
      expect(await app.overview()).toMatchObject({
        documents: before.documents,
        examples: before.examples,
        counts: { filed: steps.length - 2, confirmed: 2, missing: 0 },
      });
      expect(await countsOf(app)).toEqual(filesByFolder(app.path, into));
      for (const name of Object.keys(DOWNLOADS)) {
        const step = steps.find(({ to }) => basename(to) === name);
        const found = await app.list({ in: 'library', search: name });
        const rows = found.filter((row) => row.name === name);
        expect(rows.map((row) => [row.decidedBy, row.label ?? row.filedAs])).toEqual([
          step ? [step.decidedBy, dirname(step.to)] : [null, null],
        ]);
      }
    }
    await check();
    await app.run('batches.classify', { path: app.inbox });
    await app.rescan();
    await app.run('models.train', AUTO);
    expect((await app.overview()).models[0].documents).toBe(before.examples);
    await check();

    await app.undo();
    const { documents, counts, classes, sources } = await app.overview();
    expect(sources.map(({ path }) => path)).toEqual([app.path]);
    expect({ documents, counts, classes }).toEqual({
      documents: before.documents,
      counts: before.counts,
      classes: before.classes,
    });
  });

  it('stay counted when their class is renamed or merged, and when the batch is removed', async () => {
    const app = await withDownloads();
    const into = TARGETS[target](app);
    const steps = await app.file(into, true);
    const { [CLASSES[0]]: first, [CLASSES[1]]: second, ...others } = await countsOf(app);
    const [classId, intoId] = [await app.classId(CLASSES[0]), await app.classId(CLASSES[1])];
    await app.call('classes.merge', { classId, intoId });
    await app.call('classes.rename', { classId: intoId, name: '综合' });
    await app.call('library.remove', { sourceId: app.batchId });
    expect(await countsOf(app)).toEqual({ ...others, 综合: first + second });
    expect((await app.overview()).documents).toBe(EXAMPLES + steps.length);
  });
});

it('counts what an imported model filed, in classes that the library did not have', async () => {
  const teacher = await trained();
  const path = join(folderOf(), 'sample.guilei');
  await teacher.call('models.export', { modelId: (await teacher.overview()).models[0].id, path });
  const app = openService();
  await app.call('models.import', { path });
  await app.run('batches.classify', { path: folderOf(DOWNLOADS) });
  const [batchId, into] = [(await app.overview()).batches[0].id, folderOf({ '说明.txt': '请勿删除' })];
  const { planId } = await app.call('filings.plan', { batchId, into });
  await app.run('filings.apply', { planId, move: true });
  expect(Object.keys(filesByFolder(into))).not.toEqual([]);
  expect(await countsOf(app)).toEqual(filesByFolder(into));
  expect((await app.overview()).examples).toBe(0);
});

it('counts a class’s unreadable files, and not its missing ones, which are still examples', async () => {
  const app = openService();
  const path = folderOf({ '合同/甲.txt': CONTRACT, '合同/乙.txt': '租赁合同', '合同/旧.pdf': '%PDF-\0' });
  await app.run('library.add', { path });
  expect((await app.overview()).classes).toMatchObject([{ documents: 3, examples: 2 }]);
  fs.rmSync(join(path, '合同/乙.txt'));
  await app.run('library.add', { path });
  expect(await countsOf(app)).toEqual({ 合同: 2 });
  expect(await app.overview()).toMatchObject({ examples: 2, counts: { missing: 1 } });
});

it('lists what was moved outside the library as missing, while it is out of reach', async () => {
  const app = await withDownloads();
  const into = folderOf({ '说明.txt': '请勿删除' });
  const { length } = await app.file(into, true);
  const { documents, classes, prefersMove } = await app.overview();
  expect(prefersMove).toBe(true);
  const unplugged = join(folderOf(), 'drive');
  fs.renameSync(into, unplugged);
  await app.call('filings.refresh');
  expect(await app.overview()).toMatchObject({ documents, counts: { missing: length } });
  fs.renameSync(unplugged, into);
  await app.call('filings.refresh');
  expect(await app.overview()).toMatchObject({ documents, classes, counts: { missing: 0 } });
});

it('still has each copied file once when its target is moved and relinked', async () => {
  const app = await withDownloads();
  const [into, path] = [join(folderOf(), '归档'), join(folderOf(), '档案')];
  await app.file(into, false);
  const { documents, classes, batches, sources } = await app.overview();
  fs.renameSync(into, path);
  await app.run('library.relink', { sourceId: sources[0].id, path });
  expect(await app.overview()).toMatchObject({
    documents,
    classes,
    batches: [{ counts: batches[0].counts }],
  });
});

it('has a file once that two batches read, or that was downloaded again after its filing', async () => {
  const app = await withDownloads();
  const into = folderOf({ '说明.txt': '请勿删除' });
  const [{ to }] = await app.file(into, true);
  const counts = await countsOf(app);
  fs.mkdirSync(join(app.inbox, '本周'));
  fs.copyFileSync(join(into, to), join(app.inbox, '本周', basename(to)));
  fs.writeFileSync(join(app.inbox, '本周/新.txt'), CONTRACT);
  for (const path of [app.inbox, join(app.inbox, '本周')]) await app.run('batches.classify', { path });
  expect((await app.overview()).documents).toBe(EXAMPLES + DOWNLOADED + 1);
  expect(await countsOf(app)).toEqual(counts);
  await app.call('library.remove', { sourceId: (await app.overview()).batches[0].id });
  expect((await app.overview()).documents).toBe(EXAMPLES + DOWNLOADED + 1);
});

it('does not show the original in place of a filed file that is removed', async () => {
  const app = await withDownloads();
  await app.file(app.path, false);
  await app.call('documents.remove', { ids: [await app.idOf(app.confirmed.name)] });
  await app.rescan();
  expect(await app.labels()).not.toHaveProperty([app.confirmed.name]);
});

describe('a second place', () => {
  it('takes a batch that was copied, once', async () => {
    const app = await withDownloads();
    const [first, second] = [folderOf(), folderOf()];
    await app.file(first, false);
    await app.file(second, false);
    expect(filesIn(second)).toEqual(filesIn(first));
    expect(await countsOf(app)).toEqual(filesByFolder(app.path, first, second));
    for (const into of [first, second])
      expect(await app.call('filings.plan', { batchId: app.batchId, into })).toMatchObject({
        steps: [],
        copied: { length: Object.keys(filesIn(into)).length },
      });
  });

  it('is told that the files were moved elsewhere', async () => {
    const app = await withDownloads();
    const { length } = await app.file(folderOf(), true);
    const plan = await app.call('filings.plan', { batchId: app.batchId, into: folderOf() });
    expect(plan).toMatchObject({ steps: [], staying: {}, filedElsewhere: length });
  });

  it('never takes the files that were filed within a sorted folder', async () => {
    const app = await trained({ ...sortedFiles(), ...unsortedFiles() });
    await app.idle();
    const batchId = (await app.overview()).batches[0].id;
    const { planId, steps } = await app.call('filings.plan', { batchId, into: app.path });
    await app.run('filings.apply', { planId, move: true });
    await app.idle();
    const plan = await app.call('filings.plan', { batchId, into: folderOf() });
    expect(plan).toMatchObject({ steps: [], filedElsewhere: steps.length });
  });
});
