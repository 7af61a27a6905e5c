import { readFileSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import { expect } from 'vitest';
import { complaint, complaints, tableOf } from '../support/several-labels';
import { endToEnd, launch } from './launch';

endToEnd('split a table’s labels, change a row’s set by keyboard, and export it', async () => {
  const { page, click, see, choose, download } = await launch();
  const { keyboard } = page;
  await choose('Add a table', tableOf([...complaints(160), [[], complaint(['噪音', '供水'])]]));

  await see('40 rows have several classes');
  const split = page.getByRole('dialog').getByRole('checkbox', { name: /Split cells/ });
  await split.click();
  await see('Split cells at “;” into several classes');
  await split.click();
  await see('Labelled rows: 160, in 4 classes.');
  for (const name of ['Continue', 'Next: classify']) await click(name);

  const [toolbar, draft] = [page.getByRole('toolbar'), page.getByRole('group', { name: 'Classes' })];
  await toolbar.getByText(/噪音; 供水|供水; 噪音/).waitFor();
  await page.getByRole('article').getByText(/point/).waitFor();
  await toolbar.getByRole('combobox').fill('交通');
  await keyboard.press('Shift+Enter');
  // Inside a draft, plain Enter adds or takes away too.
  await toolbar.getByRole('combobox').fill('供水');
  await keyboard.press('Enter');
  await draft.getByText('供水').waitFor({ state: 'detached' });
  expect(await draft.locator('.tag').allInnerTexts()).toEqual(['噪音', '交通']);
  await keyboard.press('Enter');
  await see('1 row labelled “噪音; 交通”');

  await click('Export…');
  const saved = await download(() =>
    page.getByRole('dialog').getByRole('button', { name: 'Export' }).click(),
  );
  const rows = utils.sheet_to_json(Object.values(read(readFileSync(saved)).Sheets)[0]);
  expect(rows.at(-1)).toMatchObject({ guilei_final_label: '噪音; 交通', guilei_decided_by: 'person' });
  expect(rows[0].guilei_final_label).toBe(rows[0].类别.replace(';', '; '));

  await keyboard.press('Control+z');
  await see('Undid the labelling.');
  await toolbar.getByText(/噪音; 供水|供水; 噪音/).waitFor();

  // What is typed beats 供水, which holds it.
  await toolbar.getByRole('combobox').fill('交通；水');
  await keyboard.press('Enter');
  await see('1 row labelled “交通; 水”');
});
