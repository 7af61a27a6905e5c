import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { fileOf, folderOf, sortedFiles } from '../support/files';
import { trained } from '../support/service';
import { endToEnd, launch } from './launch';

endToEnd(
  'a dialog keeps what was typed and saves on Enter, and an error leaves with the next attempt',
  async () => {
    const { page, click, see, choose } = await launch();
    const [dialog, { keyboard }] = [page.getByRole('dialog'), page];
    await choose('Add a table', fileOf('empty.csv', ''));
    await page.getByRole('alert').waitFor();
    const sorted = folderOf(sortedFiles(0, 2));
    await choose('Add a folder', sorted);
    await see('12 documents in 6 classes');
    expect(await page.getByRole('alert').count()).toBe(0);

    await click('New class');
    const name = page.getByLabel('Name', { exact: true });
    await name.fill('会议纪要');
    await page.mouse.click(5, 5);
    await name.press('Enter');
    await dialog.getByText('There is already a class named').waitFor();
    expect(await name.inputValue()).toBe('会议纪要');
    await name.fill('会议通知');
    expect(await dialog.getByRole('alert').count()).toBe(0);
    await keyboard.press('Enter');
    await see('12 documents in 7 classes');

    await click('Actions for 会议通知');
    await page.getByText('Merge into…').click();
    await dialog.locator('.n-select').click();
    await keyboard.type('会议纪');
    await page.locator('.n-base-select-option--pending', { hasText: '会议纪要' }).waitFor();
    await keyboard.press('Enter');
    await dialog.locator('.n-base-selection--active').waitFor({ state: 'detached' });
    await keyboard.press('Enter');
    await see('Merged “会议通知” into “会议纪要”');

    // Electron asks for a file's name with the system's own dialog.
    if (await page.evaluate(() => 'guilei' in window)) return;
    const folder = folderOf({ 'taken.guileidb': '' });
    await click('Libraries');
    await page.getByText('New library…').click();
    await expect.poll(() => dialog.getByLabel('Path').inputValue()).not.toBe('');
    await dialog.getByLabel('Path').fill(folder);
    await name.fill('taken.guileidb');
    await keyboard.press('Enter');
    await dialog.getByText('exists already').waitFor();
    expect(await name.inputValue()).toBe('taken.guileidb');
    await name.fill('free.guileidb');
    await keyboard.press('Enter');
    await see('What do you have?');
    expect(existsSync(join(folder, 'free.guileidb'))).toBe(true);
  },
);

endToEnd('the browser’s picker asks before a model replaces a file', async () => {
  const app = await trained(sortedFiles(0, 4));
  await app.call('settings.set', { ...(await app.call('settings.get')), language: 'en' });
  await app.close();
  const { page, click } = await launch(app.dataFolder);
  if (await page.evaluate(() => 'guilei' in window)) return;
  const path = fileOf('office.guilei', 'GUILEI\r\nold');
  await click('Evaluate');
  await click('Models');
  await page
    .getByRole('button', { name: /^Actions for/ })
    .first()
    .click();
  await page
    .getByText(/^Export/)
    .last()
    .click();
  const name = page.getByLabel('Name', { exact: true });
  await expect.poll(() => page.getByLabel('Path').inputValue()).not.toBe('');
  await name.fill(path.replace(/\.guilei$/, ''));
  await name.press('Enter');
  const question = page.getByRole('dialog').filter({ hasText: 'Replace “office.guilei”?' });
  await question.getByRole('button', { name: 'Cancel' }).click();
  await question.waitFor({ state: 'detached' });
  expect(readFileSync(path, 'utf8')).toBe('GUILEI\r\nold');
  await name.press('Enter');
  await click('Replace');
  await expect.poll(() => readFileSync(path).length).toBeGreaterThan(1000);
});
