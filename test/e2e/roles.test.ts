import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { CONTRACT, filesIn, folderOf, sortedFiles } from '../support/files';
import { endToEnd, homeIn, launch } from './launch';

const INBOX = {
  '收件箱/采购.txt': CONTRACT,
  '收件箱/网页.html': `<p>${CONTRACT}附件一份。</p>`,
  '收件箱/网页_files/a.css': 'p {}',
  '收件箱/合同模板/package.json': '{}',
  '收件箱/合同模板/README.md': `${CONTRACT}模板。`,
};

endToEnd(
  'an office files the inbox in its drive, and undoes that the next day under another name',
  async () => {
    const [home, drive] = [
      homeIn('en'),
      folderOf({ ...sortedFiles(), ...INBOX, '私人/日记.txt': '今天下雨' }),
    ];
    const first = await launch(home);
    const { page, click, see } = first;
    await first.choose('Add a folder', drive);
    await see('Inbox, waiting under Classify: “收件箱”');
    await page.getByText('Folder roles').click();
    await page.getByLabel('Role of 私人').click();
    await page.locator('.n-base-select-option', { hasText: 'Left out' }).click();
    await page.getByRole('dialog').getByText('Classes', { exact: true }).click();
    await see('144 documents in 6 classes');
    await click('Continue');
    await click('Next: classify');
    await see('3 of 3 ready to file');
    await click('File…');
    await page.getByRole('dialog').getByText('Move', { exact: true }).click();
    await page.getByRole('button', { name: /^Move 3 documents/ }).click();
    await see(/Moved 3 documents/);
    expect(fs.readdirSync(join(drive, '收件箱'))).toEqual([]);
    await first.close();

    fs.renameSync(join(drive, '收件箱'), join(drive, '新到'));
    const next = await launch(home);
    await next.click('Rescan');
    await next.page.getByRole('navigation').getByText('Classify').click();
    await next.see('新到');
    await next.page.getByRole('navigation').getByText('Filings').click();
    await next.page.getByRole('button', { name: /^Undo/ }).first().click();
    await next.click('Take them back');
    await expect.poll(() => Object.keys(filesIn(join(drive, '新到'))), { timeout: 20_000 }).toHaveLength(5);
  },
);
