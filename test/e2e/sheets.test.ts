import { writeFileSync } from 'node:fs';
import { fileOf, sortedFiles } from '../support/files';
import { workbook } from '../support/formats';
import { endToEnd, launch } from './launch';

const month = (n) => [
  ['类别', '内容'],
  ...Object.entries(sortedFiles(2 * n, 2 * n + 2)).map(([path, text]) => [path.split('/')[0], text]),
];

endToEnd('add a sheet a month, be asked when one has gone, and undo that', async () => {
  const { click, see, choose } = await launch();
  const path = fileOf('t.xlsx', workbook({ '1月': month(1), '2月': month(2), 说明: [['请勿修改']] }));
  await choose('Add a table', path);
  await see('Labelled rows: 24, in 6 classes.');
  await click('Continue');
  await see('1月 · Row 2');

  writeFileSync(path, workbook({ '2月': month(2) }));
  await click('Rescan');
  await see('Of its 24 documents, 12 are no longer there.');
  await click('Apply the changes');
  await see('12 gone');
  await click('Undo');
  await see('Undid the rescan.');
  await see('1月 · Row 2');
});
