// Classes that are paths, from the command line and in the library.
import fs from 'node:fs';
import { join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { expect, it } from 'vitest';
import { loadModel } from '../../../electron/api/api';
import { guilei } from '../../support/cli';
import { folderOf } from '../../support/files';
import { OFFICE } from '../../support/office';
import { AUTO, withSorted } from '../../support/service';

const CLASSES = Object.keys(OFFICE).sort();
const textOf = (path, n) => [0, 1, 2].map((i) => OFFICE[path].lines[(n + i) % 5]).join('。') + n;
const examples = (from, count) =>
  CLASSES.flatMap((path) => Array.from({ length: count }, (_, n) => [path, textOf(path, from + n)]));
const drive = () =>
  Object.fromEntries(examples(0, 5).map(([path, text], i) => [`${path}/2023/${i}.txt`, text]));
const tableOf = (rows) => join(folderOf({ 't.csv': ['类别,内容', ...rows].join('\n') }), 't.csv');

/** The separator in each form that a writer could give it. */
const LEAK = /(财务|行政|人事)(\p{Cc}|\\u001f|_x001f_|&#31;|\ufffd| )?(报销|预算|通知|会议)/iu;

function expectShown(output, where) {
  const isWorkbook = Buffer.isBuffer(output) && output.subarray(0, 2).toString() === 'PK';
  const text = isWorkbook
    ? Object.values(read(output).Sheets)
        .map((sheet) => utils.sheet_to_csv(sheet))
        .join('\n')
    : String(output);
  expect(text, where).not.toMatch(LEAK);
  expect(text, where).toMatch(/财务\/(报销|预算)/);
}

it('shows paths with slashes in every command and file, and reads them back', async () => {
  // A text of nothing but the examples' stock sentences would not be sure, and so not filed.
  const claim = `${textOf('财务/报销', 7)}。这次报销的是住宿费和交通费，发票与票据已交出纳，报销金额请审批。`;
  const [source, out, inbox] = [folderOf(drive()), folderOf(), folderOf({ 'a.txt': claim })];
  const [model, test] = [join(out, 'm.guilei'), tableOf(examples(10, 2))];
  const all = ['--class-level', 'all', '--threads', '1'];
  const file = (name) => join(out, name);
  expect(guilei('train', source, '--out', model, '--json', ...all).json.classes.sort()).toEqual(CLASSES);
  expect(guilei('evaluate', model, test, '--json').json).toMatchObject({ unknownClasses: [], accuracy: 1 });
  const filing = ['--into', folderOf(), '--precision', '0.7', '--apply', '--register', file('r.csv')];
  for (const command of [
    ['evaluate', model, source, '--out', file('e.xlsx'), '--report', file('e.html'), ...all],
    ['classify', model, inbox, '--explain', '--examples', source, '--out', file('c.xlsx'), ...all],
    ['classify', model, test, '--json', '--explain', '--out', file('t.xlsx')],
    ['compare', source, '--methods', 'auto', '--out', file('c.tex'), '--predictions', file('p.csv'), ...all],
    ['words', model, source, ...all],
    ['file', model, inbox, ...filing],
  ]) {
    const { stdout, stderr } = guilei(...command);
    expectShown(stdout + stderr, command[0]);
  }
  for (const name of ['e.xlsx', 'e.html', 'c.xlsx', 't.xlsx', 'c.tex', 'p.csv', 'r.csv'])
    expectShown(fs.readFileSync(file(name)), name);

  const loaded = await loadModel(model);
  expect([...loaded.classes].sort()).toEqual(CLASSES);
  expectShown(JSON.stringify(await loaded.classify(textOf('财务/报销', 7))), 'import');
  expect(guilei('train', source, '--out', model, '--class-level', '2').stderr).toMatch(
    /“人事\/通知”, “行政\/通知” were read as one class/,
  );
  const byYear = folderOf({ '2023/a.txt': textOf('财务/报销', 1), '2024/b.txt': textOf('财务/预算', 1) });
  expect(guilei('train', byYear, '--out', model).stderr).toMatch(/“2023”, “2024” were read as classes/);
}, 120_000);

it('gives the window only shown names, and takes them back', async () => {
  const app = await withSorted(drive(), { classLevel: 'all' });
  await app.run('models.train', AUTO);
  const path = tableOf(examples(10, 2));
  const modelId = (await app.overview()).models[0].id;
  const { sourceId: testId } = await app.run('evaluations.test', { modelId, path });
  await app.run('batches.classify', { path });
  await app.idle();
  const batchId = (await app.overview()).batches[0].id;
  const rows = await app.list({ in: 'batch', batchId, label: '财务/报销' });
  expect(rows).toHaveLength(2);
  const cell = { in: 'cell', modelId, testId, actual: '财务/报销', predicted: '财务/报销' };
  expect(await app.list(cell)).toHaveLength(2);

  const look = { modelId, mode: 'counts', order: 'name', language: 'zh' };
  for (const [name, input] of [
    ['library.overview'],
    ['evaluations.get', { modelId, testId }],
    ['explanations.decision', { modelId, documentId: rows[0].id }],
    ['documents.facets', { batchId }],
    ...['svg', 'xlsx', 'html'].map((format) => ['evaluations.export', { ...look, format }]),
    ...['csv', 'xlsx'].map((format) => ['batches.export', { batchId, format }]),
  ]) {
    const answer = await app.call(name, input);
    expectShown(answer.base64 ? Buffer.from(answer.base64, 'base64') : JSON.stringify(answer), name);
  }
});
