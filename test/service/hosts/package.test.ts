// electron-builder assembles the app around a stand-in for Electron's binary, and Node runs what it packed.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, Platform } from 'electron-builder';
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { CONTRACT, fileOf, folderOf, sortedFiles } from '../../support/files';
import { doc, pdf, scan, workbook } from '../../support/formats';
import { hasRuntime } from '../../support/pack';

/** As in Electron 45's binary: a sentinel, a version, a length, and a digit for each fuse. */
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09';
const COMMAND = 'resources/app/dist/node/cli.js';
const NOTICE = '年度档案工作通知';
/** A method that needs nodejieba, as the default does not. */
const SEGMENTING = 'rocchio';

const notes = fileOf('network.txt', '');
const env = {
  ...process.env,
  GUILEI_HOME: folderOf(),
  NETWORK_NOTES: notes,
  NODE_OPTIONS: `--require ${JSON.stringify(resolve('test/support/no-network.cjs'))}`,
};
let installed, app;

beforeAll(async () => {
  const output = folderOf();
  await build({
    targets: Platform.LINUX.createTarget('dir'),
    config: {
      extends: 'build/electron-builder.yml',
      electronDist: folderOf({ electron: `${FUSE_WIRE}001100011`, 'locales/en-US.pak': '' }),
      directories: { output },
    },
  });
  // Far from the checkout's node_modules.
  installed = join(folderOf(), '程序 文件');
  renameSync(
    join(
      output,
      readdirSync(output).find((name) => name.endsWith('unpacked')),
    ),
    installed,
  );
  app = join(installed, 'resources/app');
});

const guilei = (...args) =>
  JSON.parse(
    execFileSync(process.execPath, [join(app, 'dist/node/cli.js'), ...args, '--json'], {
      env,
      cwd: app,
      encoding: 'utf8',
    }),
  );

it('leaves only the fuse for forking on', () => {
  expect(readFileSync(join(installed, 'guilei-desktop'), 'utf8')).toBe(`${FUSE_WIRE}100000001`);
});

it('holds every built file, in paths that leave room under the 260 characters of Windows', () => {
  const list = (folder) => readdirSync(folder, { recursive: true }).sort();
  // electron-builder leaves out declarations, which only scripts that import the package need.
  expect(list(join(app, 'dist'))).toEqual(list('dist').filter((path) => !path.endsWith('.d.ts')));
  expect(list(installed).filter((path) => path.length > 130)).toEqual([]);
});

it('trains and classifies, with nodejieba and without', () => {
  const [sorted, contract] = [folderOf(sortedFiles(0, 6)), fileOf('a.txt', CONTRACT)];
  for (const method of ['auto', SEGMENTING]) {
    const model = join(folderOf(), 'a.guilei');
    expect(guilei('train', sorted, '--out', model, '--method', method)).toMatchObject({ documents: 36 });
    expect(guilei('classify', model, contract, '--explain')).toMatchObject({ label: '合同协议' });
  }
});

it.each([
  ['GBK text', Buffer.from('c4eab6c8b5b5b0b8b9a4d7f7cda8d6aa', 'hex')],
  ['Word', doc(NOTICE)],
  ['Excel', workbook({ a: [[NOTICE]] })],
  ['PDF', pdf(NOTICE)],
  ['a scan', scan(readFileSync('test/fixtures/scan.jpg'))],
])('reads %s', (_, bytes) => {
  expect(guilei('text', fileOf('file', bytes), '--ocr')).toEqual({ text: NOTICE });
});

const installPack = (from) =>
  spawnSync(process.execPath, [join(installed, COMMAND), 'pack', '--from', from], {
    env: { ...env, GUILEI_HOME: folderOf() },
    encoding: 'utf8',
  });

it.skipIf(!hasRuntime)('loads ONNX Runtime, and names the cure when that is broken or absent', () => {
  expect(installPack(folderOf()).stderr).toContain('tokenizer.json” is missing');
  const binaries = join(app, `dist/node/bin/napi-v6/${process.platform}/${process.arch}`);
  writeFileSync(join(binaries, 'onnxruntime_binding.node'), 'for another system');
  expect(installPack(folderOf()).stderr).toMatch(/^ONNX Runtime.* install Guilei again/);
  rmSync(binaries, { recursive: true });
  // The tests below show that all else works without it.
  expect(installPack(folderOf()).stderr).toMatch(/^The language pack cannot run on this system/);
});

// Like a Chinese name on Windows, a semicolon makes a path that nodejieba cannot open.
it('serves the page, and trains in its service, from a folder whose name nodejieba cannot take', async () => {
  const awkward = `${installed};`;
  renameSync(installed, awkward);
  const script = join(awkward, COMMAND);
  const host = spawn(process.execPath, [script, 'open', '--browser', '--json'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(async () => {
    host.kill();
    await once(host, 'exit');
  });
  const { origin, hash } = new URL(JSON.parse((await once(host.stdout, 'data'))[0]).address);
  const call = async (name, input) =>
    (
      await fetch(`${origin}/api/${name}?token=${hash.slice(1)}`, {
        method: 'POST',
        body: JSON.stringify({ input }),
      })
    ).json();

  expect(await (await fetch(origin)).text()).toContain('<div id="app">');
  await call('library.add', { path: folderOf(sortedFiles(0, 6)) });
  await call('models.train', { method: SEGMENTING, options: {} });
  await vi.waitUntil(async () => !(await call('jobs.list')).value.length, 60_000);
  expect(await call('library.overview')).toMatchObject({ value: { models: [{ documents: 36 }] } });
});

it('trains from any other folder too, through copies of the dictionaries that it removes again', () => {
  const temporary = folderOf();
  const args = [
    'train',
    folderOf(sortedFiles(0, 3)),
    '--method',
    SEGMENTING,
    '--out',
    join(folderOf(), 'a.guilei'),
    '--json',
  ];
  const output = execFileSync(process.execPath, [join(`${installed};`, COMMAND), ...args], {
    env: { ...env, TMPDIR: temporary, TEMP: temporary },
    cwd: folderOf(),
    stdio: 'pipe',
  });
  expect(JSON.parse(output)).toMatchObject({ documents: 18 });
  expect(readdirSync(temporary)).toEqual([]);
});

it.each(['nodejieba', 'ced'])('names the cure when %s does not load', (name) => {
  const root = `${installed};`;
  writeFileSync(
    join(root, `resources/app/node_modules/${name}/build/Release/${name}.node`),
    'for another system',
  );
  const args = [
    'train',
    folderOf(sortedFiles(0, 3)),
    '--method',
    SEGMENTING,
    '--out',
    join(folderOf(), 'a.guilei'),
  ];
  const { status, stderr } = spawnSync(process.execPath, [join(root, COMMAND), ...args], {
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(`^Guilei’s part “${name}” .*npm run postinstall`),
  ]);
});

it('used no network for any of that, in any process or thread', () => {
  const read = () => readFileSync(notes, 'utf8');
  for (const place of ['cli.js', 'child.js', 'reader-child.js', '.* thread'])
    expect(read()).toMatch(new RegExp(`^watching ${place}$`, 'm'));
  expect(read()).not.toContain('network');

  // The watcher does see a request, here one to a server of the script's own.
  const script = `const server = http.createServer().listen(0, '127.0.0.1', () =>
    fetch('http://127.0.0.1:' + server.address().port).catch(() => server.close()))`;
  execFileSync(process.execPath, ['-e', script], { env });
  expect(read()).toContain('network connect');
});
