import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { filesIn, folderOf } from '../support/files';
import { INBOX_TIME, officeDrive, officeInbox } from '../support/office';
import { endToEnd, launch } from './launch';

/** Files and folders, without the journal. */
const listing = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => !name.startsWith('.guilei'))
    .sort();

endToEnd(
  'a records office adds its tree, files an inbox into it by class and year, and undoes that',
  async () => {
    const [drive, incoming] = [folderOf(officeDrive()), officeInbox()];
    const inbox = folderOf(Object.fromEntries(incoming.map(({ name, bytes }) => [name, bytes])));
    for (const { name } of incoming) fs.utimesSync(join(inbox, name), INBOX_TIME, INBOX_TIME);
    const state = () => [listing(drive), filesIn(drive), filesIn(inbox)];
    const before = state();

    const { page, click, see, choose } = await launch();
    await choose('Add a folder', drive);
    await see('53 documents in 6 classes');
    const stop = page.getByRole('treeitem', { name: '财务', exact: true }).getByText('As one class');
    await stop.click();
    await see('53 documents in 5 classes');
    await stop.click();
    await click('Continue');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await see('53 documents in 6 classes');

    await click('Next: classify');
    await choose('Classify a folder', inbox);
    await see(new RegExp(`^[1-9]\\d+ of ${incoming.length} ready to file`));
    await click('File…');
    await page.getByText('Nameless files (Scan0001)').click();
    await page.getByText('No files', { exact: true }).click();
    await page.getByRole('dialog').getByText('Move', { exact: true }).click();
    await page.getByRole('button', { name: /^Move \d+ documents/ }).click();
    await see(/Moved \d+ documents/);

    const filed = incoming.filter(({ name }) => !fs.existsSync(join(inbox, name)));
    expect(filed.length).toBeGreaterThan(incoming.length / 2);
    const added = filed.flatMap(({ folder, name }) => [join(folder), join(folder, name)]);
    expect(listing(drive)).toEqual([...new Set([...before[0], ...added])].sort());

    await click('Undo the filing');
    await click('Take them back');
    await expect.poll(state, { timeout: 20_000 }).toEqual(before);
  },
);
