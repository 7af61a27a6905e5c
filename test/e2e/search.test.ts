import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { folderOf } from '../support/files';
import { OFFICE } from '../support/finding';
import { endToEnd, launch } from './launch';

endToEnd('search loosely, select only the exact, write a note, keep the search and export it', async () => {
  const { page, click, see, choose, download } = await launch();
  await choose('Add a folder', folderOf(OFFICE));
  const [box, rows] = [page.getByRole('searchbox'), page.getByRole('listbox').getByRole('option')];
  await box.fill('仓库 盘点');
  await see('With some of the words');
  await see('1 exact, 1 close');
  await rows.first().click();
  await page.keyboard.press('Control+a');
  await see('1 selected');
  expect(await page.getByRole('option', { selected: true }).innerText()).toContain('0021.txt');
  await page.keyboard.press('Escape');

  await click('Add a note');
  await page.keyboard.type('ask the porter');
  await page.keyboard.press('Enter');
  await see('Note saved.');
  await box.fill('porter');
  await expect.poll(() => rows.allInnerTexts()).toEqual([expect.stringContaining('ask the porter')]);

  await click('Keep this search in the sidebar');
  await click('Keep');
  await page.getByRole('button', { name: /^All/ }).click();
  await expect.poll(() => rows.count()).toBe(7);
  await click('porter');
  await expect.poll(() => rows.count()).toBe(1);
  await click('Export this list');
  const path = await download(() => page.getByText('Export the list as CSV').click());
  expect(readFileSync(path, 'utf8')).toMatch(/0021\.txt.*ask the porter/);

  await box.fill('劳动合同');
  await see('Exact matches');
  await page.getByRole('heading', { name: '0018.txt' }).waitFor();
  await click('Find documents like this one');
  await see('Like “0018.txt”');
  await expect.poll(() => rows.first().innerText()).toContain('0017.txt');
});
