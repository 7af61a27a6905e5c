import { once } from 'node:events';
import { existsSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { it, onTestFinished } from 'vitest';
import { PACK_FILES, packFolder, RUNTIME_FOLDER } from '../../electron/pack/manifest';
import { encoderFolder, ocrFolder } from '../../electron/service/pack/location';
import english from '../../electron/service/library/sample/en.json';
import { folderOf, nameless } from './files';

/** The data folder into which .ci/run installs the real pack. */
const CACHE =
  process.env.GUILEI_TEST_PACK ||
  join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'guilei-test');

/** The real pack's folder, if all of it is there. */
export const wholePack = encoderFolder(CACHE) && ocrFolder(CACHE);

/** False on Intel Macs. */
export const hasRuntime = existsSync(`node_modules/onnxruntime-node/${RUNTIME_FOLDER}`);

/**
 * A test that is given a new data folder with the real pack, which it must not change. Without the pack it is skipped,
 * with a word; if GUILEI_TEST_PACK is set, it fails. For a test of the window, `define` is `endToEnd`.
 */
export function withPack(name, test, define = it) {
  define(name, (context) => {
    if (encoderFolder(CACHE)) {
      const dataFolder = folderOf();
      symlinkSync(packFolder(CACHE), packFolder(dataFolder), 'junction');
      return test(dataFolder);
    }
    const message = `no language pack (install it with: GUILEI_HOME=${CACHE} node dist/node/cli.js pack)`;
    if (process.env.GUILEI_TEST_PACK) throw new Error(`This test cannot run: ${message}.`);
    process.stderr.write(`Skipped “${name}”: ${message}.\n`);
    return context.skip(message);
  });
}

/** The same for the pack's OCR. A hub may have the encoder and not that, so only GUILEI_TEST_OCR makes its lack a failure. */
export function withOcr(name, test, define = it) {
  if (ocrFolder(CACHE) || !encoderFolder(CACHE)) return withPack(name, test, define);
  define(name, (context) => {
    if (process.env.GUILEI_TEST_OCR) throw new Error('This test cannot run: the language pack has no OCR.');
    process.stderr.write(`Skipped “${name}”: the language pack has no OCR.\n`);
    return context.skip('no OCR in the language pack');
  });
}

export const IN_CHINESE = {
  Contracts: '合同协议',
  Expenses: '财务报销',
  Hiring: '人事招聘',
  'Meeting minutes': '会议纪要',
  'Office notices': '行政通知',
  'IT support': '技术支持',
};

/** The English sample's documents, in folders named for the Chinese one's classes. */
export const englishFiles = (each = 6) =>
  nameless(
    Object.fromEntries(
      Object.entries(english.sorted).flatMap(([name, texts]) =>
        Object.entries(texts)
          .slice(0, each)
          .map(([title, body]) => [`${IN_CHINESE[name]}/${title}`, `${title}\n\n${body}`]),
      ),
    ),
  );

export async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * A model hub on loopback, with files as { name: bytes }. Like the real one, it redirects to where a file is stored.
 * A test may set `stopAt`, the offset at which it falls silent; `breakAfter`, the bytes after which it hangs up; and
 * `ignoresRanges`.
 */
export async function startHub(files) {
  const hub = { files, requests: [] };
  const server = createServer(({ url, headers }, response) => {
    const name = PACK_FILES.find(({ address }) => url === `/${address}`)?.name ?? url.split('/').at(-1);
    if (!url.startsWith('/stored/')) {
      hub.requests.push({ url, headers });
      return response.writeHead(302, { location: `/stored/${name}` }).end();
    }
    const bytes = hub.files[name];
    if (!bytes) return response.writeHead(404).end();
    const start = hub.ignoresRanges ? 0 : Number(/\d+/.exec(headers.range ?? '0')[0]);
    response.writeHead(start ? 206 : 200, { 'content-length': bytes.length - start });
    if (hub.stopAt) return response.write(bytes.subarray(start, hub.stopAt));
    if (start + hub.breakAfter < bytes.length)
      return response.write(bytes.subarray(start, start + hub.breakAfter), () => response.socket.end());
    response.end(bytes.subarray(start));
  });
  const address = await listening(server);
  const ranges = () => hub.requests.map(({ headers }) => headers.range);
  return Object.assign(hub, { server, address, ranges, env: { HF_ENDPOINT: address, no_proxy: '*' } });
}
