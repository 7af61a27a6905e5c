import { request } from 'node:http';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { serve } from '../../support/cli';
import { folderOf } from '../../support/files';

let host, address;
beforeAll(async () => {
  host = await serve(folderOf());
  address = new URL(host.address);
});
afterAll(() => host.stop());

/** Always to the host under test; only the headers claim otherwise. */
function statusOf(path, { token = address.hash.slice(1), headers = {}, method = 'POST', body = '{}' } = {}) {
  const url = new URL(token === null ? path : `${path}?token=${token}`, address);
  return new Promise((resolve, reject) =>
    request(url, { method, headers, agent: false }, (response) => resolve(response.destroy().statusCode))
      .on('error', reject)
      .end(method === 'POST' ? body : undefined),
  );
}

const ROUTES = [
  ['/api/library.overview', 'POST'],
  ['/api/events', 'GET'],
];

it.each(ROUTES)('answers %s on loopback, to its own page with the token', async (path, method) => {
  expect(address.hostname).toBe('127.0.0.1');
  expect(await statusOf(path, { method, headers: { origin: address.origin } })).toBe(200);
});

it.each(ROUTES)('refuses %s without the token', async (path, method) => {
  const own = address.hash.slice(1);
  for (const token of [null, '', own.slice(1), 'x'.repeat(own.length)])
    expect(await statusOf(path, { method, token }), String(token)).toBe(401);
});

it.each([...ROUTES, ['/', 'GET']])(
  'refuses %s to a foreign Origin or Host, even with the token',
  async (path, method) => {
    for (const headers of [
      { origin: 'http://other.example' },
      { origin: 'null' },
      { origin: `${address.origin}0` },
      { host: 'other.example' },
      { host: `other.example:${address.port}`, origin: `http://other.example:${address.port}` },
    ])
      expect(await statusOf(path, { method, headers }), JSON.stringify(headers)).toBe(403);
  },
);

it('refuses a call that is not a POST of JSON, and goes on', async () => {
  expect(await statusOf('/api/library.overview', { method: 'GET' })).toBe(405);
  expect(await statusOf('/api/library.overview', { body: 'not json' })).toBe(400);
  expect(await statusOf('/api/library.overview')).toBe(200);
});
