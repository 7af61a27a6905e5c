import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { folderOf } from '../support/files';
import { invoice, invoiceText } from '../support/invoices';
import { endToEnd, launch } from './launch';

endToEnd('filter March’s invoices from one seller, correct one, keep the search and export it', async () => {
  const { page, click, see, choose, download } = await launch();
  const bill = (...values) => invoiceText(invoice(...values));
  const path = folderOf({
    '发票/a.txt': bill(1, '2024年03月05日', '南山文具有限公司', '1,130.00'),
    '发票/b.txt': bill(2, '2024年03月28日', '南山文具有限公司', '70.10'),
    '发票/c.txt': bill(3, '2024年04月01日', '南山文具有限公司', '500.00'),
    '运费/d.txt': bill(4, '2024年03月09日', '北辰物流有限公司', '80.20'),
  });
  await choose('Add a folder', path);
  await click('Show the fields as columns');
  await see('Sum ¥1,780.30');
  await click('Show the fields as columns');
  await page.getByText('Sum ¥').waitFor({ state: 'detached' });

  await page.getByRole('searchbox').fill('xqzjvk');
  await see('Try another word');
  await page.getByRole('searchbox').fill('');

  await click('Filter by date, amount or party');
  for (const [name, typed] of [
    ['Date', 'March'],
    ['Party', '南山'],
  ]) {
    await page.getByLabel(name, { exact: true }).focus();
    await page.keyboard.press('Enter');
    await page.keyboard.type(typed);
    await page
      .locator('.n-base-select-option', { hasText: /March 2024|南山文具/ })
      .last()
      .click();
  }
  await see('Sum ¥1,200.10');

  await click('Correct the fields');
  await page.getByRole('dialog').getByLabel('Amount').fill('lots');
  await page.keyboard.press('Enter');
  await see('“lots” is not a clear amount');
  await page.getByRole('dialog').getByLabel('Amount').fill('1,000');
  await page.keyboard.press('Enter');
  await see('Sum ¥1,070.10');
  await see('Found: ¥1,130.00');
  await click('Undo');
  await see('Sum ¥1,200.10');

  await click('Show the fields as columns');
  await click('Amount');
  await expect
    .poll(() => page.getByRole('listbox').getByRole('option').first().innerText())
    .toContain('b.txt');

  await click('Keep this search in the sidebar');
  const name = page.getByRole('dialog').getByLabel('Name');
  expect(await name.inputValue()).toBe('南山文具有限公司 · March 2024');
  await name.fill('三月');
  await page.keyboard.press('Enter');
  await click('Filter by date, amount or party');
  await see('Sum ¥1,780.30');
  await page.getByRole('button', { name: '三月' }).first().click();
  await see('Sum ¥1,200.10');

  await click('Export this list');
  const file = await download(() => page.getByText(/CSV/).click());
  expect(readFileSync(file, 'utf8')).toMatch(
    /Date,Title,Number,Amount,Currency,Parties.*\s+b\.txt,.*2024-03-28,.*,70\.1,CNY,南山/,
  );
});
