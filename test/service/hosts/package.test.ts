// electron-builder assembles the app around a stand-in for Electron's binary, and Node runs what it packed.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build, Platform } from 'electron-builder';
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { afterPack } from '../../../build/after-pack.js';
import { GRAPH, PACK_FILES, RUNTIME_FOLDER, VOCABULARY } from '../../../electron/pack/manifest';
import { fromReply } from '../../../shared/errors';
import { CONTRACT, fileOf, folderOf, sortedFiles } from '../../support/files';
import { doc, pdf, scan, workbook } from '../../support/formats';
import { hasRuntime, startHub, wholePack, withOcr } from '../../support/pack';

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
/** Where the pack that was packed waits, since most of these tests are of the app without it. */
const aside = join(folderOf(), 'pack');
const runtime = () => join(app, 'dist/node', RUNTIME_FOLDER);

beforeAll(async () => {
  const output = folderOf();
  vi.stubEnv('GUILEI_PACK', wholePack ?? 'none');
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
  if (wholePack) renameSync(join(app, 'dist/pack'), aside);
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

it('trains and classifies', () => {
  const model = join(folderOf(), 'a.guilei');
  expect(guilei('train', folderOf(sortedFiles(0, 3)), '--out', model)).toMatchObject({ documents: 18 });
  expect(guilei('classify', model, fileOf('a.txt', CONTRACT), '--explain')).toMatchObject({
    label: '合同协议',
  });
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

/** The packed app's browser host, in a new data folder. */
async function serve(root = installed) {
  const host = spawn(process.execPath, [join(root, COMMAND), 'open', '--browser', '--json'], {
    env: { ...env, GUILEI_HOME: folderOf() },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(async () => {
    host.kill();
    await once(host, 'exit');
  });
  const { origin, hash } = new URL(JSON.parse((await once(host.stdout, 'data'))[0]).address);
  async function call(name, input) {
    const request = { method: 'POST', body: JSON.stringify({ input }) };
    return fromReply(await (await fetch(`${origin}/api/${name}?token=${hash.slice(1)}`, request)).json());
  }
  /** Answers with the last model's details. A library's first model never uses the pack. */
  async function train(...methods) {
    await call('library.add', { path: folderOf(sortedFiles(0, 3)) });
    for (const method of methods) {
      await call('models.train', { method, options: {} });
      // A training that is asked for during another is taken for a double click.
      await vi.waitUntil(async () => !(await call('jobs.list')).length, 60_000);
    }
    const [model] = (await call('library.overview')).models.sort((a, b) => b.id - a.id);
    expect(model).toMatchObject({ documents: 18 });
    return call('models.details', { modelId: model.id });
  }
  return { origin, call, train };
}

function restorePack() {
  renameSync(aside, join(app, 'dist/pack'));
  onTestFinished(() => renameSync(join(app, 'dist/pack'), aside));
}

it.skipIf(!hasRuntime)('holds ONNX Runtime for this system only, with its licence', () => {
  const binaries = readdirSync(installed, { recursive: true }).filter((path) =>
    /onnxruntime.*\.(node|dll|dylib|so)/.test(path),
  );
  expect(binaries.map((path) => dirname(join(installed, path)))).toEqual([runtime(), runtime()]);
  expect(readFileSync(join(runtime(), 'LICENSE.txt'), 'utf8')).toMatch(/Microsoft Corporation\s+Permission/);
});

withOcr('carries the language pack with its licence, and uses it with nothing to download', async () => {
  expect(readdirSync(aside).sort()).toEqual(
    [...PACK_FILES.map(({ name }) => name), GRAPH, VOCABULARY, 'LICENSE.txt', 'NOTICE.txt'].sort(),
  );
  expect(readFileSync(join(aside, 'LICENSE.txt'), 'utf8')).toMatch(/^\s*Apache License/);
  for (const { address } of PACK_FILES)
    expect(readFileSync(join(aside, 'NOTICE.txt'), 'utf8')).toContain(address.split('/resolve/')[0]);

  restorePack();
  const { call, train } = await serve();
  expect(await call('pack.state')).toMatchObject({ isInstalled: true, hasOcr: true, fetchedBytes: 0 });
  expect(await train('auto', 'auto')).toMatchObject({ usesPack: true });
  expect(guilei('pack')).toMatchObject({ wasInstalled: true, path: realpathSync(join(app, 'dist/pack')) });
  // Only the pack's OCR reads upright writing.
  expect(guilei('text', resolve('test/fixtures/scan-upright.jpg'), '--ocr').text).toContain('舉行會員大會');
});

/** The step that electron-builder ran, once more. */
function packAgain(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(join(app, 'dist/pack'), { recursive: true, force: true });
  });
  const packager = { getResourcesDir: () => dirname(app) };
  return afterPack({ packager, outDir: folderOf(), electronPlatformName: 'linux' });
}

it.skipIf(!hasRuntime)('makes no package where the pack cannot be had, and says what to do', async () => {
  await expect(packAgain({ GUILEI_PACK: folderOf() })).rejects.toThrow(/json” is missing.*GUILEI_PACK/s);
  await expect(packAgain({ GUILEI_PACK: '', ...(await startHub({})).env })).rejects.toThrow(
    /could not be fetched.*HTTP 404.*GUILEI_PACK/s,
  );
});

withOcr('goes on without a carried pack that cannot run, and says why', async () => {
  restorePack();
  writeFileSync(join(runtime(), 'onnxruntime_binding.node'), 'for another system');
  const { call, train } = await serve();
  expect(await call('pack.state')).toMatchObject({
    isInstalled: false,
    hasOcr: false,
    fault: { code: 'pack-runtime-broken' },
  });
  expect(await train('auto', 'auto')).toMatchObject({ usesPack: false, wantsPack: true });
});

it('is packed, starts and says what it lacks where ONNX Runtime has no binary', async () => {
  // The tests below show that all else works without it.
  rmSync(join(app, 'dist/node/bin'), { recursive: true, force: true });
  await packAgain({ GUILEI_PACK: folderOf() });
  expect(readdirSync(join(app, 'dist'))).not.toContain('pack');
  const { call } = await serve();
  expect(await call('pack.state')).toMatchObject({ fault: { code: 'pack-unsupported' } });
  expect(() => guilei('pack')).toThrow(/cannot run on this system .* no ONNX Runtime/);
});

// Like a Chinese name on Windows, a semicolon makes a path that nodejieba cannot open.
it('serves the page, and trains in its service, from a folder whose name nodejieba cannot take', async () => {
  const awkward = `${installed};`;
  renameSync(installed, awkward);
  const { origin, train } = await serve(awkward);
  expect(await (await fetch(origin)).text()).toContain('<div id="app">');
  await train(SEGMENTING);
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
