import { expect } from 'vitest';
import { CONTRACT, filesIn, folderOf, sortedFiles } from '../support/files';
import { withInbox } from '../support/inbox';
import { AUTO, openService } from '../support/service';
import { lease } from '../support/versions';
import { endToEnd, homeIn, launch } from './launch';

endToEnd('see copies and new names in the preview, change them, file, and undo', async () => {
  const files = {
    '租约 v1.txt': lease(),
    '租约 v2.txt': lease('张伟', 3500),
    '扫描0001.txt': lease('李娜'),
    '采购.txt': CONTRACT,
    '采购 (1).txt': CONTRACT,
  };
  const home = homeIn('en');
  const service = openService(home);
  await service.run('library.add', { path: folderOf(sortedFiles(0, 3)) });
  await service.run('models.train', AUTO);
  const { inbox, into, confirmAll, close } = await withInbox(service, files);
  await confirmAll();
  await close();

  const { page, click, see, choose } = await launch(home);
  await click('Classify');
  await click('All 5');
  await page.getByRole('option').filter({ hasText: 'Older' }).click();
  await see('2 versions and copies, the newest first');
  await click('File…');
  await choose('Change', into);
  await see('1 identical to another, 1 with a newer version');
  await page.getByRole('dialog').getByText('Move', { exact: true }).click();
  await page.getByLabel('File 采购.txt').uncheck();
  await see('Move 2 documents, set 1 aside');
  await page.getByLabel('File 采购 (1).txt').check();
  await click('File it too');
  await see('Move 4 documents, set 1 aside');
  const name = page.getByLabel('New name of 扫描0001.txt');
  expect(await name.inputValue()).toBe('2024-03-05 房屋租赁合同');
  await name.fill('李娜: 续租');
  await name.press('Enter');
  await expect.poll(() => name.inputValue()).toBe('李娜： 续租');
  await click('Move 4 documents, set 1 aside');
  await see('One copy or older version lies in “副本（归类）”');
  expect(Object.keys(filesIn(into)).sort()).toEqual([
    '副本（归类）/采购 (1).txt',
    ...['李娜： 续租', '租约 v1', '租约 v2', '采购'].map((name) => `合同协议/${name}.txt`),
  ]);
  await click('Undo the filing');
  await click('Take them back');
  await see('Took back 5 documents');
  expect([filesIn(inbox), filesIn(into)]).toEqual([files, {}]);
});
