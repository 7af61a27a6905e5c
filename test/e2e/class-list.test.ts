import { expect } from 'vitest';
import { LISTED } from '../support/class-list';
import { folderOf } from '../support/files';
import { flatFiles } from '../support/groups';
import { endToEnd, homeIn, launch } from './launch';

endToEnd('from a pasted class list to suggestions', async () => {
  const { page, click, see, choose } = await launch(homeIn('en'));
  await click('Write my classes');
  await page.keyboard.insertText(
    LISTED.map(({ name, description }, i) => `${i + 1}. ${name}：${description}`).join('\n'),
  );
  await page.keyboard.press('Enter');
  await see('6 classes');
  await click('Use these classes');
  await choose('Add a folder', folderOf(flatFiles()));
  await see('from your class list alone');

  await click('Your classes');
  await page.getByRole('dialog').getByLabel('Class', { exact: true }).first().fill('票据');
  await click('Save');
  await see('票据');
  await page.keyboard.press('Control+z');
  await expect.poll(() => page.getByText('票据', { exact: true }).count(), { timeout: 30_000 }).toBe(0);
});
