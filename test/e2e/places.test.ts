// Someone who wants a tidy folder never trains, and each screen's next step is true.
import { basename } from 'node:path';
import { expect } from 'vitest';
import { folderOf, sortedFiles } from '../support/files';
import { withGroups } from '../support/groups';
import { withoutText } from '../support/rules';
import { AUTO, openService } from '../support/service';
import { askPrecision, endToEnd, homeIn, launch } from './launch';

endToEnd(
  'a label changed in the Library is learned, and files with no class come before filing',
  async () => {
    const { page, click, see, choose } = await launch();
    await see('What do you have?');
    expect(await page.getByRole('navigation').getByRole('button').allInnerTexts()).toEqual([
      'Library',
      'Classify',
      'Evaluate',
    ]);
    await choose('Add a folder', folderOf(sortedFiles(0, 20)));
    await click('Next: classify');
    await choose('Classify a folder', folderOf({ ...sortedFiles(20, 21), ...withoutText('a.exe', 'b.exe') }));
    await askPrecision(page, 80);
    await see('2 have no text, and so no class yet');
    expect(await page.locator('body').innerText()).not.toMatch(/Model \d|Every document has a class/);

    // The Unsure tab is empty, so the classes are counted in the whole batch, and open there.
    await click('Unsure 0');
    await page.getByRole('region', { name: 'By class' }).getByRole('button', { name: '合同协议 1' }).click();
    await page.locator('[role=option][aria-setsize="1"]').waitFor();
    await click('Show every class');

    await click('Library');
    await page.getByRole('button', { name: /^合同协议 \d/ }).click();
    await page.getByRole('option').first().click();
    await page.getByRole('toolbar').getByRole('combobox').fill('文体/体育');
    await see('New class “体育” under “文体”');
    await Promise.all([page.waitForResponse(/learning\.show/), page.keyboard.press('Enter')]);
    await click('Evaluate');
    await click('Telling words');
    await page.getByRole('row', { name: /^文体\/体育/ }).waitFor();
  },
);

endToEnd(
  'a batch is classified unasked, and says what learning has changed when none is left unsure',
  async () => {
    const home = homeIn('en');
    const variants = Object.fromEntries(
      Object.entries(sortedFiles(22)).map(([path, text]) => [basename(path), `${text}完`]),
    );
    const app = openService(home);
    await app.run('library.add', { path: folderOf(sortedFiles(0, 1)) });
    await app.call('library.setPrecision', { percent: 80 });
    await app.run('batches.classify', { path: folderOf(variants) });
    await app.run('models.train', AUTO);
    await app.close();

    const { page, click, see, choose } = await launch(home);
    await click('Classify');
    await page.getByRole('button', { name: /^Unsure [1-9]/ }).waitFor();
    await click('Library');
    await Promise.all([
      page.waitForResponse(/learning\.show/),
      choose('Add a folder', folderOf(sortedFiles(1, 24))),
    ]);
    await click('Classify');
    await see('Every document has a class');
    await see(/Guilei has learned more, and \d+ more (is|are) sure/);
  },
);

endToEnd(
  'a refused name does not run into the next, and the results open while they are learned',
  async () => {
    const app = await withGroups();
    await app.call('settings.set', { ...(await app.call('settings.get')), language: 'en' });
    for (const group of (await app.groups()).slice(1)) await app.nameGroup(group);
    await app.close();
    const { page, click, see } = await launch(app.dataFolder);
    if (await page.evaluate(() => 'guilei' in window)) return;
    const { promise: isLetGo, resolve: letGo } = gate();
    await page.route(/learning\.show/, (route) => isLetGo.then(() => route.continue()));
    await click('Classify');

    const rows = page.getByRole('listbox', { name: 'Documents' }).locator('.box');
    await rows.first().waitFor();
    for (const row of await rows.all()) await row.click();
    const finder = page.getByRole('toolbar').getByRole('combobox');
    await finder.fill('医药');
    await page.keyboard.press('Enter');
    await page.keyboard.insertText('政治');
    expect(await finder.inputValue()).toBe('政治');
    await rows.first().click();
    await finder.press('Enter');

    await click('See the results');
    await see('Learning your classes');
    letGo();
    await see(/ready to file/);
  },
);

function gate() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}
