import { basename, dirname } from 'node:path';
import { expect } from 'vitest';
import { filesIn, folderOf } from '../support/files';
import { commonest, flatFiles, TRUTH } from '../support/groups';
import { endToEnd, homeIn, launch } from './launch';

endToEnd('from a flat folder to a filed one, by keyboard', async () => {
  const { page, click, see, choose } = await launch(homeIn('zh'));
  const [downloads, archive] = [folderOf(flatFiles()), folderOf()];
  await choose('分类文件夹', downloads);
  const progress = page.getByRole('heading', { name: /^共 \d+ 组/ });
  const total = Number(/\d+/.exec(await progress.innerText())[0]);
  const listed = () => page.getByRole('listbox', { name: /文档/ }).locator('.name').allInnerTexts();
  const changedFrom = (before) =>
    expect.poll(async () => (await listed())[0], { timeout: 30_000 }).not.toBe(before[0]);

  await changedFrom([]);
  const first = await listed();
  await page.keyboard.press('Alt+k');
  await changedFrom(first);
  await page.keyboard.press('Control+z');
  await expect.poll(listed, { timeout: 30_000 }).toEqual(first);

  for (let done = 0; done < total; done++) {
    const names = await listed();
    const label = commonest(names.map((name) => TRUTH[name]));
    for (const name of names) {
      if (TRUTH[name] !== label) await page.keyboard.press('Space');
      await page.keyboard.press('ArrowDown');
    }
    await page.keyboard.insertText(label);
    await page.keyboard.press('Enter');
    await changedFrom(names);
  }
  await see(/已确定 \d+ 篇，还有/);
  await click('查看结果');

  await click('归档…');
  await choose(page.getByRole('dialog').getByRole('button', { name: '更改' }), archive);
  await page.getByRole('button', { name: /^复制 \d+ 篇/ }).click();
  await see(/已复制 \d+ 篇/);
  const filed = Object.keys(filesIn(archive));
  expect(filed.length).toBeGreaterThanOrEqual(3 * total);
  expect(new Set(filed.map(dirname))).toEqual(new Set(Object.values(TRUTH)));
  expect(
    filed.filter((path) => dirname(path) === TRUTH[basename(path)]).length / filed.length,
  ).toBeGreaterThan(0.9);
  expect(filesIn(downloads)).toEqual(flatFiles());
});
