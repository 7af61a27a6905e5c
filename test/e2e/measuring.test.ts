import { expect } from 'vitest';
import { folderOf, sortedFiles } from '../support/files';
import { AUTO, openService } from '../support/service';
import { askPrecision, endToEnd, homeIn, launch } from './launch';

endToEnd('the review measures the batch, and keeps the document that is being read', async () => {
  const home = homeIn('en');
  const app = openService(home);
  await app.run('library.add', { path: folderOf(sortedFiles(0, 5)) });
  await app.run('models.train', AUTO);
  await app.run('batches.classify', { path: folderOf(sortedFiles(5)) });
  await app.close();

  const { page, click, see } = await launch(home);
  await click('Classify');
  await click('Figures');
  await see(/Random answers would measure it/);
  await click('Check 10 at random');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await page.locator('[aria-selected=true] [title^=Drawn]').waitFor();
  const waiting = { timeout: 20_000 };
  const read = () => page.locator('[aria-selected=true] .name').innerText();
  let name;
  for (const key of ['Alt+0', 'Alt+1', 'Alt+1']) {
    await expect.poll(read, waiting).not.toBe(name);
    await page.getByRole('heading', { name: (name = await read()) }).waitFor();
    await page.keyboard.press(key);
  }
  await expect.poll(read, waiting).not.toBe(name);
  await click('Figures');
  await see(/3 random answers, of which it had 2 right/);
  await page.keyboard.press('Escape');

  // At a low precision the likeliest of the unsure becomes sure, and stays on show all the same.
  await askPrecision(page, 99);
  await page.getByRole('button', { name: /^Unsure/ }).click();
  await page.getByRole('option').first().click();
  const rows = page.getByRole('option').filter({ hasNot: page.locator('[title^=Drawn]') });
  await rows.first().click();
  name = await read();
  const before = await page.getByRole('option').first().getAttribute('aria-setsize');
  await askPrecision(page, 70);
  await expect
    .poll(() => page.getByRole('option').first().getAttribute('aria-setsize'), waiting)
    .not.toBe(before);
  expect(await read()).toBe(name);
  await page.getByRole('heading', { name }).waitFor();
});
