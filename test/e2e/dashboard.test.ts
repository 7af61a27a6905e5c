import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { CONTRACT, fileOf, folderOf, sortedFiles } from '../support/files';
import { endToEnd, launch } from './launch';

const MARKUP = '<img src=x onerror=alert(1)>';

endToEnd(
  'see a mistake, correct it, retrain and see what changed, with a class named like markup',
  async () => {
    const { page, click, see, choose, download } = await launch();
    await choose('Add a folder', folderOf({ ...sortedFiles(), '技术支持/=1+1.txt': CONTRACT }));
    await page.getByRole('button', { name: 'Actions for 合同协议' }).click();
    await page.getByText('Rename…').click();
    await page.getByLabel('Name', { exact: true }).fill(MARKUP);
    await page.keyboard.press('Enter');
    await see('Renamed to');
    await click('Next: train');
    await click('Start training');
    await click('See its mistakes');

    await page.getByRole('button', { name: `Your class 技术支持, model says ${MARKUP}` }).click();
    await page.getByRole('article').locator('mark', { hasText: '乙方' }).first().waitFor();
    await page.getByRole('button', { name: /relabel$/ }).click();
    await click('Retrain · 1 new label');
    await see(/^Retrained with 1 new label/);
    await see('on 145 documents that both were tested on');
    for (const [tab, text] of [
      ['By class', 'Recall'],
      ['Confidence', 'Share right'],
      ['Telling words', '乙方'],
      ['Library health', 'Doubtful labels'],
    ]) {
      await click(tab);
      await see(text);
      expect(await page.locator('main img').count()).toBe(0);
    }

    await click('Export');
    const png = readFileSync(await download(() => page.getByText('Picture (.png)').click()));
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16) > 800]).toEqual(['PNG', true]);

    await click('Test on…');
    await choose(
      page.getByText('Another labelled table'),
      fileOf('test.csv', `label,text\n食谱,番茄炒蛋\n会议纪要,会议决定\n`),
    );
    await click('Continue');
    await see('The model never learned “食谱”');
  },
);
