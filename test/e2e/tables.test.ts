import { readFileSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import { expect } from 'vitest';
import { fileOf, sortedFiles } from '../support/files';
import { workbook } from '../support/formats';
import { endToEnd, launch } from './launch';

endToEnd('complete a partly labelled workbook, and count its classes by month', async () => {
  const { page, click, see, choose, download } = await launch();
  const pick = async (field, option) => {
    await page.locator('label', { hasText: field }).locator('.n-select').click();
    await page.locator('.n-base-select-option').getByText(option).click();
  };
  const rows = Object.entries(sortedFiles(0, 8)).map(([path, text], i) => [
    `2026-0${1 + (i % 3)}-15`,
    i % 4 ? path.split('/')[0] : '',
    ['甲组', '乙组'][i % 2],
    text,
  ]);
  const table = [['登记表'], ['日期', '归属', '班组', '经过'], ...rows, ['合计', '', '', '48']];
  await choose('Add a table', fileOf('t.xlsx', workbook({ 登记: table, 说明: [['请勿修改']] })));

  await see('“归属”, “班组” could each be the class');
  expect(await page.getByRole('button', { name: 'Continue' }).isDisabled()).toBe(true);
  await pick('Class column', '归属');
  await see('Labelled rows: 36, in 6 classes. 12 rows have no class yet.');
  await click('Continue');
  await see('Row 3 · 2026-01-15 · 甲组');
  await page.getByRole('term').getByText('班组').waitFor();

  await click('Next: classify');
  await see(/of 12 rows settled/);
  await page
    .getByRole('article')
    .getByText(/t\.xlsx, row/)
    .waitFor();
  await page.keyboard.type('其他');
  await page.getByText(/New class/).waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^Confirmed 1/ }).waitFor();

  await click('Export…');
  await pick('Also count each class by', '日期');
  const saved = await download(() =>
    page.getByRole('dialog').getByRole('button', { name: 'Export' }).click(),
  );
  const { Sheets, SheetNames } = read(readFileSync(saved));
  expect(SheetNames).toEqual(['登记', '说明', 'guilei_summary', 'guilei_legend']);
  const [exported, , summary] = Object.values(Sheets).map((sheet) =>
    utils.sheet_to_json(sheet, { header: 1, defval: '' }),
  );
  expect(exported.slice(1).map((row) => row.slice(0, 4))).toEqual(table.slice(1));
  const decidedBy = (who) => exported.filter((row) => row[9].startsWith(who)).map((row) => row[8]);
  expect(decidedBy('source')).toEqual(rows.map((row) => row[1]).filter(Boolean));
  expect([decidedBy('person'), decidedBy('model').filter(Boolean).length]).toEqual([['其他'], 11]);
  expect(summary.at(-1).slice(0, 5)).toEqual(['All documents', 48, 16, 16, 16]);
});
