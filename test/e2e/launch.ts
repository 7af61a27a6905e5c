import { existsSync, readdirSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { _electron, chromium } from 'playwright-core';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { findBinary, findElectronPackage } from '../../electron/cli/electron-binary';
import { hasDisplay } from '../../electron/cli/window';
import { serve } from '../support/cli';
import { folderOf } from '../support/files';

function findBrowser() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge'];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  return process.env.GUILEI_BROWSER ?? onPath.find(existsSync);
}

/** Only a binary that is already there: the tests download none. */
export const electronPath = hasDisplay() ? findBinary(findElectronPackage()) : undefined;
const browserPath = findBrowser();

/** Without a browser the test is skipped, with a word; in CI it fails. */
export function endToEnd(name, test) {
  it(name, (context) => {
    if (electronPath || browserPath) return test(context);
    const message = 'no Electron binary and no Chromium (put one on PATH, or set GUILEI_BROWSER)';
    if (process.env.CI) throw new Error(`End-to-end test cannot run: ${message}.`);
    process.stderr.write(`End-to-end test skipped: ${message}.\n`);
    return context.skip(message);
  });
}

async function inElectron(home) {
  const app = await _electron.launch({
    executablePath: electronPath,
    args: ['.'],
    env: { ...process.env, GUILEI_HOME: home },
  });
  const page = await app.firstWindow();
  return {
    page,
    electron: app,
    async choose(button, path) {
      await app.evaluate(({ dialog }, path) => {
        dialog.showOpenDialog = async () => ({ filePaths: [path] });
      }, path);
      await (button.click ? button : page.getByRole('button', { name: button })).click();
    },
    async download(start) {
      const folder = folderOf();
      await app.evaluate(({ dialog }, folder) => {
        dialog.showSaveDialog = async () => ({ filePath: `${folder}/saved` });
      }, folder);
      await start();
      const saved = () => readdirSync(folder).find((name) => name.startsWith('saved'));
      await expect.poll(saved, { timeout: 60_000 }).toBeDefined();
      return join(folder, saved());
    },
    close: () => app.close(),
  };
}

/** One browser serves all the tests of a file, each in a context of its own. */
let browser;
afterAll(async () => (await browser)?.close());

async function newPage() {
  browser ??= chromium.launch({ executablePath: browserPath, args: ['--disable-gpu', '--disable-quic'] });
  // With no transitions, a click need not wait for a dialog or menu to come to rest.
  return (await browser).newPage({ reducedMotion: 'reduce' });
}

async function inBrowser(home) {
  const [host, page] = await Promise.all([serve(home), newPage()]);
  await page.goto(host.address);
  return {
    page,
    async choose(button, path) {
      await (button.click ? button : page.getByRole('button', { name: button })).click();
      const dialog = page.getByRole('dialog').filter({ has: page.getByLabel(/^(Path|路径)$/) });
      await expect.poll(() => dialog.getByRole('textbox').inputValue()).not.toBe('');
      await dialog.getByRole('textbox').fill(path);
      if (statSync(path).isFile()) await page.keyboard.press('Enter');
      else await dialog.getByRole('button').last().click();
      await dialog.waitFor({ state: 'detached' });
    },
    async download(start) {
      const [download] = await Promise.all([page.waitForEvent('download'), start()]);
      return download.path();
    },
    close: () => page.close().then(host.stop),
  };
}

/** A new data folder. */
export const homeIn = (language) => folderOf({ 'settings.json': JSON.stringify({ language }) });

/** The app on a data folder: in Electron where its binary exists, else in Chromium through the browser host. */
export async function launch(home = homeIn('en')) {
  const app = await (electronPath ? inElectron : inBrowser)(home);
  const errors = [];
  app.page.on('pageerror', (error) => errors.push(error.message));
  app.page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  let closed;
  const close = () => (closed ??= app.close());
  onTestFinished(async () => {
    await close();
    expect(errors).toEqual([]);
  });
  return {
    ...app,
    close,
    click: (name) => app.page.getByRole('button', { name, exact: true }).first().click(),
    see: (text) => app.page.getByText(text).first().waitFor(),
  };
}

/** Sets the precision that a batch's sure documents must have, in per cent. */
export async function askPrecision(page, percent) {
  await page.getByRole('button', { name: /^(Figures|详细数字)$/ }).click();
  await page.getByRole('slider').fill(String(percent));
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Drops files or folders on the screen, as the system does. A DataTransfer made in the page would have no paths. */
export async function drop(page, ...files) {
  const { x, y, width, height } = await page.locator('section.screen').boundingBox();
  const place = { x: x + width / 2, y: y + height / 2 };
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', {
      type,
      ...place,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}
