// Random sequences of changes on the disk and actions in the app. After each, no label may be lost or on other content,
// "Filed" means those bytes at that path, no bytes are lost, every count equals what happened, and the library's
// files and classes are those on the disk.
// For a longer search: RECORD_RUNS=500 RECORD_SEED=7 npx vitest run --config build/vitest.config.ts record/properties
import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BATCH_STATUSES, LIBRARY_STATUSES } from '../../../shared/library';
import { fileOf, folderOf } from '../../support/files';
import { workbook } from '../../support/formats';
import { Book, Disk, folderLabel, isInbox, Owed, pick, titleOf } from '../../support/record-world';
import { AUTO, openService, trained } from '../../support/service';

const RUNS = Number(process.env.RECORD_RUNS ?? 8);
const SEED = Number(process.env.RECORD_SEED ?? 1);

const DISK_CHANGES = {
  create: 2,
  rename: 4,
  swap: 2,
  copy: 3,
  edit: 4,
  delete: 2,
  link: 1,
  shelve: 3,
  renameFolder: 1,
  putAway: 1,
};
const APP_ACTIONS = {
  label: 8,
  merge: 1,
  rescan: 7,
  file: 3,
  undoFiling: 1,
  undo: 2,
  restart: 1,
  regroup: 0.75,
  relink: 0.75,
};

/** A filed file is put into a folder that is left out, which may be renamed as well. */
const PUT_AWAY = [0, 1].map((isRenamed) => [
  [
    ['file', 0, 0],
    ['rename', 7, 0],
    ['putAway', 3, isRenamed],
  ],
  true,
]);

const step = fc.oneof(
  ...Object.entries({ ...DISK_CHANGES, ...APP_ACTIONS, train: 0.25 }).map(([name, weight]) => ({
    arbitrary: fc.tuple(fc.constant(name), fc.noBias(fc.nat(47)), fc.noBias(fc.nat(47))),
    weight: 4 * weight,
  })),
);

class Office {
  libraryPath = join(folderOf(), 'office.guileidb');
  names = 0;

  constructor(app, isInboxInside) {
    this.app = app;
    this.disk = new Disk(isInboxInside);
    this.owed = new Owed(this.disk.snapshot());
  }

  async open(modelPath) {
    await this.app.call('library.open', { path: this.libraryPath, create: true });
    await this.app.call('models.import', { path: modelPath });
    const roles = [{ path: '私人', role: 'left-out' }];
    await this.job('library.add', { path: this.disk.at('sorted'), choice: { roles } });
    await this.job('batches.classify', { path: this.disk.at('inbox') });
    this.batchId = (await this.app.overview()).batches.find(({ isSorted }) => !isSorted).id;
  }

  async job(name, input) {
    const job = await this.app.run(name, input);
    expect(job).toMatchObject({ state: 'done' });
    await this.app.until(async () => !(await this.app.call('jobs.list')).length);
    return job.outcome;
  }

  /** Every document on show, with its text and its path under the root. */
  async documents() {
    const { app, batchId } = this;
    const lists = [];
    // The archive is a source from its first filing on.
    for (const { id: sourceId } of (await app.overview()).sources)
      lists.push(['sorted', await app.list({ in: 'library', sourceId })]);
    // The Filed tab goes first, since looking at it may move documents to the others.
    for (const status of ['filed', ...BATCH_STATUSES.filter((status) => status !== 'filed')])
      lists.push([status, await app.list({ in: 'batch', batchId, status })]);
    const documents = [];
    for (const [list, rows] of lists) {
      for (const row of rows) {
        const { path, text, filedTo } = await app.call('documents.text', { documentId: row.id });
        documents.push({ ...row, list, text, filedTo, path: this.disk.relative(path) });
      }
    }
    return documents;
  }

  async label(a, b) {
    const documents = (await this.documents()).filter(({ text, path }) => text && !path.endsWith('kept.txt'));
    if (!documents.length) return;
    const { id, text } = pick(documents, a);
    const { classes } = await this.app.overview();
    const name = b % 3 ? pick(classes, b).name : `新类${++this.names}`;
    const reached = await this.app.call('documents.label', { ids: [id], name });
    const copies = (await this.documents()).filter((document) => document.text === text);
    expect(copies.map(({ label }) => label)).toEqual(copies.map(() => name));
    // A file that was moved into a source is on the batch's Filed tab too, and counts once.
    const isListedTwice = ({ list, path }) => list === 'filed' && this.owed.seen.get(path) !== text;
    expect(reached).toBe(copies.filter((copy) => !isListedTwice(copy)).length);
    this.owed.label(text, name);
  }

  async merge(a, b) {
    const { classes } = await this.app.overview();
    const [from, into] = [pick(classes, a), pick(classes, b)];
    if (from === into) return;
    await this.app.call('classes.merge', { classId: from.id, intoId: into.id });
    this.owed.merge(from.name, into.name);
  }

  async undo() {
    await this.app.call('library.undo');
    this.owed.steps.pop()?.();
  }

  async train() {
    const { failure } = await this.app.run('models.train', AUTO);
    if (failure) return expect(failure.code).toBe('too-few-classes');
    await this.app.until(async () => !(await this.app.call('jobs.list')).length);
    // A model of a few documents does not take an imported one's place unasked.
    await this.app.call('models.activate', { modelId: (await this.app.overview()).models[0].id });
    expect(await this.app.overview()).toMatchObject({ newLabels: 0 });
    await this.rescan();
  }

  /** The library is closed and opened again. The workers stay, since starting them would take most of the test's time. */
  async restart() {
    await this.app.call('library.open', { path: this.app.libraryPath, create: false });
    await this.app.call('library.open', { path: this.libraryPath, create: false });
    this.owed.steps = [];
  }

  /** The folders move between two rescans with no other change, since a folder is known by most of its files. */
  async regroup(a, b) {
    await this.rescan();
    this.disk.regroup(a, b);
    await this.rescan();
  }

  /** A source or the inbox gets another name. An inbox in the sorted tree is found without being relinked. */
  async relink(a) {
    await this.rescan();
    const { sources, batches } = await this.app.overview();
    const { id: sourceId, path } = pick([...sources, ...batches.filter(({ isSorted }) => !isSorted)], a);
    const tree = this.disk.relative(path);
    // A link to a file in it would break, which is another change.
    if (this.disk.hasLinks()) return;
    const before = (await this.app.list({ in: 'library' })).map(({ id, label, filedAs }) => [
      id,
      label,
      filedAs,
    ]);
    this.disk.renameTree(tree);
    if (this.disk.places[tree].includes('/')) await this.job('library.add', { path: this.disk.at('sorted') });
    else await this.job('library.relink', { sourceId, path: this.disk.at(tree) });
    await this.rescan();
    expect(
      (await this.app.list({ in: 'library' })).map(({ id, label, filedAs }) => [id, label, filedAs]),
    ).toEqual(before);
  }

  async rescanSource({ path }) {
    const name = this.disk.relative(path);
    const sortedNow = async () => (await this.documents()).filter(({ path }) => path.startsWith(name));
    const before = new Map((await sortedNow()).map((document) => [document.id, document]));
    const { renamed = [], ...outcome } = await this.job('library.add', { path });
    for (const renaming of renamed) this.owed.rename(renaming);
    const nameNow = (label) => renamed.find(({ from }) => from === label)?.to ?? label;
    const after = await sortedNow();

    const happened = { added: 0, changed: 0, moved: 0, returned: 0, missing: 0, dropped: 0 };
    for (const now of after) {
      const was = before.get(now.id);
      if (!was) happened.added++;
      else if (was.missing !== now.missing) happened[now.missing ? 'missing' : 'returned']++;
      else if (was.path !== now.path) happened.moved++;
      else if (was.text !== now.text || nameNow(was.label) !== now.label) happened.changed++;
      before.delete(now.id);
    }
    happened.dropped = [...before.values()].filter(({ missing }) => !missing).length;
    expect(outcome).toEqual(happened);
  }

  rescan(order = 0) {
    return this.rescanAll(order, true);
  }

  async rescanAll(order, byHand) {
    const inbox = () => this.job('batches.classify', { path: this.disk.at('inbox') });
    if (order % 2) await inbox();
    for (const source of (await this.app.overview()).sources) await this.rescanSource(source);
    if (!(order % 2)) await inbox();

    const files = this.disk.snapshot();
    this.owed.rescanned(files, byHand);
    const classNames = (await this.app.overview()).classes.map(({ name }) => name);
    this.owed.inherit(this.disk.formerNames, classNames);
    // A document that a filing moved is still shown under its old path.
    const documents = (await this.documents()).filter(({ missing, reason }) => !missing && !reason);
    const lying = documents.filter(({ list, path, text }) => list !== 'filed' || files.get(path) === text);
    expect(new Map(lying.map(({ path, text }) => [path, text]))).toEqual(files);
    expect(lying.filter(({ list }) => list !== 'filed').length).toBeLessThanOrEqual(files.size);
    // What lies in a class folder with a label is not missing as well.
    const labelled = new Set(
      documents.flatMap(({ list, text, label }) => (list === 'sorted' && label ? `${label} ${text}` : [])),
    );
    for (const { text, label, path } of (await this.documents()).filter(({ missing }) => missing))
      expect(labelled.has(`${label} ${text}`), `missing ${path}`).toBe(false);
    await this.compareWithDisk(files);
  }

  /** The library has each file in the trees once, and each in the inbox unless it is a copy of a filed or sorted one. */
  async compareWithDisk(files) {
    const { app, owed } = this;
    const shown = [];
    for (const row of await app.list({ in: 'library' })) {
      const { path, text } = await app.call('documents.text', { documentId: row.id });
      if (!row.missing) shown.push({ ...row, text, path: this.disk.relative(path) });
    }
    const elsewhere = new Set([...files].flatMap(([path, text]) => (isInbox(path) ? [] : text)));
    const expected = [...files].filter(([path, text]) => !isInbox(path) || !elsewhere.has(text));
    // A broken link is a document that cannot be read.
    const readable = shown.filter(({ reason }) => !reason);
    expect(readable.map(({ path, text }) => [path, text]).sort(), 'files').toEqual(expected.sort());

    // A file counts in its folder's class, unless a person has given it another.
    const classOf = ({ decidedBy, label, path }) =>
      decidedBy === 'person' ? label : owed.current(folderLabel(path));
    for (const { name, documents } of (await app.overview()).classes)
      expect(documents, `count of ${name}`).toBe(shown.filter((row) => classOf(row) === name).length);
  }

  async keepingBytes(work) {
    const texts = () => new Set(this.disk.snapshot().values());
    const before = texts();
    await work();
    expect(texts()).toEqual(before);
    await this.rescanAll(0, false);
  }

  async file(a, b) {
    await this.rescan();
    await this.keepingBytes(async () => {
      const into = this.disk.at(a % 3 ? 'archive' : 'sorted');
      const { planId, steps, spares, staying } = await this.app.call('filings.plan', {
        batchId: this.batchId,
        into,
      });
      // Each that is ready is in the preview, is set aside as a copy, or stays for a reason that it gives. So may a file that was copied elsewhere.
      const { ready } = (await this.app.overview()).batches.find(({ id }) => id === this.batchId);
      const documents = (await this.documents()).filter(({ missing }) => !missing);
      const waiting = documents.filter(({ list }) => ['sure', 'confirmed'].includes(list));
      const elsewhere = documents.filter(
        ({ list, filedTo }) => list === 'filed' && !filedTo.startsWith(into),
      );
      const explained = Object.values(staying).reduce((sum, size) => sum + size, 0);
      const setAside = spares.filter(({ documentId }) => waiting.some(({ id }) => id === documentId));
      const previewed = steps.filter(({ isRefiled }) => !isRefiled).length + setAside.length + explained;
      expect(previewed, 'previewed').toBeGreaterThanOrEqual(waiting.length);
      expect(previewed, 'previewed').toBeLessThanOrEqual(waiting.length + elsewhere.length);
      expect(steps.length + explained, 'ready').toBeLessThanOrEqual(ready + elsewhere.length);
      if (!steps.length) return;
      const before = this.disk.snapshot();
      await this.job('filings.apply', { planId, move: b % 2 === 0 });
      const arrived = [...this.disk.snapshot().keys()].filter((path) => !before.has(path));
      const filed = (await this.documents()).filter(({ list }) => list === 'filed').map(({ text }) => text);
      for (const path of arrived) expect(filed).toContain(fs.readFileSync(this.disk.at(path), 'utf8'));
      for (const text of filed) this.owed.filed.add(titleOf(text));
    });
  }

  async undoFiling(a) {
    const standing = (await this.app.overview()).filings.filter(({ filed }) => filed);
    if (!standing.length) return;
    await this.rescan();
    await this.keepingBytes(async () => {
      await this.app.run('filings.undo', { filingId: pick(standing, a).id });
      await this.app.until(async () => !(await this.app.call('jobs.list')).length);
    });
  }

  async check() {
    const { app, owed } = this;
    const documents = await this.documents();
    for (const { list, text, path, label, decidedBy, filedTo, filedAs } of documents) {
      if (list === 'filed' || filedTo) expect(fs.readFileSync(filedTo, 'utf8'), 'filed bytes').toBe(text);
      if (decidedBy === 'person') expect(owed.allowed(text), 'on other content').toContain(label);
      else if (label || !filedAs) expect(label, `folder of ${path}`).toBe(owed.current(folderLabel(path)));
    }
    for (const [text, name] of owed.labels) {
      const holders = documents.filter((document) => document.text === text);
      expect(holders.length, `a holder of ${titleOf(text)}`).toBeGreaterThan(0);
      for (const { label, path } of holders) expect(label, `label of ${path}`).toBe(owed.current(name));
    }

    const { classes, counts, batches, documents: total } = await app.overview();
    const sizeOf = async (query) => (await app.call('documents.list', { query, offset: 0, limit: 1 })).total;
    const rows = await app.list({ in: 'library' });
    expect(rows).toHaveLength(total);
    for (const { id, name, documents, examples } of classes) {
      expect(rows.filter(({ label, reason }) => label === name && !reason)).toHaveLength(examples);
      expect(await sizeOf({ in: 'library', classId: id })).toBe(documents);
    }
    for (const status of LIBRARY_STATUSES)
      expect(await sizeOf({ in: 'library', status })).toBe(counts[status]);
    const batch = batches.find(({ id }) => id === this.batchId);
    for (const status of BATCH_STATUSES)
      expect(documents.filter(({ list }) => list === status)).toHaveLength(batch.counts[status]);
    expect(documents.filter(({ list }) => list !== 'sorted')).toHaveLength(batch.documents);
  }
}

it(
  'keeps the record true through any sequence of changes and actions',
  { timeout: 120_000 + 10_000 * RUNS },
  async () => {
    const app = await trained();
    const modelPath = join(folderOf(), 'sample.guilei');
    await app.call('models.export', { modelId: (await app.overview()).models[0].id, path: modelPath });
    const sequences = fc.array(step, { minLength: 1, maxLength: 30, size: 'max' });
    await fc.assert(
      fc.asyncProperty(sequences, fc.boolean(), async (steps, isInboxInside) => {
        await app.until(async () => !(await app.call('jobs.list')).length);
        const office = new Office(app, isInboxInside);
        await office.open(modelPath);
        for (const [name, a, b] of [...steps, ['rescan', 0, 0]]) {
          if (name in DISK_CHANGES) office.disk[name](a, b);
          else await office[name](a, b).then(() => office.check());
        }
      }),
      { seed: SEED, numRuns: RUNS, includeErrorInReport: true, examples: PUT_AWAY },
    );
  },
);

it(
  'keeps a workbook’s rows and their labels through any changes to its sheets',
  { timeout: 120_000 + 2000 * RUNS },
  async () => {
    const app = openService();
    const changes = ['addSheet', 'renameSheet', 'reverseSheets', 'dropSheet', 'insertRow', 'moveRow'];
    const steps = fc.array(fc.tuple(fc.constantFrom(...changes, 'label', 'relink'), fc.nat(47), fc.nat(47)), {
      maxLength: 8,
      size: 'max',
    });
    await fc.assert(
      fc.asyncProperty(steps, async (steps) => {
        await app.call('library.open', { path: join(folderOf(), 'book.guileidb'), create: true });
        const book = new Book();
        let [path, time] = [fileOf('登记.xlsx', workbook(book.cells())), 1e9];
        const { sourceId } = await app.run('library.add', { path });
        const shown = async () => (await app.list({ in: 'library' })).filter(({ missing }) => !missing);
        for (const [name, a, b] of steps) {
          if (name === 'label') {
            const { row, place } = pick(book.rows(), a);
            const { id } = (await shown()).find(({ sheet, row }) => `${sheet} ${row}` === place);
            await app.call('documents.label', { ids: [id], name: (row.given = `新类${b % 2}`) });
          } else if (name === 'relink') {
            const from = path;
            fs.renameSync(from, (path = join(folderOf(), `${a}.xlsx`)));
            await app.run('library.relink', { sourceId, path });
          } else book[name](a, b);
          fs.writeFileSync(path, workbook(book.cells()));
          fs.utimesSync(path, ++time, time);
          expect(await app.run('library.add', { path })).toMatchObject({ state: 'done' });

          const expected = book.rows().map(({ row, place }) => [place, row.given ?? row.cell]);
          const found = (await shown()).map(({ sheet, row, label }) => [`${sheet} ${row}`, label]);
          expect(found.sort()).toEqual(expected.sort());
          for (const { name, documents } of (await app.overview()).classes)
            expect(expected.filter(([, label]) => label === name)).toHaveLength(documents);
        }
      }),
      { seed: SEED, numRuns: Math.ceil(RUNS / 4), includeErrorInReport: true },
    );
  },
);
