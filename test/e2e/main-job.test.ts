import { expect } from 'vitest';
import { CONTRACT, fileOf, folderOf, sortedFiles } from '../support/files';
import { endToEnd, launch } from './launch';

const homeIn = (language) => folderOf({ 'settings.json': JSON.stringify({ language }) });

endToEnd(
  'add, train, classify, and read the documents of a cell; all still there after a restart',
  async () => {
    const home = homeIn('en');
    const { page, click, see, choose, close } = await launch(home);
    // A contract filed among the support tickets must turn up as a mistake.
    const misfiled = { '技术支持/misfiled.txt': `${CONTRACT}<img src=x onerror=alert(1)>` };
    await choose('Add a folder', folderOf({ ...sortedFiles(), ...misfiled }));
    await see('145 documents in 6 classes');

    await click('Next: train');
    await click('Start training');
    await see(/About \d+ in 100 documents get the right class/);

    await click('Classify documents');
    await choose(
      'Classify a folder',
      folderOf({ 'new.txt': Object.values(sortedFiles())[0], 'blank.txt': '' }),
    );
    await page.getByRole('option', { name: /new\.txt.*合同协议/ }).waitFor();
    await click('Unreadable 1');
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
  },
);

endToEnd(
  'the sample shows the whole loop in Chinese, and failures are worded in the language chosen',
  async () => {
    const { page, click, see, choose } = await launch(homeIn('zh'));
    await choose('添加表格', fileOf('空.csv', ''));
    await see('中没有可读取的文档');
    await click('简体中文');
    await page.getByText('English').click();
    await see('holds no readable documents');
    await click('English');
    await page.getByText('简体中文').click();

    await click('试用示例');
    await click('下一步：训练');
    await click('开始训练');
    await click('去分类文档');
    await click('开始分类');
    await page.getByRole('option').first().waitFor();
    await click('评估');
    await see('依据 144 篇文档');
    await click('返回我的文档库');
    await see('把你的分类方法教给归类');
  },
);
