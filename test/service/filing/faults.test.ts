// The command line's filing and undoing on a disk that changes, fails or is shared.
import { execFile, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import Papa from 'papaparse';
import { beforeAll, describe, expect, it } from 'vitest';
import { read, utils } from '@e965/xlsx';
import { hashOfText } from '../../../electron/readers/stamp';
import { isUnplugged } from '../../../electron/service/filing/volumes';
import { builtFile } from '../../../electron/service/process/locations';
import { faultStride, guilei } from '../../support/cli';
import { CONTRACT, filesIn, folderOf, sortedFiles } from '../../support/files';
import { withInbox } from '../../support/inbox';
import { trained, withSorted } from '../../support/service';
import { lease } from '../../support/versions';

const contract = (n) => `${CONTRACT}编号${n}`;
const INBOX = { 'a.txt': contract(1), 'deep/b.txt': contract(2) };
const FILED = { '合同协议/a.txt': contract(1), '合同协议/b.txt': contract(2) };

const model = join(folderOf(), 'office.guilei');
beforeAll(() => guilei('train', folderOf(sortedFiles()), '--out', model));

const filing = (from, into, ...options) => [
  'file',
  model,
  from,
  '--into',
  into,
  '--apply',
  '--threads',
  '1',
  ...options,
];
const file = (...args) => guilei(...filing(...args), '--json');
const undo = (into, ...options) => guilei('undo', into, '--json', ...options);
const journalIn = (into) => join(into, '.guilei/000001.jsonl');
/** The files in a folder that would be trained on. */
async function labelledIn(path) {
  const app = await withSorted({ 'x/y.txt': 'z' });
  await app.run('library.add', { path });
  return Object.entries(await app.labels()).flatMap(([name, label]) =>
    label && name !== 'y.txt' ? name : [],
  );
}

function withFault(fault, args) {
  const faults = new URL('../../support/faults.js', import.meta.url).href;
  return spawnSync(process.execPath, ['--import', faults, builtFile('node/cli.js'), ...args], {
    env: { ...process.env, FAULT: JSON.stringify(fault) },
    encoding: 'utf8',
  });
}

describe('filing again', () => {
  it('replaces deleted copies, turns a copy into a move, and undoes each in turn', () => {
    const [inbox, into] = [folderOf(INBOX), folderOf()];
    file(inbox, into);
    fs.rmSync(join(into, '合同协议/a.txt'));
    expect(file(inbox, into).lines).toMatchObject([{ to: join(into, '合同协议/a.txt') }]);
    fs.writeFileSync(join(inbox, 'duplicate.txt'), contract(2));

    const register = join(folderOf(), 'register.csv');
    expect(file(inbox, into, '--move', '--register', register).lines).toHaveLength(3);
    expect([filesIn(inbox), filesIn(into)]).toEqual([
      {},
      { ...FILED, '副本（归类）/duplicate.txt': contract(2) },
    ]);
    const rows = Papa.parse(fs.readFileSync(register, 'utf8'), { header: true, skipEmptyLines: true }).data;
    expect(rows.map(({ old_path, action }) => [old_path, action])).toEqual([
      [join(inbox, 'deep/b.txt'), 'moved'],
      [join(inbox, 'a.txt'), 'moved'],
    ]);

    expect(undo(into).json).toMatchObject({ restored: 3, skipped: 0 });
    expect([filesIn(inbox), filesIn(into)]).toEqual([{ ...INBOX, 'duplicate.txt': contract(2) }, FILED]);
    for (const restored of [1, 1]) expect(undo(into).json).toMatchObject({ restored, skipped: 0 });
    expect(filesIn(into)).toEqual({});
  });

  it.each([10, 14, 19])('finishes a move across drives that was killed at write %i', (at) => {
    const [inbox, into] = [folderOf(INBOX), folderOf()];
    expect(withFault({ at, fault: 'kill', volumes: 'two' }, filing(inbox, into, '--move')).signal).toBe(
      'SIGKILL',
    );
    expect(filesIn(into)).not.toEqual({});
    file(inbox, into, '--move');
    expect([filesIn(inbox), filesIn(into)]).toEqual([{}, FILED]);
    undo(into);
    undo(into);
    expect([filesIn(inbox), filesIn(into)]).toEqual([INBOX, {}]);
  });

  it('finishes a killed move though it is asked to copy, and says so', () => {
    const [inbox, into] = [folderOf({ 'a.txt': contract(1) }), folderOf()];
    withFault({ at: 7, fault: 'kill' }, filing(inbox, into, '--move'));
    expect(fs.statSync(join(inbox, 'a.txt')).nlink).toBe(2);
    expect(guilei(...filing(inbox, into)).stdout).toMatch(/^Finished moving 1 file .*\nCopied 0 files\.\n$/);
    expect([filesIn(inbox), filesIn(into)]).toEqual([{}, { '合同协议/a.txt': contract(1) }]);
  });

  it('follows a copy that a move has completed into a renamed folder', async () => {
    const [inbox, into] = [folderOf(INBOX), folderOf()];
    file(inbox, into);
    file(inbox, into, '--move');
    fs.renameSync(join(into, '合同协议'), join(into, '合同'));
    expect(await labelledIn(into)).toEqual([]);
    for (const restored of [2, 2]) expect(undo(into).json).toMatchObject({ restored, skipped: 0 });
    expect([filesIn(inbox), filesIn(into)]).toEqual([INBOX, {}]);
  });

  it('waits for another filing into the same folder, and counts only its own files', async () => {
    const files = (from) =>
      Object.fromEntries(Array.from({ length: 70 }, (_, i) => [`${i}.txt`, contract(from + i)]));
    const [first, second, into] = [folderOf(files(0)), folderOf(files(100)), folderOf()];
    const run = (inbox) =>
      promisify(execFile)(process.execPath, [builtFile('node/cli.js'), ...filing(inbox, into)]);
    const outputs = await Promise.all([first, first, second].map(run));
    expect(outputs.map(({ stdout }) => Number(/Copied (\d+)/.exec(stdout)[1])).sort()).toEqual([0, 70, 70]);
    expect(Object.keys(filesIn(into))).toHaveLength(140);
  });
});

it('files and undoes on a drive whose paths the system cannot resolve', () => {
  const [inbox, into] = [folderOf(INBOX), folderOf()];
  expect(withFault({ volumes: 'virtual' }, filing(inbox, into, '--move')).status).toBe(0);
  expect([filesIn(inbox), filesIn(into)]).toEqual([{}, FILED]);
  expect(withFault({ volumes: 'virtual' }, ['undo', into]).status).toBe(0);
  expect([filesIn(inbox), filesIn(into)]).toEqual([INBOX, {}]);
});

describe.each(['ntfs', 'fat'])('on %s', (drive) => {
  const run = (...args) => withFault({ drive, volumes: drive === 'fat' && 'no-links' }, args);
  const YEARS = Object.fromEntries([1, 2, 3, 4].map((n) => [`202${n}年3月.txt`, contract(n)]));

  function filedAndRenamed(files, into, ...options) {
    const inbox = folderOf(files);
    for (const name in files) fs.utimesSync(join(inbox, name), 1e9, 1e9);
    expect(run(...filing(inbox, into, ...options)).status).toBe(0);
    fs.renameSync(join(into, '合同协议'), join(into, '合同'));
    return inbox;
  }

  it('undo follows a renamed class folder into all its years', () => {
    const into = folderOf();
    const inbox = filedAndRenamed(YEARS, into, '--move', '--layout', '{class}/{year}');
    expect(JSON.parse(run('undo', into, '--json').stdout)).toMatchObject({ restored: 4, skipped: 0 });
    expect([filesIn(inbox), filesIn(into)]).toEqual([YEARS, {}]);
  });

  it('a renamed class folder still stands for its class, and teaches nothing', () => {
    const into = folderOf(sortedFiles(0, 3));
    const first = filedAndRenamed(INBOX, into, '--move');
    const trained = run('train', into, '--out', join(folderOf(), 'm.guilei'), '--json');
    expect(JSON.parse(trained.stdout).documents).toBe(18);
    const next = run(...filing(folderOf({ 'c.txt': contract(3) }), into, '--json'));
    expect(JSON.parse(next.stdout).to).toBe(join(into, '合同/c.txt'));
    for (const restored of [1, 2])
      expect(JSON.parse(run('undo', into, '--json').stdout)).toMatchObject({ restored, skipped: 0 });
    expect(filesIn(first)).toEqual(INBOX);
  });

  it('undo leaves a person’s own file that has a filed one’s name and bytes', () => {
    const into = folderOf({ '技术支持/a.txt': contract(1) });
    fs.utimesSync(join(into, '技术支持/a.txt'), 1.1e9, 1.1e9);
    filedAndRenamed({ 'a.txt': contract(1) }, into);
    fs.rmSync(join(into, '合同'), { recursive: true });
    expect(JSON.parse(run('undo', into, '--json').stdout).left).toMatchObject([{ reason: 'gone' }]);
    expect(filesIn(into)).toEqual({ '技术支持/a.txt': contract(1) });
  });

  it('a register is written again beside the inbox’s files', () => {
    const [inbox, into] = [folderOf(INBOX), folderOf()];
    const register = join(into, 'register.csv');
    for (const week of [1, 2])
      expect([week, run(...filing(inbox, into, '--register', register)).stderr]).toEqual([week, '']);
  });
});

describe('a target', () => {
  const PRIVATE = { '病假条.txt': 'zzz', '工资单.txt': '' };
  const journalsIn = (into) => Object.values(filesIn(join(into, '.guilei'))).join('');
  /** Which of the inbox's files anything in the journals tells of, by name or hash. */
  const toldOf = (into) =>
    Object.entries({ ...INBOX, ...PRIVATE }).flatMap(([path, text]) =>
      [`${basename(path)}"`, hashOfText(text)].some((trace) => journalsIn(into).includes(trace))
        ? basename(path)
        : [],
    );

  it('tells only of the files that lie in it', () => {
    const [inbox, into] = [folderOf({ ...INBOX, ...PRIVATE }), folderOf()];
    const register = join(folderOf(), 'register.xlsx');
    withFault(
      { open: join(inbox, 'a.txt') },
      filing(inbox, into, '--move', '--register', register, '--register-language', 'en'),
    );
    expect(toldOf(into)).toEqual(['b.txt']);
    const left = utils.sheet_to_json(read(fs.readFileSync(register)).Sheets['Not filed']);
    expect(left.map((row) => row['File name']).sort()).toEqual(['a.txt', '工资单.txt', '病假条.txt']);

    file(inbox, into, '--move');
    fs.appendFileSync(join(into, '合同协议/b.txt'), '已阅');
    expect([undo(into).json.restored, toldOf(into)]).toEqual([1, ['b.txt']]);
    fs.writeFileSync(join(into, '合同协议/b.txt'), contract(2));
    expect(undo(into)).toMatchObject({ json: { restored: 1 }, stderr: '' });
    expect(journalsIn(into)).not.toMatch(/txt|合同|sketch/);
  });

  it('is put right by the next filing, of anything, wherever a move was killed', () => {
    const other = folderOf({ 'odd.txt': 'zzz' });
    let linkedTwice = 0;
    for (let at = 3; ; at += faultStride(2)) {
      const [inbox, into] = [folderOf(INBOX), folderOf()];
      if (!withFault({ at, fault: 'kill' }, filing(inbox, into, '--move')).signal) break;
      const arrived = filesIn(into);
      linkedTwice += Object.keys({ ...arrived, ...filesIn(inbox) }).length - 2;
      expect(file(other, into)).toMatchObject({ status: 0, stderr: '' });
      expect(filesIn(into)).toEqual(arrived);
      expect(Object.values({ ...arrived, ...filesIn(inbox) }).sort()).toEqual(Object.values(INBOX));
      expect(toldOf(into)).toEqual(Object.keys(arrived).map((path) => basename(path)));
      undo(into);
      expect([filesIn(inbox), filesIn(into), toldOf(into)]).toEqual([INBOX, {}, []]);
    }
    expect(linkedTwice).toBeGreaterThan(0);
  }, 180_000);

  it('tells of nothing once an undo that was killed has been run again', () => {
    for (let at = 1, isKilled = true; isKilled; at += faultStride(3)) {
      const [inbox, into] = [folderOf({ 'a.txt': contract(1) }), folderOf()];
      file(inbox, into, '--move');
      isKilled = Boolean(withFault({ at, fault: 'kill' }, ['undo', into]).signal);
      expect(undo(into).stderr).not.toMatch(/damaged/);
      expect([filesIn(inbox), filesIn(into)]).toEqual([{ 'a.txt': contract(1) }, {}]);
      expect(journalsIn(into)).not.toMatch(/txt|合同|sketch/);
    }
  }, 180_000);
});

describe('copies and new names', () => {
  const PILE = {
    '租约 v1.txt': lease(),
    '租约 v2.txt': lease('张伟', 3500),
    '扫描1.txt': contract(1),
    '扫描1 (1).txt': contract(1),
  };
  const TIDY = {
    '合同协议/租约 v2.txt': PILE['租约 v2.txt'],
    '合同协议/采购合同.txt': contract(1),
    '副本（归类）/租约 v1.txt': lease(),
    '副本（归类）/扫描1 (1).txt': contract(1),
  };
  const HOW = ['--move', '--only-nameless'];

  it.each(['one', 'two'])(
    'are finished, and taken back, wherever a move was killed (volumes: %s)',
    (volumes) => {
      const stride = faultStride(volumes === 'one' ? 7 : 13);
      let kills = 0;
      for (let at = 4; ; at += stride, kills++) {
        const [inbox, into] = [folderOf(PILE), folderOf()];
        if (!withFault({ at, fault: 'kill', volumes }, filing(inbox, into, ...HOW)).signal) break;
        expect(file(inbox, into, ...HOW), `at ${at}`).toMatchObject({ status: 0, stderr: '' });
        expect([at, filesIn(inbox), filesIn(into)]).toEqual([at, {}, TIDY]);
        undo(into);
        undo(into);
        expect([at, filesIn(inbox), filesIn(into)]).toEqual([at, PILE, {}]);
      }
      expect(kills).toBeGreaterThan(2);
    },
    600_000,
  );

  it('stay in the inbox however often it is copied, unless all are asked for', () => {
    const [inbox, into, all] = [folderOf(PILE), folderOf(), folderOf()];
    expect(guilei(...filing(inbox, into)).stdout).toMatch(
      /Copied 2 files\.\nStaying: 1 identical to another, 1 with a newer version/,
    );
    expect([file(inbox, into).lines, filesIn(inbox)]).toEqual([[], PILE]);
    expect(file(inbox, all, '--keep-copies').lines).toHaveLength(4);
  });

  it('are set aside though the model is unsure of a second download', async () => {
    const app = await withInbox(await trained(sortedFiles(0, 3)), { 'odd.txt': 'zzz' });
    await app.confirmAll();
    await app.file();
    const inbox = folderOf({ 'again.txt': 'zzz', 'other.txt': 'yyy' });
    file(inbox, app.into, '--move');
    expect([filesIn(inbox), filesIn(app.into)]).toEqual([
      { 'other.txt': 'yyy' },
      { '合同协议/odd.txt': 'zzz', '副本（归类）/again.txt': 'zzz' },
    ]);
  });

  it('are no class, and undo takes no filed file for one that was thrown away', async () => {
    const [inbox, into] = [folderOf({ 'a.txt': contract(1) }), folderOf()];
    file(inbox, into, '--move');
    fs.writeFileSync(join(inbox, 'a.txt'), contract(1));
    expect(file(inbox, into, '--move').lines).toMatchObject([
      { setAside: 'copy', copyOf: join(into, '合同协议/a.txt') },
    ]);
    expect(await labelledIn(into)).toEqual([]);
    fs.rmSync(join(into, '副本（归类）'), { recursive: true });
    fs.renameSync(join(into, '合同协议'), join(into, '合同'));
    expect(undo(into).json).toMatchObject({ restored: 0, left: [{ reason: 'gone' }] });
    expect([filesIn(inbox), filesIn(into)]).toEqual([{}, { '合同/a.txt': contract(1) }]);
  });
});

describe('links', () => {
  it('are copied from and never emptied, and bring no sorted file into the target again', async () => {
    const elsewhere = folderOf({ 'c.txt': contract(3) });
    const [inbox, into] = [folderOf(INBOX), folderOf({ '技术支持/mine.txt': contract(4) })];
    fs.symlinkSync(elsewhere, join(inbox, 'shared'), 'junction');
    fs.symlinkSync(join(into, '技术支持'), join(inbox, 'sorted'), 'junction');
    expect(guilei(...filing(inbox, into, '--move')).stdout).toMatch(
      /Moved 2 files, and copied 1 reached through a link\.\nStaying: 1 in the class folders already/,
    );
    expect(filesIn(elsewhere)).toEqual({ 'c.txt': contract(3) });
    expect(filesIn(into)).toEqual({
      ...FILED,
      '合同协议/c.txt': contract(3),
      '技术支持/mine.txt': contract(4),
    });
    expect(await labelledIn(into)).toEqual(['mine.txt']);
    expect(file(inbox, into, '--move').lines).toEqual([]);
  });
});

describe('undo', () => {
  it('follows a renamed class folder and a renamed target, and makes a deleted inbox again', () => {
    const [inbox, old] = [folderOf(INBOX), folderOf()];
    file(inbox, old, '--move');
    const into = `${old}-renamed`;
    fs.renameSync(old, into);
    fs.renameSync(join(into, '合同协议'), join(into, '合同'));
    fs.mkdirSync(join(into, '合同协议'));
    fs.rmSync(inbox, { recursive: true });
    expect(undo(into).json).toMatchObject({ restored: 2, skipped: 0 });
    expect([filesIn(inbox), filesIn(into)]).toEqual([INBOX, {}]);
  });

  it('removes the year folders that it made, from a class folder that was renamed too', () => {
    const inbox = folderOf({ '2021年3月.txt': contract(1), '2022年4月.txt': contract(2) });
    const into = folderOf({ '合同协议/2022/': '' });
    file(inbox, into, '--move', '--layout', '{class}/{year}/{month}');
    fs.renameSync(join(into, '合同协议'), join(into, '合同'));
    expect(undo(into).json).toMatchObject({ restored: 2, skipped: 0 });
    expect(fs.readdirSync(join(into, '合同'), { recursive: true })).toEqual(['2022']);
  });

  it('is not used up by restoring nothing, unless it is skipped', () => {
    const [older, inbox, into, away] = [
      folderOf({ 'old.txt': contract(9) }),
      folderOf(INBOX),
      folderOf(),
      folderOf(),
    ];
    for (const from of [older, inbox]) file(from, into, '--move');
    for (const name of ['a.txt', 'b.txt']) fs.renameSync(join(into, '合同协议', name), join(away, name));
    for (const { json, stderr } of [undo(into), undo(into)])
      expect([json, stderr]).toMatchObject([
        { restored: 0, skipped: 2 },
        expect.stringMatching(/add --skip/),
      ]);
    undo(into, '--skip');
    expect([undo(into).json.restored, filesIn(older)]).toEqual([1, { 'old.txt': contract(9) }]);
  });

  it('makes no folder where a drive was mounted', () => {
    const mount = folderOf();
    expect(isUnplugged(join(mount, 'inbox'), mount)).toBe(true);
    expect(isUnplugged(join(mount, 'gone/inbox'), join(mount, 'gone'))).toBe(true);
    expect(isUnplugged(join(mount, 'inbox'), undefined)).toBe(true);
  });

  it('takes back a filing of journal format 1, after a newer one', async () => {
    const fixture = (name) =>
      fs.readFileSync(new URL(`../../fixtures/format-2/${name}`, import.meta.url), 'utf8');
    const inbox = folderOf();
    const filed = Object.entries(JSON.parse(fixture('files.json'))).flatMap(([path, text]) =>
      path.startsWith('archive/') ? [[path.slice('archive/'.length), text]] : [],
    );
    const journal = fixture('000001.jsonl').replaceAll(
      '/home/clerk/records/inbox',
      inbox.replaceAll('\\', '\\\\'),
    );
    const into = folderOf({ ...Object.fromEntries(filed), '.guilei/000001.jsonl': journal });
    file(folderOf({ 'new.txt': contract(7) }), into);
    expect(await labelledIn(into)).toHaveLength(journal.match(/"byPerson":true/g)?.length ?? 0);
    for (const restored of [1, 2]) expect(undo(into).json).toMatchObject({ restored, skipped: 0 });
    expect(Object.values(filesIn(inbox)).sort()).toEqual(filed.map(([, text]) => text).sort());
    expect(fs.readFileSync(journalIn(into), 'utf8')).not.toMatch(/txt|合同/);
  });
});

describe('a journal', () => {
  it.each([/"filing":3/, /^\{"step":0/, /^\{"done":0/])(
    'loses nothing when the line %s is damaged',
    async (line) => {
      const [inbox, into] = [folderOf(INBOX), folderOf()];
      file(inbox, into, '--move');
      const lines = fs.readFileSync(journalIn(into), 'utf8').split('\n');
      fs.writeFileSync(
        journalIn(into),
        lines
          .with(
            lines.findIndex((text) => line.test(text)),
            '\0\0{"st',
          )
          .join('\n'),
      );
      expect(await labelledIn(into)).toEqual([]);
      expect(file(folderOf({ 'again.txt': contract(1) }), into)).toMatchObject({
        status: 0,
        lines: [],
        stderr: expect.stringMatching(/Passed over 1 damaged line of/),
      });
      expect(undo(into).json).toMatchObject({ restored: 2, skipped: 0 });
      expect(filesIn(inbox)).toEqual(INBOX);
    },
  );

  it('of a newer format is refused by name', () => {
    const header = { filing: 4, at: 1, root: '', model: '', move: true };
    const into = folderOf({ '.guilei/000001.jsonl': `${JSON.stringify(header)}\n` });
    expect(undo(into)).toMatchObject({ status: 1, stderr: expect.stringMatching(/newer Guilei/) });
  });

  it('tells an edited filed file, which teaches nothing, from a person’s file saved over it', async () => {
    const [inbox, into] = [folderOf(INBOX), folderOf()];
    file(inbox, into);
    fs.writeFileSync(join(into, '合同协议/a.txt'), contract(1).replace('两份', '三份'));
    fs.writeFileSync(join(into, '合同协议/b.txt'), Object.values(sortedFiles(3, 4))[0]);
    expect(await labelledIn(into)).toEqual(['b.txt']);
  });
});

describe('files that Windows holds', () => {
  it('stay, and leave nothing in the target, while they are open', () => {
    const [inbox, into] = [folderOf(INBOX), folderOf()];
    const { status, stdout, stderr } = withFault(
      { open: join(inbox, 'a.txt') },
      filing(inbox, into, '--move'),
    );
    expect([status, stdout, stderr]).toEqual([
      1,
      expect.stringMatching(/Moved 1 file\./),
      expect.stringMatching(/a\.txt could not be filed \(EBUSY\)/),
    ]);
    expect([filesIn(inbox), filesIn(into)]).toEqual([
      { 'a.txt': contract(1) },
      { '合同协议/b.txt': contract(2) },
    ]);
  });

  it('leave a stray if opened in mid-step, which is no label and which undo removes', async () => {
    const [inbox, into] = [folderOf(INBOX), folderOf()];
    const { stdout } = withFault(
      { open: join(inbox, 'a.txt'), openedLate: true },
      filing(inbox, into, '--move'),
    );
    expect([stdout, filesIn(into)]).toEqual([expect.stringMatching(/Moved 1 file\./), FILED]);
    expect(await labelledIn(into)).toEqual([]);
    undo(into);
    expect([filesIn(inbox), filesIn(into)]).toEqual([INBOX, {}]);
  });

  it.each(['one', 'two', 'no-links'])(
    'are waited for while a virus scanner has them (volumes: %s)',
    (volumes) => {
      const [inbox, into] = [folderOf(INBOX), folderOf()];
      expect(withFault({ scanner: 2, volumes }, filing(inbox, into, '--move')).status).toBe(0);
      expect([filesIn(inbox), filesIn(into)]).toEqual([{}, FILED]);
      withFault({ scanner: 2, volumes }, ['undo', into]);
      expect([filesIn(inbox), filesIn(into)]).toEqual([INBOX, {}]);
    },
  );
});
