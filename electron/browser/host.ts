// The renderer and its calls over loopback HTTP, for machines where the Electron window cannot open.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname } from 'node:path';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import open from 'open';
import sirv from 'sirv';
import { builtFile, type Places } from '../service/process/locations';
import { startService } from '../service/process/supervisor';

export interface BrowserHost {
  /** Holds the token, in the fragment, which a browser never sends or logs. */
  address: string;
  close(): Promise<void>;
}

const MAX_BODY_BYTES = 2 ** 24;

/** Hands an address to the system. Where nothing opens it, nothing happens. */
export async function openOnDesktop(address: string): Promise<void> {
  await open(address).then(
    (opener) => opener.on('error', () => {}),
    () => {},
  );
}

export async function startBrowserHost(places: Places): Promise<BrowserHost> {
  const token = randomBytes(24).toString('base64url');
  const listeners = new Set<ServerResponse>();
  const service = await startService(places, (event) => {
    if (event.type === 'show')
      return void openOnDesktop(pathToFileURL(event.inFolder ? dirname(event.path) : event.path).href);
    for (const listener of listeners) listener.write(`data: ${JSON.stringify(event)}\n\n`);
  });
  const serveFile = sirv(dirname(builtFile('renderer/index.html')), { etag: true });

  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const origin = `http://${host}`;

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    response.setHeader('Content-Security-Policy', "frame-ancestors 'none'");
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // Host stops DNS rebinding, Origin stops other pages, and the token stops other programs and users.
    if (request.headers.host !== host || (request.headers.origin ?? origin) !== origin)
      return response.writeHead(403).end();
    const { pathname, searchParams } = new URL(request.url!, origin);
    if (!pathname.startsWith('/api/')) return serveFile(request, response);
    if (!isSame(searchParams.get('token') ?? '', token)) return response.writeHead(401).end();

    if (pathname === '/api/events') {
      listeners.add(response.on('close', () => listeners.delete(response)));
      return response
        .writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
        .flushHeaders();
    }
    if (request.method !== 'POST') return response.writeHead(405).end();
    if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES)) return response.writeHead(413).end();
    const { input, shown } = (await json(request)) as { input: unknown; shown: unknown };
    const reply = await service.call(pathname.slice('/api/'.length), input, shown);
    return response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(reply));
  }
  server.on(
    'request',
    (request, response) => void respond(request, response).catch(() => response.writeHead(400).end()),
  );

  return {
    address: `${origin}/#${token}`,
    close() {
      server.close().closeAllConnections();
      return service.close();
    },
  };
}

function isSame(a: string, b: string): boolean {
  return Buffer.byteLength(a) === Buffer.byteLength(b) && timingSafeEqual(Buffer.from(a), Buffer.from(b));
}
