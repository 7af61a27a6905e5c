import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { commonestMistakes } from '../../shared/evaluate/confusion';
import { CONTRACT, fileOf, folderOf, sortedFiles } from '../support/files';
import { AUTO, openService } from '../support/service';
import { complaints, tableOf, withSlips } from '../support/several-labels';
import { endToEnd, homeIn, launch } from './launch';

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
    await click('Evaluate');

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

endToEnd('with several labels, a mistake opens as it was listed, and nothing is cut off', async () => {
  const home = homeIn('en');
  const app = openService(home);
  await app.run('library.add', { path: tableOf(withSlips(complaints(120))) });
  await app.run('models.train', { method: 'knn', options: { k: 1, features: 5 } });
  await app.run('models.train', AUTO);
  await app.run('models.train', AUTO);
  const plan = { methods: ['auto', 'ova-wwt-printed', 'knn'], options: {}, split: { kind: 'thirds' } };
  await app.run('comparison.start', { ...plan, sweep: [50, 20000] });
  // One whose cell holds another kind of mistake too.
  const position = commonestMistakes(
    (await app.call('evaluations.get', { modelId: 3 })).mistakes,
    30,
  ).findIndex(
    (one, _, all) =>
      all.filter(({ actual, predicted }) => actual === one.actual && predicted === one.predicted).length > 1,
  );
  await app.close();

  const { page, click, see } = await launch(home);
  await page.setViewportSize({ width: 1024, height: 640 });
  await click('Evaluate');
  const panel = page.locator('aside.side');
  const mistake = panel.locator('.pairs button').nth(position);
  await mistake.waitFor();
  const [heading, size] = await mistake.locator('span').allInnerTexts();
  await mistake.click();
  await panel.getByText(new RegExp(`^\\s*${size} document`)).waitFor();
  expect(await panel.locator('header h2').first().innerText()).toBe(heading);
  await panel.getByRole('button', { name: /^Show all \d+ of this cell/ }).click();
  await expect.poll(() => panel.locator('> header h2').count()).toBeGreaterThan(1);

  await click('Two models');
  await see('The two models agree');
  await page.locator('.panes .n-select').click();
  await page.locator('.n-base-select-option').getByText('Model 1').click();
  await see('The gap in exact match');
  await panel.getByRole('button', { name: /is right$/ }).waitFor();
  expect(await panel.getByRole('button', { name: /^Fixed/ }).getAttribute('aria-pressed')).toBe('true');
  expect(await panel.getByRole('button', { name: /relabel$/ }).count()).toBe(0);

  await click('Compare');
  await see('Share compared');
  const hidden = (tables) => tables.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
  expect(await page.locator('.scroller:has(table)').evaluateAll(hidden)).toEqual([0, 0]);
  await page.getByLabel('Try several values').fill('1,500');
  await see('“1,500” could be one number or two');
});
