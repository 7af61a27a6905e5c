import { CONTRACT, folderOf } from '../support/files';
import { withoutText } from '../support/rules';
import { endToEnd, launch } from './launch';

endToEnd('a ready group is named, and a rule is tried out before it is saved', async () => {
  const { page, click, see, choose } = await launch();
  const files = withoutText('a.exe', 'b.msi', 'c.dmg', 'song.mp3', 'lease.exe');
  await click('Write my classes');
  await page.keyboard.insertText('Contracts: lease\nInvoices: amount due');
  await click('Use these classes');
  await choose('Add a folder', folderOf({ ...files, 'lease.txt': CONTRACT }));
  await see('from your class list alone');

  await click('No text 5');
  await click('4 programs');
  await see('Would put 4 here');
  await page.keyboard.type('Software');
  await page.keyboard.press('Enter');
  await see('Programs now go to “Software”.');
  await see('4 of 6 ready to file');

  await click('Your classes');
  await click('Rules of “Contracts”');
  await page.getByLabel('Endings').fill('pictur');
  await see('“pictur” is no kind of file');
  await page.getByLabel('Endings').fill('');
  await page.getByLabel('Name has').fill('lease');
  await see('Would put 1 here');
  await see('Would leave 1 unsure');
  await click('Save');
  await click('Unsure 1');
  await see('The rules of several classes match it.');
  await page.keyboard.press('Alt+2');
  await see('5 of 6 ready to file');
  await click('No text 1');
  await page.getByRole('button', { name: '1 audio file' }).waitFor();
});
