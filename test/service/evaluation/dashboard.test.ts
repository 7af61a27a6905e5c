import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { DomUtils, parseDocument } from 'htmlparser2';
import { describe, expect, it } from 'vitest';
import { guilei } from '../../support/cli';
import { CONTRACT, fileOf, folderOf, nameless, sortedFiles } from '../../support/files';
import { AUTO, trained } from '../../support/service';

const MARKUP = '<img src=x onerror=alert(1)>';
const first = (label) => Object.entries(sortedFiles()).find(([path]) => path.startsWith(label))[1];

it('tests on another folder, names what flatters and what is unknown, and never trains on it', async () => {
  const app = await trained(sortedFiles(0, 18));
  await app.call('classes.rename', { classId: await app.classId('合同协议'), name: '合同' });
  const path = folderOf({
    ...sortedFiles(17, 24),
    '合同/new.txt': CONTRACT,
    '食谱/a.txt': '番茄炒蛋',
    '食谱/empty.txt': '',
  });
  await app.run('evaluations.test', { modelId: 1, path });
  const evaluation = await app.call('evaluations.get', { modelId: 1, testId: 2 });
  expect(evaluation).toMatchObject({
    documents: 44,
    seenDocuments: 6,
    unknownClasses: ['食谱'],
    unreadableDocuments: 1,
  });
  expect(evaluation.perClass.find(({ label }) => label === '合同').support).toBe(8);

  const cell = { in: 'cell', modelId: 1, actual: '合同协议', predicted: '合同协议' };
  const at = evaluation.modelNames.indexOf('合同协议');
  const rows = await app.list({ ...cell, testId: 2 });
  expect([rows.length, evaluation.confusion.labels[at]]).toEqual([evaluation.confusion.rows[at][at], '合同']);
  expect((await app.list(cell)).map(({ name }) => name)).not.toContain('new.txt');
  await app.call('documents.label', {
    ids: [await app.idOf('new.txt', { ...cell, testId: 2 })],
    name: '合同',
  });
  await app.run('models.train', AUTO);
  expect((await app.overview()).models[0]).toMatchObject({ documents: 108, classes: 6 });
  expect(await app.call('evaluations.get', { modelId: 2, testId: 2 })).toBeNull();
  await app.run('evaluations.test', { modelId: 2, path });
  expect(await app.call('evaluations.contrast', { modelId: 2, otherId: 1, testId: 2 })).toMatchObject({
    documents: 44,
  });
});

it('finds a wrong label, shows the words each way, and shows what correcting it changed', async () => {
  const app = await trained({ ...sortedFiles(), '技术支持/misfiled.txt': CONTRACT });
  const [suspect] = await app.list({ in: 'suspects' });
  expect(suspect).toMatchObject({ name: 'misfiled.txt', label: '技术支持', predicted: '合同协议' });
  const { label, explanation } = await app.call('explanations.between', {
    modelId: 1,
    documentId: suspect.id,
    labels: ['技术支持', '合同协议'],
  });
  expect([label, explanation.rival]).toEqual(['技术支持', '合同协议']);
  expect(explanation.wordsAgainst.map(({ word }) => word)).toContain('乙方');

  const before = await app.call('health.get');
  await app.call('health.relabel');
  expect(await app.labels()).toMatchObject({ 'misfiled.txt': '合同协议' });
  expect(await app.call('health.get')).toMatchObject({
    suspects: before.suspects - before.likelyWrong,
    likelyWrong: 0,
  });
  await app.run('models.train', AUTO);
  const { documents, mine, other, fixed, broken } = await app.call('evaluations.contrast', {
    modelId: 2,
    otherId: 1,
  });
  expect([documents, mine.accuracy]).toEqual([
    145,
    (await app.call('evaluations.get', { modelId: 2 })).accuracy,
  ]);
  expect(145 * (mine.accuracy - other.accuracy)).toBeCloseTo(fixed.length - broken.length);
});

it('finds copies, near copies, clashing copies and small classes, and mends each', async () => {
  const app = await trained({
    ...sortedFiles(),
    '会议纪要/copy.txt': first('会议纪要'),
    '财务报销/near.txt': `${first('财务报销')}（已阅）`,
    '行政通知/clash.txt': `${first('人事招聘')}（转发）`,
    '协议/1.txt': CONTRACT,
    '协议/2.txt': '租赁协议：甲方将房屋租给乙方，乙方按月支付租金，违约方承担违约责任，双方签字后生效。',
  });
  const sizes = async () => {
    const { copies, nearCopies, conflicts, smallClasses } = await app.call('health.get');
    return [copies.count, nearCopies.count, conflicts.count, smallClasses.length];
  };
  expect(await sizes()).toEqual([1, 0, 0, 1]);
  await app.run('health.check');
  expect(await sizes()).toEqual([1, 1, 1, 1]);
  const { conflicts, smallClasses } = await app.call('health.get');
  expect(smallClasses).toMatchObject([{ name: '协议', nearest: { name: '合同协议' } }]);

  await app.call('health.settle', { documentId: conflicts.listed[0][0].id, name: '人事招聘' });
  expect(await sizes()).toEqual([1, 2, 0, 1]);
  await app.call('health.keepOne', { kind: 'nearCopies', documentId: await app.idOf('near.txt') });
  await app.call('health.keepOne', { kind: 'copies' });
  expect([await sizes(), (await app.overview()).documents]).toEqual([[0, 1, 0, 1], 147]);
});

it('draws a learning curve that ends at the model’s own score', async () => {
  const app = await trained(nameless(sortedFiles()));
  await app.run('health.curve');
  const { curve } = await app.call('health.get');
  // Each of the six classes rounds its share up.
  [1 / 8, 1 / 4, 1 / 2, 3 / 4, 1].forEach((share, n) =>
    expect(Math.abs(curve[n].documents - 108 * share - 3)).toBeLessThanOrEqual(3),
  );
  expect(Math.min(...curve.map(({ macroF1 }) => macroF1))).toBeGreaterThan(0.75);
  expect(curve[4].macroF1).toBe((await app.call('evaluations.get', { modelId: 1 })).macroF1);
});

describe('a name stays text', () => {
  const rows = ['租赁', '采购', '运输', '保管'].flatMap((word) => [
    `${MARKUP},${word}合同`,
    `=1+1,${word}会议`,
  ]);
  const table = fileOf('=1+1.csv', ['label,text', ...rows].join('\n'));

  function expectText(page, xmlMode) {
    const root = parseDocument(page, { xmlMode });
    expect(
      DomUtils.findAll(
        ({ name, attribs }) => /img|script|link/.test(name) || attribs.src || attribs.href,
        root,
      ),
    ).toEqual([]);
    expect(DomUtils.textContent(root)).toContain(MARKUP);
  }

  it('in the picture, the workbook and the report', async () => {
    const app = await trained(sortedFiles(0, 2));
    await app.run('library.add', { path: table });
    await app.run('models.train', AUTO);
    await app.call('models.rename', { modelId: 2, name: '</title><script>' });
    const exported = async (format, mode = 'counts') =>
      Buffer.from(
        (await app.call('evaluations.export', { modelId: 2, format, mode, order: 'size', language: 'zh' }))
          .base64,
        'base64',
      );
    expectText(String(await exported('svg')), true);
    expectText(String(await exported('html')), false);
    const sheet = read(await exported('xlsx', 'rows')).Sheets.Guilei;
    expect(Object.values(sheet).filter((cell) => cell.f)).toEqual([]);
    const rows = utils.sheet_to_json(sheet, { header: 1 });
    for (const name of ['=1+1', MARKUP])
      expect(
        rows
          .find(([label]) => label === name)
          .slice(1)
          .reduce((sum, share) => sum + share),
      ).toBeCloseTo(1);
  });

  it('in the command’s report', () => {
    const [model, report] = ['m.guilei', 'report.html'].map((name) => join(folderOf(), name));
    guilei('train', table, '--out', model);
    const { stdout, stderr } = guilei('evaluate', model, table, '--report', report);
    expect(stderr).toMatch(/also trained on 8 of these/);
    expect(stdout).toMatch(/accuracy 100\.0% \(67\.6% to 100\.0%\)[^]*would score 50\.0% and 33\.3%/);
    expectText(readFileSync(report, 'utf8'), false);
    expect(guilei('evaluate', model, table, '--report', table).stderr).toMatch(/end the name with \.html/);
  });
});
