import { request } from 'node:http';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { serve } from '../support/cli';
import { folderOf } from '../support/files';

let host;
beforeAll(async () => (host = await serve(folderOf())));
afterAll(() => host.stop());

function statusOf({ token = new URL(host.address).hash.slice(1), headers = {}, body = '{}' } = {}) {
  const url = new URL(`/api/library.overview?token=${token}`, host.address);
  return new Promise((resolve, reject) =>
    request(url, { method: 'POST', headers }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end(body),
  );
}

it('answers on loopback, to its own page with the token, and to nothing else', async () => {
  expect(new URL(host.address).hostname).toBe('127.0.0.1');
  expect(await statusOf({ token: '' })).toBe(401);
  expect(await statusOf({ headers: { origin: 'http://other.example' } })).toBe(403);
  expect(await statusOf({ headers: { host: 'other.example' } })).toBe(403);
  expect(await statusOf({ body: 'not json' })).toBe(400);
  expect(await statusOf()).toBe(200);
});
