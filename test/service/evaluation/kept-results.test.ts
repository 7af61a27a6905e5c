import { read, utils } from '@e965/xlsx';
import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, it } from 'vitest';
import { pValue } from '../../../electron/service/export/comparison';
import { hasOwnForm } from '../../../electron/service/export/own-output';
import { CLASSES, CONTRACT, folderOf, sortedFiles } from '../../support/files';
import { AUTO, openService, trained, withSorted } from '../../support/service';
import { complaints, tableOf } from '../../support/several-labels';

const planOn = (path) => ({
  methods: ['rocchio'],
  options: {},
  sweep: [],
  split: path ? { kind: 'test', path } : { kind: 'thirds' },
});
const bytesOf = async (app, call, input) => Buffer.from((await app.call(call, input)).base64, 'base64');
const exported = (app, format, language = 'en') =>
  bytesOf(app, 'comparison.export', { format, baseline: 'rocchio', language });
const sheetOf = (bytes) => read(bytes).Sheets.Guilei;
const merge = async (app, from, into) =>
  app.call('classes.merge', { classId: await app.classId(from), intoId: await app.classId(into) });

it('with several labels, follows each of them through a rename and a merge, and speaks of exact match', async () => {
  const app = openService();
  await app.run('library.add', { path: tableOf(complaints(80)) });
  const plan = { ...planOn(tableOf(complaints(60, 2))), methods: ['rocchio', 'auto'] };
  async function compare() {
    await app.run('comparison.start', plan);
    const { unknownClasses, results } = await app.call('comparison.latest');
    expect(unknownClasses).toEqual([]);
    return results[1];
  }
  const { accuracy, microF1 } = await compare();
  await app.call('classes.rename', { classId: await app.classId('噪音'), name: '噪声' });
  expect(await compare()).toMatchObject({ accuracy, microF1 });
  await merge(app, '供水', '交通');
  const either = complaints(60, 2).filter(([labels]) => labels.includes('供水') || labels.includes('交通'));
  expect((await compare()).perClass.find(({ label }) => label === '交通').support).toBe(either.length);

  const table = await exported(app, 'csv');
  expect(String(table)).toMatch(/,Exact match,.*,p exact match,/);
  expect(hasOwnForm(table, 'csv')).toBe(true);
  await app.run('models.train', AUTO);
  await app.run('models.train', AUTO);
  expect(await app.call('evaluations.contrast', { modelId: 2, otherId: 1 })).toMatchObject({
    hasSeveralLabels: true,
  });
});

it('exports a comparison with the screen’s notes, and with predictions that give its table after a merge', async () => {
  const app = await withSorted(sortedFiles(0, 10));
  const misfiled = Object.entries(sortedFiles(20, 23)).filter(([path]) => path.startsWith(CLASSES[0]));
  const path = folderOf({
    ...sortedFiles(9, 14),
    ...Object.fromEntries(misfiled.map(([, text], n) => [`${CLASSES[1]}/misfiled-${n}.txt`, text])),
    '新类/a.txt': CONTRACT,
    '新类/empty.txt': '',
  });
  await app.run('comparison.start', planOn(path));
  expect(String(await exported(app, 'md'))).not.toContain('have changed');
  await merge(app, CLASSES[0], CLASSES[1]);

  for (const format of ['md', 'tex', 'csv']) {
    const bytes = await exported(app, format);
    expect(String(bytes)).toMatch(/labels have changed.*flattered by 6 .*unreadable: 1 .*classes “新类”/);
    expect(hasOwnForm(bytes, format)).toBe(true);
  }
  expect(String(await exported(app, 'md', 'zh'))).toContain('标注有过改动');
  const rows = utils.sheet_to_json(sheetOf(await exported(app, 'predictions')));
  expect(rows[0].Notes).toMatch(/labels have changed/);
  const [{ accuracy, perClass }] = (await app.call('comparison.latest')).results;
  expect(rows.filter((row) => row.true === row.Rocchio).length / rows.length).toBe(accuracy);
  for (const { label, support } of perClass)
    expect(rows.filter((row) => row.true === label)).toHaveLength(support);
});

it('exports a report, picture or matrix with the screen’s notes', async () => {
  const app = await trained(sortedFiles(0, 8));
  const path = folderOf({ ...sortedFiles(8, 10), 'loose.txt': 'A note.' });
  const { sourceId } = await app.run('evaluations.test', { modelId: 1, path });
  async function textOf(format, testId, language = 'en') {
    const look = { format, mode: 'counts', order: 'name', language };
    const bytes = await bytesOf(app, 'evaluations.export', { modelId: 1, testId, ...look });
    return format === 'xlsx'
      ? utils.sheet_to_csv(sheetOf(bytes))
      : DomUtils.textContent(parseDocument(String(bytes)));
  }
  expect(await textOf('html')).not.toContain('before your changes');
  await merge(app, CLASSES[0], CLASSES[1]);
  await app.call('documents.remove', { ids: [(await app.list({ in: 'library' }))[0].id] });
  for (const format of ['html', 'svg', 'xlsx']) {
    expect(await textOf(format)).toContain(
      `before your changes: “${CLASSES[0]}” merged, 1 document removed or edited.`,
    );
    expect(await textOf(format, sourceId, 'zh')).toMatch(
      /这些成绩是改动之前的[^]*1 篇文档没有类别文件夹或标注/,
    );
  }
});

it('keeps the doubtful labels, and their time, when another method is trained', async () => {
  const app = await withSorted({ ...sortedFiles(0, 10), '技术支持/misfiled.txt': CONTRACT });
  const trainKnn = () => app.run('models.train', { method: 'knn', options: { k: 1, features: 5 } });
  const found = async () => [await app.call('health.get'), await app.list({ in: 'suspects' })];
  await trainKnn();
  expect(await found()).toMatchObject([{ judged: null }, []]);
  await app.run('health.check');
  const checked = await found();
  expect(checked[1].map(({ name }) => name)).toContain('misfiled.txt');
  await trainKnn();
  expect(await found()).toEqual(checked);

  await app.run('models.train', AUTO);
  const { judged, checkedAt } = await app.call('health.get');
  expect(judged.at).toBeGreaterThan(checked[0].judged.at);
  expect(checkedAt).toBe(checked[0].checkedAt);
});

it('does once what a double click asks for twice', async () => {
  const app = await trained(sortedFiles(0, 4));
  const twice = async (name, first, second = first) =>
    new Set((await Promise.all([app.call(name, first), app.call(name, second)])).map(({ id }) => id));
  const check = await twice('health.check');
  const others = [
    await twice('health.curve'),
    await twice('comparison.start', planOn()),
    await twice('evaluations.test', { modelId: 1, path: folderOf(sortedFiles(4, 5)) }),
    await twice('comparison.start', planOn(), { ...planOn(), methods: ['knn'] }),
  ];
  expect([check, ...others].map(({ size }) => size)).toEqual([1, 1, 1, 1, 2]);
  await app.idle();
  expect(check).not.toContain((await app.run('health.check')).id);
});

it.each([
  [0.04321, '0.0432'],
  [0.0001, '0.0001'],
  [0.00004, '4.0e-5'],
  [2 ** -39, '1.8e-12'],
  [0, '<1e-300'],
])('exports the p-value %s as %s', (p, text) => expect(pValue(p)).toBe(text));
