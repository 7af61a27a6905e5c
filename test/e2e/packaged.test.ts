// The main job and the language pack in an installed app, whose program GUILEI_APP names. Its fuses shut out the
// inspector that Playwright uses to drive Electron, so the page is reached through Chromium's debugging port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { folderOf } from '../support/files';
import { hasRuntime } from '../support/pack';
import { openService } from '../support/service';

const PATIENTLY = { timeout: 90_000, interval: 500 };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs `test` in the app, on the data folder that `makeHome` gives. The app must end with its window, and fetch no pack. */
const inApp = (name, makeHome, test) =>
  it.runIf(process.env.GUILEI_APP)(
    name,
    async () => {
      const [port, home] = [await freePort(), await makeHome()];
      writeFileSync(join(home, 'settings.json'), '{"language":"zh"}');
      const app = spawn(process.env.GUILEI_APP, [`--remote-debugging-port=${port}`], {
        env: { ...process.env, GUILEI_HOME: home },
        stdio: 'inherit',
      });
      const ended = once(app, 'exit');
      onTestFinished(() => void app.kill());
      const browser = await vi.waitFor(() => chromium.connectOverCDP(`http://127.0.0.1:${port}`), PATIENTLY);
      const page = await vi.waitUntil(() => browser.contexts()[0].pages()[0], PATIENTLY);
      page.setDefaultTimeout(PATIENTLY.timeout);

      await test({
        page,
        click: (name) => page.getByRole('button', { name, exact: true }).first().click(),
        see: (text) => page.getByText(text).first().waitFor(),
      });

      await page.close();
      expect(await ended).toEqual([0, null]);
      expect(readdirSync(home)).not.toContain('pack');
    },
    300_000,
  );

inApp(
  'the installed app trains, classifies and evaluates the sample, with its pack or a word on why not',
  folderOf,
  async ({ page, click, see }) => {
    for (const name of ['试用示例', '下一步：分类']) await click(name);
    await page.getByRole('option').first().waitFor();
    await click('评估');
    await see('依据 144 篇文档');

    if (!hasRuntime) {
      await click('语言包');
      return see('没有适用于此系统');
    }
    expect(await page.getByRole('button', { name: '语言包' }).count()).toBe(0);
  },
);

/** A library with a scan that waits. It is made here, since the app's file dialogs cannot be driven. */
async function homeWithScan() {
  const service = openService();
  const path = folderOf({ '通知/竖排.jpg': readFileSync('test/fixtures/scan-upright.jpg') });
  await service.run('library.add', { path });
  await service.close();
  return service.dataFolder;
}

// Only the pack's OCR reads upright writing.
if (hasRuntime)
  inApp(
    'the installed app reads a scan with its pack, and finds it by meaning',
    homeWithScan,
    async ({ page, see }) => {
      await page.getByRole('option', { name: /竖排/ }).click();
      await see('舉行會員大會');
      await page.getByRole('searchbox').fill('members meet next month to review the budget');
      await see('意思相近');
    },
  );
