import { execFile } from 'node:child_process';
import { existsSync, readFileSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import {
  DOWNLOAD_BYTES,
  ENCODER_FILES,
  GRAPH,
  hasEncoder,
  OCR_FILES,
  PACK_FILES,
  packFolder,
  TOKENIZER,
  WEIGHTS,
} from '../../../electron/pack/manifest';
import { EncoderPool } from '../../../electron/service/pack/encoder-pool';
import { builtFile } from '../../../electron/service/process/locations';
import { folderOf, sortedFiles } from '../../support/files';
import { hasRuntime, startHub, withOcr, withPack } from '../../support/pack';
import { openService } from '../../support/service';

/** Leaves this thread free to be the hub. A failure has `code` and `stderr`. */
const pack = (home, hub, ...args) =>
  promisify(execFile)(process.execPath, [builtFile('node/cli.js'), 'pack', ...args], {
    env: { ...process.env, ...hub.env, GUILEI_HOME: home },
  }).catch((error) => error);

const realFiles = (dataFolder, files = ENCODER_FILES) =>
  Object.fromEntries(files.map(({ name }) => [name, readFileSync(join(packFolder(dataFolder), name))]));
const WRONG_FILES = { [TOKENIZER.name]: Buffer.alloc(TOKENIZER.bytes) };

function useHub(hub) {
  for (const [name, value] of Object.entries(hub.env)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  return hub;
}

describe.skipIf(!hasRuntime)('guilei pack', () => {
  withOcr('downloads the pinned revisions, and then says that they are there', async (real) => {
    const [home, hub] = [folderOf(), await startHub(realFiles(real, PACK_FILES))];
    const answer = async () => JSON.parse((await pack(home, hub, '--json')).stdout);
    expect(await answer()).toMatchObject({
      installed: true,
      wasInstalled: false,
      ocr: true,
      path: packFolder(home),
    });
    expect(await answer()).toMatchObject({ installed: true, wasInstalled: true });
    expect((await pack(home, hub)).stdout).toContain('is already in');
    expect(hub.requests.map(({ url }) => url)).toEqual(
      PACK_FILES.map(() => expect.stringMatching('/resolve/[0-9a-f]{40}/')),
    );
  });

  withOcr('installs the encoder where OCR cannot be had, and adds that later', async (real) => {
    const [home, hub] = [folderOf(), await startHub(realFiles(real))];
    const { stdout, stderr } = await pack(home, hub, '--json');
    expect(JSON.parse(stdout)).toMatchObject({ installed: true, ocr: false });
    expect(stderr).toMatch(/OCR is missing.*HTTP 404.*--from/);
    expect(await openService(home).call('pack.state')).toMatchObject({ isInstalled: true, hasOcr: false });
    const from = folderOf(realFiles(real, OCR_FILES));
    expect(await pack(home, hub, '--from', from)).toMatchObject({
      stdout: expect.stringContaining('Added OCR'),
      stderr: '',
    });
  });

  withPack('installs from a folder with no request, and mends a pack that is cut short', async (real) => {
    const [home, hub] = [folderOf(), await startHub({})];
    const inPack = (name, dataFolder = home) => join(packFolder(dataFolder), name);
    expect((await pack(home, hub, '--from', packFolder(real))).stdout).toContain('Installed');
    expect(readFileSync(inPack(GRAPH)).equals(readFileSync(inPack(GRAPH, real)))).toBe(true);

    truncateSync(inPack(WEIGHTS.name), 1000);
    expect(hasEncoder(packFolder(home))).toBe(false);
    await pack(home, hub, '--from', packFolder(real));
    expect(hasEncoder(packFolder(home))).toBe(true);

    // As if it had been killed while converting.
    rmSync(inPack(GRAPH));
    expect(hasEncoder(packFolder(home))).toBe(false);
    expect((await pack(home, hub)).stdout).toContain('Installed');
    expect(hub.requests.filter(({ url }) => url.includes('granite'))).toEqual([]);

    writeFileSync(inPack(GRAPH), 'damaged');
    const encoder = new EncoderPool(home);
    onTestFinished(() => encoder.close());
    await expect(encoder.encode(['合同'], new AbortController().signal)).rejects.toThrow(packFolder(home));
  });

  it('names the cure for each failure, and installs nothing', async () => {
    const [home, hub] = [folderOf(), await startHub(WRONG_FILES)];
    const fails = async (words, ...args) =>
      expect(await pack(home, hub, ...args)).toMatchObject({
        code: 1,
        stdout: '',
        stderr: expect.stringMatching(words),
      });
    await fails(/tokenizer.json” from 127.* fetch it again/);
    await fails(/tokenizer.json” is missing.*model.safetensors/, '--from', folderOf());
    await fails(/is not the language pack’s own file/, '--from', folderOf(WRONG_FILES));
    hub.server.close().closeAllConnections();
    await fails(/could not be fetched.*ECONNREFUSED.*--from.*HF_ENDPOINT/);
    expect(hasEncoder(packFolder(home))).toBe(false);
  });

  it.skipIf(!existsSync('/dev/full'))('says how much space it needs on a full disk', async () => {
    const home = folderOf({ 'pack/': '' });
    symlinkSync('/dev/full', join(packFolder(home), `${TOKENIZER.name}.partial`));
    expect((await pack(home, await startHub(WRONG_FILES))).stderr).toMatch(/is full; free \d+ MB/);
  });
});

describe.skipIf(!hasRuntime)('in the app', () => {
  it('downloads beside the library’s jobs and across a change of library, and can be cancelled', async () => {
    const hub = Object.assign(useHub(await startHub(WRONG_FILES)), { stopAt: 50_000 });
    const app = openService();
    expect(await app.call('pack.state')).toEqual({
      isInstalled: false,
      hasOcr: false,
      bytes: DOWNLOAD_BYTES,
      fetchedBytes: 0,
      isDeclined: false,
    });
    expect(hub.requests).toEqual([]);

    const { id } = await app.call('pack.install', {});
    expect(await app.call('pack.install', {})).toMatchObject({ id });
    await app.until(async () => (await app.call('pack.state')).fetchedBytes === 50_000);
    expect(await app.run('library.add', { path: folderOf(sortedFiles(0, 2)) })).toMatchObject({
      state: 'done',
    });
    await app.call('library.open', { path: join(folderOf(), 'other.guileidb'), create: true });
    expect(await app.call('jobs.list')).toMatchObject([{ id, kind: 'pack', phase: 'downloading' }]);

    await app.call('jobs.cancel', { jobId: id });
    await app.idle();
    expect(await app.call('pack.state')).toMatchObject({ isInstalled: false, fetchedBytes: 50_000 });
  });

  withPack('resumes after a restart, and is ready at once', async (real) => {
    const hub = Object.assign(useHub(await startHub(realFiles(real))), { stopAt: 50_000 });
    const first = openService();
    await first.call('pack.install', {});
    await first.until(async () => (await first.call('pack.state')).fetchedBytes === 50_000);
    await first.close();

    hub.stopAt = undefined;
    const app = openService(first.dataFolder);
    const fractions = [];
    expect(await app.run('pack.install', {}, ({ fraction }) => fractions.push(fraction))).toMatchObject({
      state: 'done',
    });
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    // The last is for OCR, which this hub lacks.
    expect(hub.ranges()).toEqual([undefined, 'bytes=50000-', undefined, undefined]);
    expect(await app.call('pack.state')).toMatchObject({ isInstalled: true });
  });

  it('remembers that the offer was turned down', async () => {
    const first = openService();
    await first.call('pack.decline');
    await first.close();
    expect(await openService(first.dataFolder).call('pack.state')).toMatchObject({ isDeclined: true });
  });
});

// An npm that does not know `allowScripts` runs a package's script only if the lock file says that it has one.
it('keeps ONNX Runtime’s install script, which downloads CUDA, from running', () => {
  const read = (name) => JSON.parse(readFileSync(name, 'utf8'));
  expect(read('package.json').allowScripts['onnxruntime-node']).toBe(false);
  const locked = read('package-lock.json').packages['node_modules/onnxruntime-node'];
  expect(locked.dev).toBe(true);
  expect(locked, 'remove this line from package-lock.json again').not.toHaveProperty('hasInstallScript');
});
