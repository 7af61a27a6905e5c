// The main job in an installed app, whose program GUILEI_APP names. Its fuses shut out the inspector that Playwright
// uses to drive Electron, so the page is reached through Chromium's debugging port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { folderOf } from '../support/files';

const PATIENTLY = { timeout: 90_000, interval: 500 };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

it.runIf(process.env.GUILEI_APP)(
  'the installed app trains, classifies and evaluates the sample',
  async () => {
    const port = await freePort();
    const app = spawn(process.env.GUILEI_APP, [`--remote-debugging-port=${port}`], {
      env: { ...process.env, GUILEI_HOME: folderOf({ 'settings.json': '{"language":"zh"}' }) },
      stdio: 'inherit',
    });
    const ended = once(app, 'exit');
    onTestFinished(() => void app.kill());
    const browser = await vi.waitFor(() => chromium.connectOverCDP(`http://127.0.0.1:${port}`), PATIENTLY);
    const page = await vi.waitUntil(() => browser.contexts()[0].pages()[0], PATIENTLY);
    const click = (name) => page.getByRole('button', { name, exact: true }).first().click();

    for (const name of ['试用示例', '下一步：分类']) await click(name);
    await page.getByRole('option').first().waitFor();
    await click('评估');
    await page.getByText('依据 144 篇文档').first().waitFor();

    await page.close();
    expect(await ended).toEqual([0, null]);
  },
  240_000,
);
