// Libraries as releases wrote them, from test/fixtures, each with its files and its filing's journal.
import fs from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect } from 'vitest';
import { folderOf } from './files';
import { openService } from './service';

/** Where the fixtures say that the files lie, and their time in seconds. */
const ROOT = '/home/clerk/records';
export const TIME = 1_700_000_000;

/** Opens a copy, whose files lie under `root`. */
export async function openReleased(format, name = 'library.guileidb') {
  const fixture = (file) => new URL(`../fixtures/format-${format}/${file}`, import.meta.url);
  const files = JSON.parse(fs.readFileSync(fixture('files.json'), 'utf8'));
  const journal = fs.readFileSync(fixture('000001.jsonl'), 'utf8');
  const root = folderOf({ ...files, 'archive/.guilei/': '' });
  fs.writeFileSync(join(root, 'archive/.guilei/000001.jsonl'), journal.replaceAll(ROOT, root));
  for (const path of Object.keys(files)) fs.utimesSync(join(root, path), TIME, TIME);
  const folder = folderOf();
  for (const file of name === 'library.guileidb' ? [name, `${name}.models`] : [name])
    fs.cpSync(fixture(file), join(folder, file), { recursive: true });
  const database = new DatabaseSync(join(folder, name));
  const paths = [
    ['sources', 'path'],
    ['filings', 'journal'],
    ...(format > 2 ? [['filed_files', 'path']] : []),
  ];
  for (const [table, column] of paths)
    database.exec(`UPDATE ${table} SET ${column} = replace(${column}, '${ROOT}', '${root}')`);
  database.close();

  const app = openService(folderOf(), join(folder, name));
  await app.idle();
  return { ...app, root };
}

/**
 * The library as those releases showed it: without a batch's unlabelled documents, and with only its examples counted in a
 * class. Those documents must now be in it too.
 */
export async function asReleased({ overview, list }) {
  const { classes, counts, sources, batches } = await overview();
  const idsIn = async (queries) => (await Promise.all(queries.map(list))).flat().map(({ id }) => id);
  const sorted = await idsIn(sources.map(({ id }) => ({ in: 'library', sourceId: id })));
  const shown = async (status) =>
    (await list({ in: 'library', status })).filter(({ id, label }) => label || sorted.includes(id));
  const waiting = await idsIn(batches.map(({ id }) => ({ in: 'batch', batchId: id, status: 'unsure' })));
  expect(await idsIn([{ in: 'library' }])).toEqual(expect.arrayContaining(waiting));
  const sizes = await Promise.all(
    Object.keys(counts).map(async (status) => [status, (await shown(status)).length]),
  );
  return {
    classes: classes.map((entry) => ({ ...entry, documents: entry.examples })),
    counts: Object.fromEntries(sizes),
    rows: await shown(),
  };
}

/** What the window shows of a library and its first batch, in the shape of a fixture's expected.json. */
export async function summaryOf(app) {
  const { removed, newLabels, batches } = await app.overview();
  const { classes, counts, rows } = await asReleased(app);
  const [library, batch] = [rows, await app.list({ in: 'batch', batchId: batches[0].id })].map((list) =>
    list.map((row) => ({
      ...row,
      confirmed: row.decidedBy === 'person',
      otherLabels: row.otherLabels ?? [],
    })),
  );
  return { classes, counts, removed, newLabels, batchCounts: batches[0].counts, library, batch };
}
