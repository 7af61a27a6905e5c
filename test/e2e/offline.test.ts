import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { endToEnd, launch } from './launch';

endToEnd('the page asks only its own host, and cannot reach another', async () => {
  const { page, click, see } = await launch();
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).host));
  await page.reload();
  await click('Try the sample');
  await see('This is the sample library');
  expect([...hosts]).toEqual([new URL(page.url()).host]);

  let requests = 0;
  const other = createServer((_, response) => response.end(String(++requests))).listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const address = `http://127.0.0.1:${other.address().port}/`;
  // The browser reports each refusal as an error, which here is the aim.
  await page.removeAllListeners('console');
  await page.evaluate(
    (src) =>
      Promise.allSettled([fetch(src, { mode: 'no-cors' }), Object.assign(new Image(), { src }).decode()]),
    address,
  );
  expect(await (await fetch(address)).text()).toBe('1');
});
