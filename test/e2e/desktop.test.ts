// What no browser can show. The system's own dialogs and programs are replaced in the main process.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { guilei } from '../support/cli';
import { CONTRACT, folderOf, sortedFiles } from '../support/files';
import { drop, electronPath, homeIn, launch } from './launch';

const PATIENTLY = { timeout: 30_000 };

async function start() {
  const home = homeIn('en');
  const app = await launch(home);
  await app.page.getByRole('button', { name: 'Add a folder' }).first().waitFor();
  const menu = (label) =>
    app.electron.evaluate(({ Menu }, label) => {
      const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
      items.find((item) => item.label === label).click();
    }, label);
  return { ...app, home, menu };
}

describe.runIf(electronPath)('in Electron', () => {
  it('takes a dropped folder, and opens a document’s original', async () => {
    const { page, electron, see, click } = await start();
    const folder = folderOf({ ...sortedFiles(0, 2), '合同协议/采购.txt': CONTRACT });
    await drop(page, folder);
    await see('13 documents in 6 classes');

    await electron.evaluate(({ shell }) => {
      shell.openPath = async (path) => ((globalThis.opened = path), '');
    });
    await page.getByRole('option', { name: /采购\.txt/ }).click();
    await click('Open the original');
    await expect
      .poll(() => electron.evaluate(() => globalThis.opened), PATIENTLY)
      .toBe(join(folder, '合同协议/采购.txt'));
  });

  it('obeys the menu, and adds the ending that a save dialog left out', async () => {
    const { page, electron, menu } = await start();
    await menu('Evaluate');
    await page.getByRole('heading', { name: 'Evaluate', level: 1 }).waitFor();

    const typed = join(folderOf(), '备份');
    await electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, typed);
    await menu('Back Up Library…');
    await expect.poll(() => existsSync(`${typed}.guileidb`), PATIENTLY).toBe(true);
  });

  it('is handed a model by a second instance, which ends', async () => {
    const { page, electron, home } = await start();
    const model = join(folderOf(), '办公室.guilei');
    guilei('train', folderOf(sortedFiles(0, 3)), '--out', model);
    // Playwright starts the first instance without the sandbox too.
    await promisify(execFile)(electronPath, ['--no-sandbox', '.', model], {
      env: { ...process.env, GUILEI_HOME: home },
    });
    await page.getByText('办公室').first().waitFor();
    expect(electron.windows()).toHaveLength(1);
  });
});
