import { join } from 'node:path';
import { expect } from 'vitest';
import { CONTRACT, folderOf, sortedFiles } from '../support/files';
import { endToEnd, homeIn, launch } from './launch';

endToEnd('add, classify, and read the documents of a cell; all still there after a restart', async () => {
  const home = homeIn('en');
  const { page, click, see, choose, close } = await launch(home);
  // A contract filed among the support tickets must turn up as a mistake.
  const misfiled = { '技术支持/misfiled.txt': `${CONTRACT}<img src=x onerror=alert(1)>` };
  await choose('Add a folder', folderOf({ ...sortedFiles(), ...misfiled }));
  await see('145 documents in 6 classes');

  await click('Next: classify');
  await choose(
    'Classify a folder',
    folderOf({ 'new.txt': Object.values(sortedFiles())[0], 'blank.txt': '' }),
  );
  await page.getByRole('option', { name: /new\.txt.*合同协议/ }).waitFor();
  await click('No text 1');
  await page.getByRole('option', { name: /blank\.txt.*It holds no text/ }).waitFor();

  await click('Evaluate');
  await see('Measured on 145 documents');
  await page.getByRole('button', { name: 'Your class 技术支持, model says 合同协议' }).click();
  await page.getByRole('option', { name: /misfiled\.txt/ }).click();
  await page.getByRole('article').getByText('<img src=x onerror=alert(1)>').waitFor();
  expect(await page.locator('main img').count()).toBe(0);

  await page.getByRole('button', { name: 'Your class 合同协议, model says 合同协议' }).click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await see('“会议纪要”, classified right');
  await close();

  const again = await launch(home);
  await again.click('Classify');
  await again.page.getByRole('option', { name: /new\.txt/ }).waitFor();
});

endToEnd(
  'the sample shows the whole loop in Chinese, and failures are worded in the language chosen',
  async () => {
    const { page, click, see, choose } = await launch(homeIn('zh'));
    await click('试用示例');
    await click('下一步：分类');
    await page.getByRole('option').first().waitFor();
    await click('评估');
    await see('依据 144 篇文档');
    await click('返回我的文档库');
    await see('你手头有什么？');

    const outer = folderOf({ '甲/乙/a.txt': '散页' });
    await choose('添加文件夹', join(outer, '甲'));
    await see('a.txt');
    await choose('添加文件夹', outer);
    await click('继续');
    await see('互相包含');
    await click('简体中文');
    await page.getByText('English').click();
    await see('which is already in the library');
  },
);
