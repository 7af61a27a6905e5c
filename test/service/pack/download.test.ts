// Real requests to a hub on loopback, for a small file with a checksum of its own.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fetchFile } from '../../../electron/service/pack/fetch-file';
import { folderSource, hubSource } from '../../../electron/service/pack/sources';
import { filesIn, folderOf } from '../../support/files';
import { listening, startHub } from '../../support/pack';

const BYTES = createHash('shake256', { outputLength: 300_000 }).update('weights').digest();
const OTHER = Buffer.alloc(BYTES.length, 7);
const FILE = {
  name: 'weights',
  address: 'maker/model/resolve/abc/weights',
  bytes: BYTES.length,
  sha256: createHash('sha256').update(BYTES).digest('hex'),
};

const get = (source, folder = folderOf(), signal = new AbortController().signal, onBytes = () => {}) =>
  fetchFile(FILE, source, folder, signal, onBytes).then(() => folder);
const failure = (code, params = {}) => ({ failure: { code, params } });
const begun = (bytes) => folderOf({ 'weights.partial': bytes });

function expectWhole(folder) {
  expect(readdirSync(folder)).toEqual(['weights']);
  expect(readFileSync(join(folder, 'weights')).equals(BYTES)).toBe(true);
}

it('fetches from HF_ENDPOINT, once, and sends no token', async () => {
  const hub = await startHub({ weights: BYTES });
  const source = hubSource({ HF_ENDPOINT: `${hub.address}/mirror/`, HF_TOKEN: 'secret' });
  expectWhole(await get(source, await get(source)));
  expect(hub.requests.map(({ url }) => url)).toEqual([`/mirror/${FILE.address}`]);
  expect(JSON.stringify(hub.requests)).not.toContain('secret');
});

it('goes on from where it was cancelled', async () => {
  const hub = Object.assign(await startHub({ weights: BYTES }), { stopAt: 100_000 });
  const [folder, controller] = [folderOf(), new AbortController()];
  const cancel = (bytes) => bytes === 100_000 && controller.abort(new Error('cancelled'));
  await expect(get(hubSource(hub.env), folder, controller.signal, cancel)).rejects.toThrow('cancelled');
  expect(readdirSync(folder)).toEqual(['weights.partial']);

  hub.stopAt = undefined;
  expectWhole(await get(hubSource(hub.env), folder));
  expect(hub.ranges()).toEqual([undefined, 'bytes=100000-']);
});

it('reconnects by itself while each connection brings more', async () => {
  const hub = Object.assign(await startHub({ weights: BYTES }), { breakAfter: 120_000 });
  expectWhole(await get(hubSource(hub.env)));
  expect(hub.ranges().filter(Boolean).length).toBeGreaterThanOrEqual(2);
});

it('gives up on connections that bring nothing, and keeps what it has', async () => {
  const hub = Object.assign(await startHub({ weights: BYTES }), { breakAfter: 0 });
  const folder = begun(BYTES.subarray(0, 5000));
  await expect(get(hubSource(hub.env), folder)).rejects.toMatchObject(failure('pack-unreachable'));
  expect(readFileSync(join(folder, 'weights.partial'))).toHaveLength(5000);
});

it('starts again with a mirror that ignores ranges', async () => {
  const hub = Object.assign(await startHub({ weights: BYTES }), { ignoresRanges: true });
  expectWhole(await get(hubSource(hub.env), begun(BYTES.subarray(0, 5000))));
});

it('asks for nothing if it was stopped after the last byte', async () => {
  const hub = await startHub({});
  expectWhole(await get(hubSource(hub.env), begun(BYTES)));
  expect(hub.requests).toEqual([]);
});

it.each([
  ['other bytes', OTHER],
  ['more bytes', Buffer.concat([BYTES, OTHER])],
  ['a login page', Buffer.from('<html>Please log in</html>')],
])('keeps nothing of %s, and succeeds once the hub is right', async (_, wrong) => {
  const [hub, folder] = [await startHub({ weights: wrong }), folderOf()];
  await expect(get(hubSource(hub.env), folder)).rejects.toMatchObject(
    failure('pack-checksum', { name: 'weights' }),
  );
  expect(Object.values(filesIn(folder)).join('')).toBe('');
  hub.files.weights = BYTES;
  expectWhole(await get(hubSource(hub.env), folder));
});

it('loses no earlier progress to a login page, or to a folder with the wrong file', async () => {
  const page = Buffer.from('<html>Please log in</html>');
  const hub = Object.assign(await startHub({ weights: page }), { ignoresRanges: true });
  const folder = begun(BYTES.subarray(0, 5000));
  for (const source of [hubSource(hub.env), folderSource(folderOf({ weights: page }))])
    await expect(get(source, folder)).rejects.toMatchObject(failure('pack-checksum'));
  expect(readFileSync(join(folder, 'weights.partial')).equals(BYTES.subarray(0, 5000))).toBe(true);
});

it('replaces a wrong file that has the right name', async () => {
  expectWhole(await get(folderSource(folderOf({ weights: BYTES })), folderOf({ weights: OTHER })));
});

it('lets two fetch at once', async () => {
  const [hub, folder] = [await startHub({ weights: BYTES }), folderOf()];
  await Promise.all([get(hubSource(hub.env), folder), get(hubSource(hub.env), folder)]);
  expectWhole(folder);
});

it('says why a hub cannot be used', async () => {
  const hub = await startHub({});
  const host = new URL(hub.address).host;
  await expect(get(hubSource(hub.env))).rejects.toMatchObject(
    failure('pack-unreachable', { host, detail: 'HTTP 404' }),
  );
  hub.server.close().closeAllConnections();
  await expect(get(hubSource(hub.env))).rejects.toMatchObject(
    failure('pack-unreachable', { host, detail: 'ECONNREFUSED' }),
  );
});

it('goes through a proxy, named in any usual way, unless the host is excepted', async () => {
  const hub = await startHub({ weights: BYTES });
  const { host, port } = new URL(hub.address);
  const tunnels = [];
  const proxy = await listening(
    createServer().on('connect', ({ url }, client) => {
      tunnels.push(url);
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      const upstream = connect(Number(port), '127.0.0.1');
      for (const socket of [client, upstream]) socket.on('error', () => {});
      client.pipe(upstream).pipe(client);
    }),
  );
  for (const [env, expected] of [
    [{ HTTP_PROXY: proxy }, [host]],
    [{ http_proxy: new URL(proxy).host }, [host]],
    [{ npm_config_proxy: proxy }, [host]],
    [{ HTTP_PROXY: proxy, NO_PROXY: '127.0.0.1' }, []],
  ]) {
    expectWhole(await get(hubSource({ HF_ENDPOINT: hub.address, ...env })));
    expect([...new Set(tunnels.splice(0))]).toEqual(expected);
  }
});
