// usage: npm run bench:table -- TABLE.csv [ROWS]
// Times the window's calls on a large workbook, made from a table of labels and texts. docs/benchmarks.md gives the method.
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { utils, write } from '@e965/xlsx';
import Papa from 'papaparse';
import { AUTO, milliseconds, openApp } from './app.js';

const [source, size = 200_000] = process.argv.slice(2);
const { data } = Papa.parse(readFileSync(source, 'utf8'), { header: true, skipEmptyLines: true });
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'guilei-bench-')));

/** A ledger of six columns, in which no two rows have the same text. */
function ledger(name, length) {
  const rows = Array.from({ length }, (_, i) => {
    const { label, text } = data[(i * 7919) % data.length];
    const day = { t: 'n', v: 45_292 + (i % 366), z: 'yyyy-mm-dd' };
    return [i + 1, day, ['东城', '西城', '南城'][i % 3], label, `${text} ${i}`, (i % 997) * 1.25];
  });
  const sheet = utils.aoa_to_sheet([['编号', '日期', '地区', '类别', '内容', '金额'], ...rows], {
    dense: true,
  });
  const path = join(scratch, name);
  writeFileSync(path, write(utils.book_new(sheet), { type: 'buffer', bookSST: true, compression: true }));
  return path;
}

const [small, large] = [ledger('small.xlsx', 1000), ledger('large.xlsx', Number(size))];
const seconds = {};
const time = async (what, work) => (seconds[what] = Math.round((await milliseconds(work)) / 100) / 10);

const edits = {};

/** Each kind of edit to a list's first document, with the counts and the page that the window asks for after it. */
async function timeEdits(where, query) {
  const { classes } = await app.call('library.overview');
  let { rows } = await app.list(query);
  async function edit(kind, name, input) {
    const taken = await milliseconds(async () => {
      await app.call(name, input);
      await app.call('library.overview');
      ({ rows } = await app.list(query));
      await app.call('library.outdated');
      if (query.batchId) await app.call('learning.state', { batchId: query.batchId });
    });
    (edits[`${kind}, in ${where}`] ??= []).push(Math.round(taken));
  }
  await app.call('library.outdated');
  for (let round = 0; round < 9; round++) {
    const { id: classId, name } = classes[round % classes.length];
    await edit('label', 'documents.label', { ids: [rows[0].id], name });
    await edit('undo', 'library.undo');
    await edit('remove', 'documents.remove', { ids: [rows[0].id] });
    await edit('rename a class', 'classes.rename', { classId, name: `${name} ${round}` });
  }
}

let app = await openApp(join(scratch, 'sorted'));
try {
  await time('preview', () => app.call('library.preview', { path: large, needsLabel: true }));
  await time('import', () => app.run('library.add', { path: large }));
  await app.idle();
  await timeEdits('the library', { in: 'library' });
  await app.close();

  app = await openApp(join(scratch, 'batch'));
  await app.run('library.add', { path: small });
  await app.run('models.train', AUTO);
  await time('import and classify', () => app.run('batches.classify', { path: large }));
  await app.idle();
  const [{ id: batchId }] = (await app.call('library.overview')).batches;
  for (const format of ['xlsx', 'csv'])
    await time(`export, ${format}`, () => app.call('batches.export', { batchId, format }));
  await timeEdits('a batch', { in: 'batch', batchId, status: 'unsure' });
} finally {
  await app.close();
  rmSync(scratch, { recursive: true });
  console.log('Seconds');
  console.table(seconds);
  console.log('Milliseconds for an edit and what the window asks after it');
  const summarise = (times) => ({
    median: times.toSorted((a, b) => a - b)[times.length >> 1],
    worst: Math.max(...times),
  });
  console.table(Object.fromEntries(Object.entries(edits).map(([what, times]) => [what, summarise(times)])));
}
