import { join } from 'node:path';
import { expect } from 'vitest';
import { CONTRACT, filesIn, folderOf, sortedFiles } from '../support/files';
import { AUTO, openService } from '../support/service';
import { endToEnd, homeIn, launch } from './launch';

endToEnd(
  'file by year into the tree of the examples, change a year, leave one out, and refile one',
  async () => {
    const examples = Object.entries(sortedFiles()).map(([path, text]) => [
      path.replace('/', '/2023年度/'),
      text,
    ]);
    const drive = folderOf(Object.fromEntries(examples));
    const files = {
      'a 2023.txt': `${CONTRACT}一`,
      'b.txt': `${CONTRACT}\n2024年3月1日`,
      'c.txt': `${CONTRACT}三`,
    };
    const inbox = folderOf(files);
    const home = homeIn('en');
    const app = openService(home);
    await app.run('library.add', { path: drive });
    await app.run('models.train', AUTO);
    await app.run('batches.classify', { path: inbox });
    await app.close();

    const { page, click, see } = await launch(home);
    await click('Classify');
    await click('File…');
    await see(/As now: Class \/ Year \(like 2024年度\)/);
    const rows = page.getByRole('dialog').getByRole('listitem');
    await expect
      .poll(() => rows.allInnerTexts())
      .toEqual(
        ['in the name', 'in the text', 'file’s date'].map((source) => expect.stringContaining(source)),
      );
    await page.getByLabel('File c.txt').uncheck();
    const reopen = async () => {
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      await click('File…');
    };
    await page.getByLabel('Year of b.txt').fill('20211');
    await reopen();
    await see('b.txt: “20211” is not a year');
    expect(await page.getByRole('button', { name: 'Copy 2 documents' }).isDisabled()).toBe(true);
    await page.getByLabel('Year of b.txt').fill('2021');
    await reopen();
    await see('set by you');
    await see('One folder will be made.');
    expect(await page.getByRole('treeitem').filter({ hasText: 'New' }).innerText()).toMatch(
      /2021年度\s+New\s+1/,
    );
    await page.getByRole('dialog').getByText('Move', { exact: true }).click();
    await click('Move 2 documents');
    await see('Moved 2 documents');
    expect(filesIn(inbox)).toEqual({ 'c.txt': files['c.txt'] });

    await click('合同协议 2');
    await page.getByRole('listitem').filter({ hasText: 'b.txt' }).getByText('2021年度').waitFor();

    await click('Classify');
    await see('2 of 3 filed, 1 ready to file');
    await click('File…');
    await page.getByRole('button', { name: 'Move 1 document' }).waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await click('Filed 2');
    await page.getByRole('heading', { name: 'a 2023.txt' }).waitFor();
    await page.getByPlaceholder(/^Type to find/).fill('技术支持');
    await page.keyboard.press('Enter');
    await page.getByText('a 2023.txt').first().click();
    await click('Move to 技术支持');
    await see(join(drive, '技术支持/2023年度/a 2023.txt'));
    expect(filesIn(drive)).toEqual({
      ...Object.fromEntries(examples),
      '技术支持/2023年度/a 2023.txt': files['a 2023.txt'],
      '合同协议/2021年度/b.txt': files['b.txt'],
    });
  },
);
