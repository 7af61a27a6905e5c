import fs from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { beforeAll, describe, expect, it } from 'vitest';
import { isPassedOver } from '../../../electron/readers/folder';
import { folderNameFor, Names } from '../../../electron/service/filing/planning/names';
import { nameKey } from '../../../shared/names';
import { guilei, guileiIn } from '../../support/cli';
import { CONTRACT, filesIn, fileOf, folderOf, sortedFiles } from '../../support/files';
import { AUTO, trained } from '../../support/service';

const contract = (n) => `${CONTRACT}编号${n}`;
const INBOX = {
  'a.txt': contract(1),
  'deep/A.TXT': contract(2),
  'b.txt': contract(3),
  'odd.txt': 'zzz',
  'empty.txt': '',
};

describe('names', () => {
  it('are safe for any class, and still name it', () => {
    const names = ['合同/协议', '..', 'CON', 'nul.txt', '.git', 'a.', '~$x', 'Thumbs.db', 'a:b*?'];
    expect(names.map(folderNameFor)).toEqual([
      '合同／协议',
      '．．',
      'ＣＯＮ',
      'ｎｕｌ.txt',
      '．git',
      'a．',
      '～$x',
      'Ｔhumbs.db',
      'a：b＊？',
    ]);
    expect(names.map((name) => nameKey(folderNameFor(name)))).toEqual(names.map(nameKey));
    const unit = fc.oneof(
      fc.constantFrom('.', ' ', '/', '\\', '\0', 'con', '类'.repeat(50)),
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    const isSafe = (name) =>
      !/^$|[<>:"/\\|?*\p{Cc}]|[. ]$|^con$/iu.test(name) &&
      !isPassedOver(name) &&
      Buffer.byteLength(name) <= 255;
    fc.assert(
      fc.property(fc.string({ unit }), (label) => isSafe(folderNameFor(label))),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('never clash, by letter case or accent either', () => {
    const long = `${'长'.repeat(83)}.txt`;
    const names = new Names(['A.txt', 'a (2).txt', 'e\u0301', long]);
    expect(['a.TXT', 'a.txt', 'é', 'b'].map((name) => names.claim(name))).toEqual([
      'a (3).TXT',
      'a (4).txt',
      'é (2)',
      'b',
    ]);
    expect(names.claim(long)).toBe(`${'长'.repeat(82)} (2).txt`);
    const numbered = `1.${'长'.repeat(84)}`;
    expect([names.claim(numbered), names.claim(numbered)]).toEqual([numbered, `1.${'长'.repeat(83)} (2)`]);
  });
});

describe('guilei file', () => {
  const model = join(folderOf(), 'office.guilei');
  beforeAll(() => guilei('train', folderOf(sortedFiles()), '--out', model));
  const file = (from, into, ...options) => guilei('file', model, from, '--into', into, '--json', ...options);
  const undo = (into) => guilei('undo', into, '--json').json;

  it('previews, copies without overwriting, files nothing twice, and is undone', () => {
    const [inbox, into] = [folderOf(INBOX), folderOf({ '合同协议/B.txt': 'mine' })];
    const preview = file(inbox, into).lines;
    expect(preview.map(({ to }) => basename(to))).toEqual(['a.txt', 'b (2).txt', 'A (2).TXT']);
    expect(fs.readdirSync(into)).toEqual(['合同协议']);

    const register = join(folderOf(), 'register.csv');
    expect(file(inbox, into, '--apply', '--register', register).lines).toEqual(preview);
    expect(filesIn(into)).toEqual({
      '合同协议/B.txt': 'mine',
      '合同协议/a.txt': contract(1),
      '合同协议/A (2).TXT': contract(2),
      '合同协议/b (2).txt': contract(3),
    });
    expect(Papa.parse(fs.readFileSync(register, 'utf8'), { header: true }).data[0]).toMatchObject({
      old_path: preview[0].from,
      new_path: preview[0].to,
      class: '合同协议',
      model: 'office.guilei',
      decided_by: 'model',
    });
    fs.renameSync(join(inbox, 'a.txt'), join(inbox, 'renamed.txt'));
    expect(file(inbox, into, '--apply').lines).toEqual([]);

    // The copy of a.txt is no longer backed by a file at its old path.
    expect(undo(into)).toMatchObject({ restored: 2, skipped: 1, left: [{ reason: 'only-copy' }] });
    expect(Object.keys(filesIn(into)).sort()).toEqual(['合同协议/B.txt', '合同协议/a.txt']);
    expect(undo(into)).toMatchObject({ restored: 0, skipped: 0 });
  });

  it('moves within the folder itself, and undo leaves what has been edited or replaced', () => {
    const inbox = folderOf(INBOX);
    expect(file(inbox, inbox, '--move', '--apply').lines).toHaveLength(3);
    fs.writeFileSync(join(inbox, '合同协议/by hand.txt'), contract(9));
    expect(file(inbox, inbox, '--move', '--apply').lines).toEqual([]);
    fs.rmdirSync(join(inbox, 'deep'));
    fs.appendFileSync(join(inbox, '合同协议/a.txt'), '，已修改');
    fs.writeFileSync(join(inbox, 'b.txt'), 'newcomer');

    const { json, stderr } = guilei('undo', inbox, '--json');
    expect(json).toMatchObject({
      restored: 1,
      skipped: 2,
      left: [{ reason: 'edited' }, { reason: 'occupied' }],
    });
    expect(stderr).toMatch(/a\.txt was left: it has been edited/);
    expect(filesIn(inbox)).toMatchObject({
      'deep/A.TXT': contract(2),
      'b.txt': 'newcomer',
      '合同协议/b.txt': contract(3),
    });
  });

  it('makes no training labels, until a person moves a file to another class', () => {
    const into = folderOf(sortedFiles(0, 5));
    file(folderOf(INBOX), into, '--apply');
    const trainedOn = () =>
      guileiIn(into, 'train', '.', '--out', join(folderOf(), 'm.guilei'), '--json').json.documents;
    fs.renameSync(join(into, '合同协议/a.txt'), join(into, '合同协议/renamed.txt'));
    expect(trainedOn()).toBe(30);
    fs.renameSync(join(into, '合同协议/b.txt'), join(into, '技术支持/b.txt'));
    expect(trainedOn()).toBe(31);
  });

  it('says so when a folder holds nothing but what a model filed', () => {
    const into = folderOf();
    file(folderOf(INBOX), into, '--apply');
    expect(guilei('train', into, '--out', join(folderOf(), 'm.guilei')).stderr).toMatch(
      /only documents that a model filed/,
    );
  });

  it('files no rows, and uses a class folder that is a link', () => {
    expect(file(fileOf('rows.csv', 'text\nx'), folderOf())).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/never filed/),
    });
    const [into, outside] = [folderOf(), folderOf()];
    fs.symlinkSync(outside, join(into, '合同协议'), 'junction');
    file(folderOf(INBOX), into, '--apply');
    expect([fs.readdirSync(outside).length, fs.readdirSync(into)]).toEqual([3, ['.guilei', '合同协议']]);
    expect(undo(into)).toMatchObject({ restored: 3 });
    expect([fs.readdirSync(outside), fs.readdirSync(into)]).toEqual([[], ['.guilei', '合同协议']]);
  });
});

describe('filing in the app', () => {
  const inBatch = (status) => ({ in: 'batch', batchId: 2, status });

  async function reviewed() {
    const app = await trained();
    const inbox = folderOf(INBOX);
    await app.run('batches.classify', { path: inbox });
    await app.call('documents.label', {
      ids: [await app.idOf('odd.txt', inBatch('unsure'))],
      name: '=其他/杂项',
    });
    return { ...app, inbox, plan: (into = app.path) => app.call('filings.plan', { batchId: 2, into }) };
  }

  it.each([false, true])(
    'trains on what a person decided, once, and on nothing that the model did (move: %s)',
    async (move) => {
      const app = await reviewed();
      const before = filesIn(app.path);
      const { planId, steps } = await app.plan();
      expect(steps.map(({ to, decidedBy }) => [to, decidedBy])).toContainEqual([
        '=其他／杂项/odd.txt',
        'person',
      ]);
      expect(await app.run('filings.apply', { planId, move })).toMatchObject({ state: 'done' });
      await app.idle();
      await app.run('batches.classify', { path: app.inbox });
      await app.run('models.train', AUTO);
      expect(await app.overview()).toMatchObject({
        documents: 149,
        counts: { filed: 3, missing: 0 },
        models: [{ documents: 145, classes: 7 }, {}],
        batches: [{ counts: { filed: 4, sure: 0, unreadable: 1 } }],
        filings: [{ filed: 4, finished: true }],
      });
      expect((await app.plan(folderOf())).steps).toHaveLength(move ? 0 : 4);
      const { base64 } = await app.call('filings.register', { filingId: 1, format: 'csv' });
      expect(Buffer.from(base64, 'base64').toString()).toMatch(
        /"'=其他\/杂项",odd\.txt,.*,A person,,Model 1,/,
      );

      expect(await app.run('filings.undo', { filingId: 1 })).toMatchObject({
        outcome: { restored: 4, skipped: 0 },
      });
      await app.idle();
      expect([filesIn(app.inbox), filesIn(app.path)]).toEqual([INBOX, before]);
      expect(await app.overview()).toMatchObject({
        examples: 145,
        counts: { filed: 0, missing: 0 },
        batches: [{ counts: { filed: 0, sure: 3, confirmed: 1 } }],
      });
    },
  );

  it('knows a filed document wherever it is copied, and takes it once a person confirms it', async () => {
    const app = await reviewed();
    const into = folderOf({ 'notes.txt': '' });
    await app.run('filings.apply', { planId: (await app.plan(into)).planId, move: true });
    fs.copyFileSync(join(into, '合同协议/a.txt'), join(app.path, '合同协议/dragged.txt'));
    await app.rescan();
    expect(await app.labels({ status: 'filed' })).toMatchObject({ 'a.txt': null, 'dragged.txt': null });
    await app.call('documents.confirm', { ids: [await app.idOf('dragged.txt')] });
    expect(await app.labels({ status: 'confirmed' })).toEqual({
      'a.txt': '合同协议',
      'dragged.txt': '合同协议',
      'odd.txt': '=其他/杂项',
    });
  });

  it('does only what was previewed', async () => {
    const app = await reviewed();
    const into = folderOf();
    fs.appendFileSync(join(app.inbox, 'b.txt'), 'changed before the preview');
    const stale = await app.plan(into);
    expect(stale.staying).toEqual({ changed: 1 });
    await app.call('library.undo');
    expect(await app.run('filings.apply', { planId: stale.planId, move: true })).toMatchObject({
      failure: { code: 'plan-outdated' },
    });

    const { planId } = await app.plan(into);
    fs.mkdirSync(join(into, '合同协议'));
    fs.writeFileSync(join(into, '合同协议/a.txt'), 'arrived after the preview');
    await app.run('filings.apply', { planId, move: true });
    expect((await app.overview()).filings).toMatchObject([{ filed: 1, failed: [{ detail: 'EEXIST' }] }]);
    expect([filesIn(into)['合同协议/a.txt'], filesIn(app.inbox)['a.txt']]).toEqual([
      'arrived after the preview',
      contract(1),
    ]);
  });
});
