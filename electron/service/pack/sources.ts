// Where the pack's files come from: the hub, or a folder. This is all of Guilei that uses the network.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { EnvHttpProxyAgent, fetch } from 'undici';
import { GuileiError } from '../../../shared/errors';
import { PACK_FILES, type PackFile } from '../../pack/manifest';

const HUB = 'https://huggingface.co';
const PARTIAL_CONTENT = 206;
/** A connection that says nothing for so long is given up. */
const SILENT_MILLISECONDS = 120_000;

export interface Source {
  /** For messages. */
  name: string;
  /** A file's bytes from `start`, which is the offset that was asked for, or 0. `length` is theirs, if it is known. */
  open(
    file: PackFile,
    offset: number,
    signal: AbortSignal,
  ): Promise<{ start: number; length?: number; chunks: AsyncIterable<Uint8Array> }>;
  /** Words a failure to open or to read. */
  explain(file: PackFile, error: unknown): GuileiError;
}

export function folderSource(folder: string): Source {
  return {
    name: folder,
    async open({ name }, _, signal) {
      const path = join(folder, name);
      return {
        start: 0,
        length: (await stat(path)).size,
        chunks: createReadStream(path, { signal }).on('error', () => {}),
      };
    },
    explain: ({ name }) =>
      new GuileiError('pack-file-missing', {
        path: join(folder, name),
        names: PACK_FILES.map((file) => file.name).join(', '),
      }),
  };
}

/** The usual variables come first, and then npm's. A proxy is often given with no scheme. */
function proxies(env: NodeJS.ProcessEnv): EnvHttpProxyAgent.Options {
  const setting = (name: string, npmName: string): string =>
    env[name] || env[name.toUpperCase()] || env[`npm_config_${npmName}`] || '';
  const withScheme = (proxy: string): string => (!proxy || proxy.includes('://') ? proxy : `http://${proxy}`);
  return {
    httpProxy: withScheme(setting('http_proxy', 'proxy')),
    httpsProxy: withScheme(setting('https_proxy', 'https_proxy')),
    noProxy: setting('no_proxy', 'noproxy'),
  };
}

/** fetch says only “fetch failed”, and keeps the reason in a chain of causes. */
function reasonOf(error: unknown): string {
  const { cause, code, message } = error as NodeJS.ErrnoException;
  if (cause instanceof Error) return reasonOf(cause);
  return typeof code === 'string' && !code.includes('ERR_') ? code : message;
}

export function hubSource(env = process.env): Source {
  const endpoint = (env.HF_ENDPOINT || HUB).replace(/\/+$/, '');
  const host = URL.parse(endpoint)?.host || endpoint;
  return {
    name: host,
    async open({ address }, offset, signal) {
      const { status, ok, headers, body } = await fetch(`${endpoint}/${address}`, {
        // Offsets count the file's own bytes, so it must not be compressed on the way.
        headers: { 'accept-encoding': 'identity', ...(offset ? { range: `bytes=${offset}-` } : {}) },
        dispatcher: new EnvHttpProxyAgent({
          ...proxies(env),
          headersTimeout: SILENT_MILLISECONDS,
          bodyTimeout: SILENT_MILLISECONDS,
        }),
        signal,
      });
      const length = Number(headers.get('content-length')) || undefined;
      if (ok && body) return { start: status === PARTIAL_CONTENT ? offset : 0, length, chunks: body };
      await body?.cancel();
      throw new Error(`HTTP ${status}`);
    },
    explain: (_, error) => new GuileiError('pack-unreachable', { host, detail: reasonOf(error) }),
  };
}
