import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { CONTRACT, filesIn, folderOf, sortedFiles, unsortedFiles } from '../support/files';
import { askPrecision, endToEnd, homeIn, launch } from './launch';

endToEnd(
  'sort, review by keyboard, update, file and export the register; next week only what is new',
  async () => {
    const home = homeIn('en');
    const unsorted = unsortedFiles();
    const [sorted, inbox] = [folderOf(sortedFiles(0, 4)), folderOf(unsorted)];
    const { page, click, see, choose, download, close } = await launch(home);
    const size = async (tab) =>
      Number(
        (await page.getByRole('button', { name: new RegExp(`^${tab} \\d`) }).innerText()).match(/\d+/)[0],
      );

    await choose('Add a folder', sorted);
    await see('24 documents in 6 classes');
    await page.keyboard.press('ControlOrMeta+f');
    await page.keyboard.insertText('违约');
    await page.getByRole('article').locator('mark', { hasText: '违约' }).first().waitFor();
    await click('Next: classify');
    await choose('Classify a folder', inbox);
    await see('24 new');
    await askPrecision(page, 99);
    await see(/^0 of 24 ready to file/);
    const unsure = await size('Unsure');
    await click(`Unsure ${unsure}`);

    let left = unsure;
    /** Presses a key once the document is on show, as a person would. */
    async function review(key, step = -1) {
      const name = await page.locator('[role=option].current .name').innerText();
      await page.getByRole('heading', { name }).waitFor();
      await page.keyboard.press(key);
      left += step;
      await page.getByRole('button', { name: `Unsure ${left}`, exact: true }).waitFor();
      if (left) await page.locator(`[aria-setsize="${left}"]`).first().waitFor();
    }
    await page.getByRole('toolbar').locator('kbd').nth(2).waitFor();
    await review('Alt+2');
    await review('ControlOrMeta+z', 1);
    await review('Alt+1');
    await page.keyboard.press('End');
    await page.getByRole('option', { name: /^番茄炖牛腩/ }).click();
    await page.getByRole('heading', { name: '番茄炖牛腩' }).waitFor();
    await page.keyboard.insertText('食堂/菜单');
    await review('Enter');
    await page.keyboard.press('Home');
    await page.keyboard.press('Shift+PageDown');
    await review('Enter', -parseInt(await page.getByText(/^\d+ selected$/).innerText()));
    let decided = unsure - left;

    const update = page.getByRole('button', { name: 'Update now' });
    await update.click();
    await update.waitFor({ state: 'detached' });
    // The button that was clicked has gone, and the keys still work.
    await review('Alt+1');
    decided++;
    await askPrecision(page, 80);
    await page.getByRole('button', { name: /^Sure [1-9]/ }).waitFor();
    left = await size('Unsure');
    await click(`Unsure ${left}`);
    // All at once, since a model that is learned between two decisions may make some of the rest sure.
    if (left) {
      await page.getByRole('checkbox', { name: /^Select all/ }).click();
      await see(`${left} selected`);
      decided += left;
      await page.keyboard.press('Enter');
      await page.getByRole('button', { name: `Confirmed ${decided}`, exact: true }).waitFor();
    }

    await click('File…');
    await page.getByRole('listitem').first().waitFor();
    expect(filesIn(inbox)).toEqual(unsorted);
    await page.getByRole('dialog').getByText('Move', { exact: true }).click();
    await click('Move 24 documents');
    await see('Moved 24 documents');
    expect(filesIn(inbox)).toEqual({});
    expect(Object.values(filesIn(sorted))).toEqual(expect.arrayContaining(Object.values(unsorted)));
    await click('Export the register');
    const register = readFileSync(await download(() => page.getByText('CSV (.csv)').click()), 'utf8');
    expect([register.match(/,A person,/g).length, register.match(/,The model,.*,Moved,/g).length]).toEqual([
      decided,
      24 - decided,
    ]);
    expect(register).toContain(`番茄炖牛腩的家常做法.txt,${join(sorted, '食堂', '菜单')}`);
    await close();

    writeFileSync(join(inbox, 'next week.txt'), CONTRACT);
    const again = await launch(home);
    await again.click('Classify');
    await again.page.getByRole('button', { name: /^Actions for/ }).click();
    await again.page.getByText('Rescan').click();
    await again.see('1 new');
    await again.click('Sure 1');
    await again.click('Filings');
    await again.click('Undo the filing');
    await again.click('Take them back');
    await again.see('Took back 24 documents');
    expect([filesIn(inbox), filesIn(sorted)]).toEqual([
      { ...unsorted, 'next week.txt': CONTRACT },
      sortedFiles(0, 4),
    ]);

    // The library's own Rescan takes in its batches too.
    writeFileSync(join(inbox, 'later still.txt'), `${CONTRACT}本合同一式三份。`);
    await again.click('Library');
    await again.page.getByRole('button', { name: 'Add a folder' }).waitFor();
    await again.click('Rescan');
    await again.click('Classify');
    await again.page.getByRole('button', { name: 'All 26', exact: true }).waitFor();
  },
);
