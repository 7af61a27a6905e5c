import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { beforeAll, describe, expect, it } from 'vitest';
import { COMPARED_METHODS, METHODS, needsPack } from '../../../shared/train/methods';
import { parseSweep } from '../../../shared/evaluate/sweep';
import { guilei } from '../../support/cli';
import { CLASSES, CONTRACT, fileOf, folderOf, nameless, sortedFiles } from '../../support/files';
import { openService, withSorted } from '../../support/service';

const source = folderOf(sortedFiles(0, 16));
const model = join(folderOf(), 'm.guilei');

describe('with a test source', () => {
  // A comparison is of the texts alone.
  const source = folderOf(nameless(sortedFiles(0, 16)));
  const test = folderOf({ ...sortedFiles(15), '新类/a.txt': CONTRACT });
  let run;
  beforeAll(() => (run = guilei('compare', source, '--test', test, '--json')));

  it.each(METHODS)('%s scores as train and evaluate do', (method) => {
    // Each thread loads the whole dictionary, and their number must not change a result.
    guilei('train', source, '--method', method, '--out', model, '--threads', '1');
    const {
      accuracy,
      macroF1,
      macroPrecision: p,
      macroRecall: r,
      perClass,
    } = guilei('evaluate', model, test, '--threads', '1', '--json').json;
    expect(run.json.results.find((result) => result.method === method)).toMatchObject({
      accuracy,
      macroF1,
      perClass,
      harmonicF1: expect.closeTo(2 / (1 / p + 1 / r), 9),
    });
  });

  it('counts KNN’s work, tests every pair, and warns of documents that were trained on', () => {
    const [knn, pruned] = run.json.results.slice(-2);
    expect(knn).toMatchObject({ meanCandidates: 6, comparisonShare: 1 });
    expect(pruned.comparisonShare).toBeLessThan(0.7);
    expect(run.json.pairs).toHaveLength(15);
    expect(run.stderr).toMatch(/flattered by 6 test documents/);
  });
});

it('splits 2/3 to 1/3 by default, and runs every method', () => {
  const methods = COMPARED_METHODS.filter((method) => !needsPack(method));
  const { json } = guilei('compare', source, '--methods', methods.join(), '--json');
  expect(json).toMatchObject({ documents: 96, testDocuments: 32, seenDocuments: 0 });
  expect(json.results.map(({ method }) => method)).toEqual(methods);
  // Ninety-six short texts give each method 25 or more of the 32.
  for (const { method, accuracy } of json.results) expect(accuracy, method).toBeGreaterThanOrEqual(24 / 32);
});

it('keeps the options that are fixed, refuses those that do nothing, and explains a decision', () => {
  const flags = ['--method', 'rocchio-knn', '--k', '3', '--rule', 'near', '--lambda', '1.2', '--tf', 'log'];
  expect(guilei('train', source, '--out', model, ...flags, '--json').json.options).toMatchObject({
    k: 3,
    rule: 'near',
    lambda: 1.2,
    tf: 'log',
  });
  const { explanation } = guilei('classify', model, fileOf('a.txt', CONTRACT), '--explain', '--json').json;
  expect(explanation.candidates[0].label).toBe('合同协议');
  expect(explanation.neighbours).toHaveLength(3);
  for (const { name, label } of explanation.neighbours)
    expect(sortedFiles()).toHaveProperty([`${label}/${name}`]);
  expect(guilei('train', source, '--out', model, '--k', '3')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/--k does nothing for auto/),
  });
});

it('sweeps over folds in a library, keeps the result, and exports names as text', async () => {
  const app = openService();
  const files = Object.entries(sortedFiles(0, 8)).map(([path, text]) => [
    path.replace('合同协议', '=R&D_[1]%'),
    text,
  ]);
  await app.run('library.add', { path: folderOf(Object.fromEntries(files)) });
  const plan = {
    methods: ['auto', 'rocchio', 'knn'],
    options: {},
    sweep: [500, 5],
    split: { kind: 'folds', count: 4 },
  };
  await app.run('comparison.start', plan);
  await app.close();

  const { call } = openService(app.dataFolder);
  const { results, testDocuments } = await call('comparison.latest');
  expect(testDocuments).toBe(48);
  expect(results.map(({ features }) => features)).toEqual([null, 5, 500, 5, 500]);
  expect(results[2].macroF1).toBeGreaterThan(results[1].macroF1);
  const exported = async (format, language = 'en') =>
    Buffer.from(
      (await call('comparison.export', { format, baseline: 'knn', language })).base64,
      'base64',
    ).toString();
  expect(await exported('tex', 'zh')).toMatch(/\{ctexart\}[^]*\n默认方法 & [^]*\\end\{document\}/);
  expect(await exported('md')).toContain('| =R\\&D\\_\\[1\\]% | 8 |');
  expect(await exported('tex')).toContain('=R\\&D\\_[1]\\% & 8 &');
  expect(Papa.parse(await exported('csv'), { header: true }).data[2]).toMatchObject({
    Method: 'Rocchio',
    'Macro-F1 against baseline': (100 * (results[2].macroF1 - results[4].macroF1)).toFixed(2),
    'Macro-F1 Fold 4': (100 * results[2].folds.scores[3].macroF1).toFixed(2),
    'Macro-F1': (100 * results[2].macroF1).toFixed(2),
    'F1 =R&D_[1]%': (100 * results[2].perClass[0].f1).toFixed(2),
    'p macro-F1': expect.stringMatching(/^[01]\.\d{4}$/),
  });
});

it('gives its findings in the language asked for', () => {
  const flags = ['--methods', 'naive-bayes,rocchio-knn', '--words', 'segmented', '--language', 'zh'];
  expect(guilei('compare', source, ...flags).stdout).toMatch(
    /\nRocchio-KNN：宏平均 F1 比“朴素贝叶斯”[高低] [\d.]+ 个百分点，.+偶然。\nRocchio-KNN 所用的参数：--k \d/,
  );
});

it('writes the tables to a file, and says when nothing can be tested', () => {
  const out = join(folderOf(), 'table.TEX');
  guilei('compare', source, '--methods', 'rocchio', '--words', 'segmented', '--out', out);
  expect(readFileSync(out, 'utf8')).toMatch(/\\begin\{tabular\}[^]*\nrocchio & 5000 & /);
  expect(guilei('compare', folderOf({ 'a/1.txt': 'one', 'b/2.txt': 'two' })).stderr).toMatch(
    /No document can be spared/,
  );
});

it('sweeps over k, and lists the predictions that each fold’s scores come from', () => {
  const list = join(folderOf(), 'predictions.csv');
  const flags = ['--methods', 'naive-bayes,knn', '--folds', '3', '--sweep-over', 'k', '--sweep', '9，1'];
  const { results, pairs } = guilei('compare', source, ...flags, '--predictions', list, '--json').json;
  expect(results.map(({ options }) => options[0].k)).toEqual([undefined, 1, 9]);
  expect(pairs).toMatchObject([
    { a: 0, b: 1 },
    { a: 0, b: 2 },
  ]);

  const rows = Papa.parse(readFileSync(list, 'utf8').trim(), { header: true }).data;
  expect(new Set(rows.map(({ path }) => path)).size).toBe(96);
  for (const row of rows) expect(row.path).toContain(join(source, row.true));
  const accuracies = ['1', '2', '3'].map((fold) => {
    const tested = rows.filter((row) => row.fold === fold);
    return tested.filter((row) => row['knn k = 1'] === row.true).length / tested.length;
  });
  const mean = accuracies.reduce((a, b) => a + b) / 3;
  expect(results[1].folds).toMatchObject({
    scores: accuracies.map((accuracy) => ({ accuracy })),
    mean: { accuracy: expect.closeTo(mean, 9) },
    deviation: { accuracy: expect.closeTo(Math.hypot(...accuracies.map((a) => a - mean)) / Math.SQRT2, 9) },
  });
});

it.each([
  ['500, ２０００、8000', 'features', { values: [500, 2000, 8000] }],
  ['1.25 .9', 'lambda', { values: [0.9, 1.25] }],
  ['500, 2k', 'features', { values: [], refused: '2k' }],
  ['2,000', 'features', { values: [], refused: '000' }],
  ['1,500', 'features', { values: [], refused: '1,500', readings: { one: '1500', two: '1, 500' } }],
  ...['500, 1,500', '500,1,500', '1,500,3000', '12，500'].map((typed) => [
    typed,
    'features',
    expect.objectContaining({ values: [], readings: expect.anything() }),
  ]),
  ['1, 500', 'features', { values: [1, 500] }],
  ['100,500', 'features', { values: [100, 500] }],
  ['50,100,200', 'features', { values: [50, 100, 200] }],
  ['50,1000', 'features', { values: [50, 1000] }],
  ['5,100', 'k', { values: [5, 100] }],
  ['5, 7.5', 'k', { values: [], refused: '7.5' }],
])('reads the sweep %s, or names what it refuses', (typed, option, expected) => {
  expect(parseSweep(typed, option)).toEqual(expected);
});

it('follows renamed and merged classes into a test source, and names those that the library lacks', async () => {
  const app = await withSorted(sortedFiles(0, 10));
  const path = folderOf({ ...sortedFiles(10), '新类/a.txt': CONTRACT });
  async function compare() {
    await app.run('comparison.start', {
      methods: ['rocchio'],
      options: {},
      sweep: [],
      split: { kind: 'test', path },
    });
    return app.call('comparison.latest');
  }
  const { accuracy } = (await compare()).results[0];
  await app.call('classes.rename', { classId: await app.classId(CLASSES[0]), name: '改名' });
  expect((await app.call('comparison.latest')).results[0].perClass.map(({ label }) => label)).toContain(
    '改名',
  );
  expect(await compare()).toMatchObject({ unknownClasses: ['新类'], results: [{ accuracy }] });
  await app.call('classes.merge', {
    classId: await app.classId(CLASSES[1]),
    intoId: await app.classId('改名'),
  });
  expect((await compare()).unknownClasses).toEqual(['新类']);
});
