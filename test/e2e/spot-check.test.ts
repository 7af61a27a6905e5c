import { folderOf, sortedFiles } from '../support/files';
import { AUTO, openService } from '../support/service';
import { endToEnd, homeIn, launch } from './launch';

endToEnd('a spot check by keyboard shows the measured precision, and can be undone', async () => {
  const home = homeIn('en');
  const app = openService(home);
  await app.run('library.add', { path: folderOf(sortedFiles(0, 5)) });
  await app.run('models.train', AUTO);
  await app.run('batches.classify', { path: folderOf(sortedFiles(5)) });
  await app.close();

  const { page, click, see } = await launch(home);
  await click('Classify');
  await click('Check 30 at random');
  for (let left = 30; left > 0; left--) {
    const name = await page.locator(`[aria-setsize="${left}"][aria-selected=true] .name`).innerText();
    await page.getByRole('heading', { name }).waitFor();
    await page.keyboard.press(left === 30 ? 'Alt+0' : 'Alt+1');
  }
  await see(/Of the 30 that you checked, this model has 29 right/);
  // The one that fits no class is shown so, and Enter does not give it the model's guess.
  await page.getByRole('button', { name: /^Unsure/ }).click();
  await page.getByRole('option', { name: /No class/ }).click();
  await see('You gave it no class');
  await page.keyboard.press('Enter');
  await click('Spot check');
  await page.keyboard.press('Control+z');
  await see('29 of 30');
});
