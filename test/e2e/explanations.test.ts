import { expect } from 'vitest';
import { folderOf, sortedFiles, unsortedFiles } from '../support/files';
import { askPrecision, endToEnd, homeIn, launch } from './launch';

endToEnd('see a decision’s reasons, ask for more precision, and stop a word', async () => {
  const { page, click, see, choose } = await launch(homeIn('zh'));
  await choose('添加文件夹', folderOf(sortedFiles(0, 5)));
  await click('评估');
  await see('依据 30 篇文档');
  await click('模型');
  await page.getByText('自定义词与停用词').click();
  await page.getByLabel('要忽略的词').fill('乙方');
  await click('重新训练');
  await see(/已重新训练|宏平均 F1 从/);
  await click('分类');
  await choose('分类文件夹', folderOf(unsortedFiles()));

  await page.locator('.document-text mark.for').first().waitFor();
  await page.locator('summary', { hasText: '指向' }).click();
  await page.locator('dd').getByRole('button', { name: /\.txt/ }).first().click();
  await page.getByRole('dialog').getByText('你的分类').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await askPrecision(page, 99);
  await see('24 篇中有 0 篇可以归档');
  await click('没把握 24');
  await page.locator('[role=option][aria-setsize="24"]').first().click();
  await page.keyboard.press('End');
  await see('测试还不能证明达到 99%');
  await see('不像你的任何类别');

  await click('评估');
  await click('特征词');
  const words = await page.getByRole('row', { name: /^合同协议 / }).innerText();
  expect(words).toContain('甲方');
  expect(words).not.toContain('乙方');
});
