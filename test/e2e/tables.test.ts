import { expect } from 'vitest';
import { fileOf, folderOf, sortedFiles } from '../support/files';
import { workbook } from '../support/formats';
import { endToEnd, launch } from './launch';

endToEnd('preview a workbook, and pick the columns that could not be guessed', async () => {
  const { page, click, see, choose } = await launch(folderOf({ 'settings.json': '{"language":"en"}' }));
  const rows = Object.entries(sortedFiles(0, 3)).map(([path, text], i) => [
    i,
    path.split('/')[0],
    ['甲组', '乙组'][i % 2],
    text,
  ]);
  await choose(
    'Add a table',
    fileOf('t.xlsx', workbook({ 登记: [['登记表'], ['序号', '归属', '班组', '正文'], ...rows] })),
  );
  await see('Which columns are to be read?');
  await see('“归属”, “班组” could each be the class');
  expect(await page.getByRole('button', { name: 'Continue' }).isDisabled()).toBe(true);
  await page.locator('label', { hasText: 'Class column' }).locator('.n-select').click();
  await page.locator('.n-base-select-option').getByText('归属').click();
  await click('Continue');
  await see('18 documents in 6 classes');
  await see('t.xlsx, row 3');
});
