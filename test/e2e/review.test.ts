import { expect } from 'vitest';
import { CONTRACT, folderOf, sortedFiles, unsortedFiles } from '../support/files';
import { pdf } from '../support/formats';
import { askPrecision, endToEnd, homeIn, launch } from './launch';

/** The sample's batch, with so few examples that every document is unsure. */
async function reviewSample() {
  const app = await launch(homeIn('zh'));
  const { page, click, choose } = app;
  await choose('添加文件夹', folderOf(sortedFiles(0, 3)));
  await click('下一步：分类');
  await choose('分类文件夹', folderOf(unsortedFiles()));
  await askPrecision(page, 99);
  await click('没把握 24');
  const choices = page.getByRole('toolbar').locator('.choice .clip');
  /** Waits until so many are left, and the one being read is on show with its choices. Returns its name. */
  async function reading(left) {
    const name = await page.locator(`[aria-setsize="${left}"][aria-selected=true] .name`).innerText();
    await page.getByRole('heading', { name }).waitFor();
    await choices.nth(2).waitFor();
    return name;
  }
  return { ...app, choices, reading, finder: page.getByRole('toolbar').getByRole('combobox') };
}

endToEnd('review by keyboard: typed digits and an input method’s keys never label', async () => {
  const { page, click, see, choices, reading, finder } = await reviewSample();
  const { keyboard } = page;

  // The focus starts on a tab that was clicked, and the keys must work all the same.
  for (const [left, name] of [
    [24, '2024年报'],
    [23, '1-人事'],
  ]) {
    await reading(left);
    await keyboard.type(name);
    expect(await finder.inputValue()).toBe(name);
    await keyboard.press('Enter');
    await see(`已把 1 篇文档标为“${name}”`);
  }
  await reading(22);
  await keyboard.type('1');
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await reading(21);
  await see('已把 1 篇文档标为“1-人事”');

  const input = await page.context().newCDPSession(page);
  const pressInInputMethod = (key) =>
    input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
  await input.send('Input.imeSetComposition', { text: 'houqi', selectionStart: 5, selectionEnd: 5 });
  for (const key of ['2', 'ArrowDown', 'Delete', 'Enter']) await pressInInputMethod(key);
  await input.send('Input.insertText', { text: '后勤' });
  // Safari reports the Enter that commits only after the composition has ended.
  await pressInInputMethod('Enter');
  expect(await finder.inputValue()).toBe('后勤');
  await keyboard.press('Enter');
  await see('已把 1 篇文档标为“后勤”');

  for (const [left, keys, position] of [
    [20, ['ArrowLeft', 'ArrowRight', 'Enter'], 1],
    [19, ['Alt+3'], 2],
    [18, ['Alt+1'], 0],
  ]) {
    await reading(left);
    const label = await choices.nth(position).innerText();
    for (const key of keys) await keyboard.press(key);
    await reading(left - 1);
    await see(`已把 1 篇文档标为“${label}”`);
  }

  await click('没把握 17');
  await expect.poll(() => finder.evaluate((field) => field === document.activeElement)).toBe(true);
  await keyboard.press('Alt+1');
  await reading(16);
  await page.getByRole('button', { name: '已确认 8' }).waitFor();

  await click('简体中文');
  await page.getByText('English').click();
  await see('1 document labelled');
});

endToEnd(
  'settle a batch class by class, with filters that combine, and undo back to the document',
  async () => {
    const { page, click, see, choose } = await launch();
    const contracts = Object.fromEntries(
      [1, 2, 3].map((n) => [`合同${n}.pdf`, pdf(`${n}${CONTRACT.replace('\n', '')}`)]),
    );
    await choose('Add a folder', folderOf(sortedFiles(0, 3)));
    await click('Next: classify');
    await choose('Classify a folder', folderOf({ ...unsortedFiles(), ...contracts }));
    await askPrecision(page, 99);
    await see('0 of 27 ready to file');
    await click('Unsure 27');
    const current = page.locator('[role=option].current .name');
    const listed = (size) => page.locator(`[aria-setsize="${size}"]`).first().waitFor();

    await listed(27);
    await page.getByRole('option').nth(2).click();
    const name = await current.innerText();
    await page.getByRole('heading', { name }).waitFor();
    await page.keyboard.type('其他');
    await page.keyboard.press('Enter');
    await listed(26);
    await page.keyboard.press('End');
    await page.keyboard.press('ControlOrMeta+z');
    await listed(27);
    await page.getByRole('heading', { name }).waitFor();

    await click('Filter by type');
    await page.locator('.n-dropdown-option').getByText('PDF').click();
    await page.getByRole('region', { name: 'By class' }).getByRole('button', { name: '合同协议 3' }).click();
    await page.getByRole('img', { name: 'Page 1' }).waitFor();
    await click('Accept these 3');
    await see('3 of 27 ready to file');
    await click('Confirmed 3');
    await listed(3);

    // The type filter goes with the last document of its type.
    await page.getByRole('checkbox', { name: 'Select all' }).click();
    await see('3 selected');
    await page.keyboard.press('Delete');
    await click('Show every class');
    await click('Unsure 24');
    await listed(24);

    await click('Classify more');
    await choose(page.getByText('Watch an inbox'), folderOf());
    await see('Drop or save files into');
  },
);

endToEnd('a tie has no verdict, and Enter accepts nothing there', async () => {
  const { page, click, see, choose } = await launch();
  // Two classes have the very same examples, so no model can tell which of them a new document is.
  const words = (letter, numbers) => numbers.map((n) => letter.repeat(n + 2)).join(' ');
  const sorted = Object.entries({ 甲: 'x', 乙: 'x', 丙: 'z' }).flatMap(([name, letter]) =>
    [0, 1, 2, 3, 4].map((n) => [`${name}/${n}.txt`, words(letter, [0, 1, 2, 3, 4].toSpliced(n, 1))]),
  );
  await choose('Add a folder', folderOf(Object.fromEntries(sorted)));
  await click('Next: classify');
  await choose('Classify a folder', folderOf({ 'all.txt': words('x', [0, 1, 2, 3, 4]) }));
  await see('Too close to call');
  expect(await page.getByRole('article').innerText()).not.toMatch(/Model says|Best guess/);

  const second = await page.getByRole('toolbar').locator('.choice .clip').nth(1).innerText();
  await page.keyboard.press('Enter');
  await see('Mark a class with ← →');
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await see(`1 document labelled “${second}”`);
});
