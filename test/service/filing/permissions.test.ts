// Filing among read-only and forbidden files. Root may do anything, so under root the command runs as nobody.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { builtFile } from '../../../electron/service/process/locations';
import { guilei } from '../../support/cli';
import { CONTRACT, filesIn, folderOf, sortedFiles } from '../../support/files';

const NOBODY = 65534;
const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
const run = (...args) =>
  spawnSync(process.execPath, [builtFile('node/cli.js'), ...args], { ...user, cwd: '/', encoding: 'utf8' });
/** Windows has other permissions, and nobody cannot reach a checkout in root's home. */
const canRun = process.platform !== 'win32' && run('--version').status === 0;

const [A, B] = [`${CONTRACT}编号1`, `${CONTRACT}编号2`];
const INBOX = { 'a.txt': A, 'deep/b.txt': B };
const FILED = { '合同协议/a.txt': A, '合同协议/b.txt': B };

function handOver(folder) {
  chmodSync(dirname(folder), 0o755);
  if (user.uid) execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, folder]);
  return folder;
}

describe.runIf(canRun)('a user who is not root', () => {
  const model = join(folderOf(), 'office.guilei');
  beforeAll(() => {
    guilei('train', folderOf(sortedFiles()), '--out', model);
    handOver(dirname(model));
  });

  /** An inbox and a target, with the given modes. */
  function office(modes = {}) {
    const root = handOver(folderOf({ 'in/a.txt': A, 'in/deep/b.txt': B, 'out/合同协议/': '' }));
    const [inbox, into] = [join(root, 'in'), join(root, 'out')];
    const setMode = (path, mode) => chmodSync(join(root, path), mode);
    const allowAll = () => execFileSync('chmod', ['-R', 'u+rwX', root]);
    for (const [path, mode] of Object.entries(modes)) setMode(path, mode);
    onTestFinished(allowAll);
    return {
      into,
      setMode,
      file: (...options) =>
        run('file', model, inbox, '--into', into, '--apply', '--threads', '1', ...options),
      undo: () => run('undo', into),
      /** Lifts every restriction, in order to look. */
      files: () => (allowAll(), [filesIn(inbox), filesIn(into)]),
    };
  }

  it.each([[[]], [['--move']]])('files a read-only file as it is, and takes it back %j', (options) => {
    const { into, file, undo, files } = office({ 'in/a.txt': 0o444 });
    expect(file(...options).status).toBe(0);
    expect(statSync(join(into, '合同协议/a.txt')).mode & 0o777).toBe(0o444);
    expect(undo().status).toBe(0);
    expect(files()).toEqual([INBOX, {}]);
  });

  it.each(['in/deep/b.txt', 'in/deep'])('leaves the forbidden %s, and moves the rest', (path) => {
    const { file, files } = office({ [path]: 0 });
    expect(file('--move').stdout).toContain('1 unreadable');
    expect(files()).toEqual([{ 'deep/b.txt': B }, { '合同协议/a.txt': A }]);
  });

  it('leaves no second copy of a file that a read-only folder will not give up', () => {
    const { file, files } = office({ 'in/deep': 0o555 });
    expect(file('--move')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/b\.txt could not be filed/),
    });
    expect(files()).toEqual([{ 'deep/b.txt': B }, { '合同协议/a.txt': A }]);
  });

  it.each([
    ['out', 0o555],
    ['out/合同协议', 0o555],
    ['out/合同协议', 0],
  ])('says that %s (mode %i) is closed, and loses nothing', (path, mode) => {
    const { into, file, files } = office({ [path]: mode });
    const { status, stderr } = file('--move');
    expect([status, stderr]).toEqual([1, expect.stringMatching(/EACCES\)[;,]|folder cannot be opened/)]);
    expect(files()).toEqual([INBOX, {}]);
    expect(readdirSync(join(into, '合同协议'))).toEqual([]);
  });

  it.each([
    ['in/deep', 0o555, /b\.txt was left: .* permissions/],
    ['out/合同协议', 0, /a\.txt was left: .* permissions/],
    ['out/.guilei/000001.jsonl', 0o444, /^“.*000001\.jsonl” .*EACCES/],
    ['out/.guilei/000001.jsonl', 0, /^“.*000001\.jsonl” cannot be/],
    ['out', 0, /^“.*out.*” cannot be/],
  ])('finishes an undo that %s (mode %i) held up', (path, mode, message) => {
    const { file, undo, setMode, files } = office();
    file('--move');
    expect(files()).toEqual([{}, FILED]);
    setMode(path, mode);
    expect(undo().stderr).toMatch(message);
    expect(files().flatMap(Object.values).sort()).toEqual([A, B]);
    expect(undo().status).toBe(0);
    expect(files()).toEqual([INBOX, {}]);
  });
});
