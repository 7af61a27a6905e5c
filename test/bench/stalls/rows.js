import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { AUTO } from '../app.js';

/** Reviews a batch of `size` rows, each made different, and then confirms them all. */
export async function rows(app, { table, size, scratch }) {
  const { data } = Papa.parse(readFileSync(table, 'utf8'), { header: true, skipEmptyLines: true });
  const write = (name, length, rowOf) => {
    const made = Array.from({ length }, (_, i) => rowOf(data[(i * 7919) % data.length], i));
    writeFileSync(join(scratch, name), Papa.unparse(made));
    return join(scratch, name);
  };
  await app.run('library.add', { path: write('examples.csv', 3000, (row) => row) });
  await app.run('models.train', AUTO);
  const path = write('batch.csv', size, ({ text }, i) => ({ text: `${text} ${i}` }));
  await app.time('read and classify', () => app.run('batches.classify', { path }));
  await app.time('index, and find fields', () => app.idle());
  await review(app, 2);
}

export async function review(app, batchId) {
  const time = (what, name, input) => app.time(what, () => app.call(name, input));
  const [all, batch] = [{ in: 'library' }, { in: 'batch', batchId }];
  const unsure = { ...batch, status: 'unsure' };
  const list = (what, query) => app.time(what, () => app.list(query));

  await time('overview', 'library.overview');
  for (let answer = 0; answer < 3; answer++) {
    const { rows } = await list('the review list', unsure);
    await time('an answer', 'documents.confirm', { ids: [rows[0].id] });
    await time('overview after an answer', 'library.overview');
    await time('is a model due', 'learning.state', { batchId });
    await time('estimate', 'estimates.batch', { batchId });
  }
  await time('count by class', 'documents.facets', { batchId });
  await list('the library', all);
  for (const sort of ['name', 'class', 'date']) await list('sort', { ...all, sort });
  for (const search of ['的', '北京 大学', '2009']) await list('search', { ...all, search });
  for (const name of ['fields.totals', 'fields.facets']) await time('fields', name, { query: all });
  const rules = [{ field: 'text', value: '中国' }];
  await time('preview a rule', 'rules.preview', { label: 'A', rules });
  await time('add it', 'rules.add', { name: 'A', rules });
  await time('overview after that', 'library.overview');
  await time('undo it', 'library.undo');

  const ids = await time('select all', 'documents.ids', { query: batch, from: 0, to: 1e7 });
  await time(`confirm ${ids.length} rows`, 'documents.confirm', { ids });
  await time('overview after that', 'library.overview');
  await time('undo that', 'library.undo');
  await time('remove a tenth', 'documents.remove', { ids: ids.slice(0, ids.length / 10) });
}
