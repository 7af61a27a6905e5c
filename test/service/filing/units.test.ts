// Projects and saved pages are filed whole or left whole.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { builtFile } from '../../../electron/service/process/locations';
import { guilei } from '../../support/cli';
import { CONTRACT, filesIn, folderOf, sortedFiles } from '../../support/files';
import { trained } from '../../support/service';

const CLASS = '合同协议';
const PROJECT = { '模板/.git/HEAD': 'main', '模板/README.md': `${CONTRACT}一`, '模板/src/a.txt': CONTRACT };
const PAGE = { '网页.html': `<p>${CONTRACT}二</p>`, '网页_files/a.css': 'p {}' };
const UNITS = { ...PROJECT, ...PAGE };
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

async function office(files = UNITS, sorted = sortedFiles(0, 6)) {
  const [app, inbox] = [await trained(sorted), folderOf(files)];
  const { sourceId: batchId } = await app.run('batches.classify', { path: inbox });
  const rows = () => app.list({ in: 'batch', batchId });
  async function file(move) {
    await app.call('documents.label', { ids: (await rows()).map(({ id }) => id), name: CLASS });
    const { planId } = await app.call('filings.plan', { batchId, into: app.path });
    await app.run('filings.apply', { planId, move });
    await app.idle();
  }
  async function undo() {
    const filingId = (await app.overview()).filings.find(({ restored }) => !restored).id;
    const { outcome } = await app.run('filings.undo', { filingId });
    await app.idle();
    return outcome;
  }
  return { app, inbox, rows, file, undo, sorted };
}

it.each([true, false])('lists, counts, files and takes back each unit once (moved: %s)', async (move) => {
  const { app, inbox, rows, file, undo, sorted } = await office();
  expect((await rows()).map(({ name }) => name).sort()).toEqual(['模板', '网页.html']);
  await file(move);
  expect([filesIn(inbox), filesIn(app.path)]).toEqual([
    move ? {} : UNITS,
    { ...sorted, ...under(CLASS, UNITS) },
  ]);
  expect(await app.overview()).toMatchObject({
    documents: Object.keys(sorted).length + 2,
    counts: { missing: 0 },
  });

  fs.renameSync(join(app.path, CLASS), join(app.path, '合同'));
  expect(await undo()).toEqual({ restored: 2, skipped: 0 });
  expect(filesIn(inbox)).toEqual(UNITS);
  expect(fs.readdirSync(join(app.path, '合同'))).toHaveLength(6);
});

it('turns copies into moves, and never deletes a copy that has been worked in', async () => {
  const { app, inbox, file, undo } = await office();
  await file(false);
  await file(true);
  expect(fs.readdirSync(inbox)).toEqual([]);
  await undo();
  expect(filesIn(inbox)).toEqual(UNITS);
  for (const path of ['模板/.git/new', '网页_files/new'])
    fs.writeFileSync(join(app.path, CLASS, path), 'work');
  expect(await undo()).toEqual({ restored: 0, skipped: 2 });
  expect(filesIn(app.path)).toMatchObject(under(CLASS, UNITS));
});

it('numbers a project whose name is taken, and gives such a page a folder that is no class', async () => {
  const taken = under(CLASS, { '模板/pom.xml': 'a', '网页.html': '<p>合同</p>', '网页_files/a.css': 'b' });
  const { app, inbox, file, undo, sorted } = await office(UNITS, { ...sortedFiles(0, 6), ...taken });
  await app.run('library.add', { path: app.path, choice: { classLevel: 'all' } });
  const classes = async () => (await app.overview()).classes.map(({ name }) => name);
  const before = await classes();
  await file(true);
  expect(filesIn(join(app.path, CLASS, '网页 (2)'))).toEqual(PAGE);
  expect(under('模板', filesIn(join(app.path, CLASS, '模板 (2)')))).toEqual(PROJECT);
  expect(await classes()).toEqual(before);
  await undo();
  expect([filesIn(inbox), filesIn(app.path)]).toEqual([UNITS, sorted]);
});

it('files whole a folder that a person calls a unit, and takes apart one that they say is none', async () => {
  const papers = { '一号案/a.txt': `${CONTRACT}三`, '一号案/b.txt': `${CONTRACT}四` };
  const { app, inbox, rows, file } = await office({ ...PROJECT, ...papers });
  const roles = [
    { path: '一号案', role: 'unit' },
    { path: '模板', role: 'class' },
  ];
  await app.run('batches.classify', { path: inbox, choice: { roles } });
  expect((await rows()).map(({ name }) => name).sort()).toEqual(['README.md', 'a.txt', '一号案']);
  await file(true);
  expect(filesIn(app.path)).toMatchObject(under(CLASS, papers));
  expect(await app.labels()).toMatchObject({ 一号案: CLASS });
  expect(await app.labels()).not.toHaveProperty(['b.txt']);
});

const model = join(folderOf(), 'office.guilei');
beforeAll(() => guilei('train', folderOf(sortedFiles()), '--out', model));

/** Files that a person would see: not the hidden copies that a killed step leaves. */
const shownIn = (folder) =>
  Object.fromEntries(Object.entries(filesIn(folder)).filter(([path]) => !path.includes('.guilei-')));
/** Set UNIT_FAULT_STEP to 1 to try every write. */
const STEP = Number(process.env.UNIT_FAULT_STEP ?? 19);

it.each([
  ['kill', 'two'],
  ['kill', undefined],
  ['full', 'two'],
])(
  'leaves each unit whole when a move or its undo is cut short (%s, volumes: %s)',
  { timeout: 900_000 },
  (fault, volumes) => {
    const faults = new URL('../../support/faults.js', import.meta.url).href;
    const run = (at, ...args) =>
      spawnSync(process.execPath, ['--import', faults, builtFile('node/cli.js'), ...args], {
        env: { ...process.env, FAULT: JSON.stringify({ at, fault, volumes }) },
      });
    for (let at = 4 + (STEP >> 1), isCutShort = true; isCutShort; at += STEP) {
      const [inbox, into] = [folderOf(UNITS), folderOf()];
      const filing = ['file', model, inbox, '--into', into, '--apply', '--move', '--threads', '1'];
      function expectWhole() {
        const places = [shownIn(inbox), shownIn(join(into, CLASS))];
        for (const [first, unit] of [
          ['模板/', PROJECT],
          ['网页.html', PAGE],
        ]) {
          const holders = places.filter((files) => Object.keys(files).some((path) => path.startsWith(first)));
          expect(holders.length).toBeGreaterThan(0);
          for (const files of holders) expect(files).toMatchObject(unit);
        }
      }
      isCutShort = run(at, ...filing).status !== 0;
      expectWhole();
      guilei(...filing);
      expect([at, filesIn(inbox), filesIn(into)]).toEqual([at, {}, under(CLASS, UNITS)]);
      run(at - 3, 'undo', into);
      expectWhole();
      for (let filing = 0; filing < 2; filing++) guilei('undo', into);
      expect([at, filesIn(inbox), filesIn(into)]).toEqual([at, UNITS, {}]);
    }
  },
);
