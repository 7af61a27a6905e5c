// Filing into a tree of the person's own.
import fs from 'node:fs';
import { join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { describe, expect, it } from 'vitest';
import { parseLayout } from '../../../electron/service/filing/planning/layout';
import { planFiling } from '../../../electron/service/filing/planning/plan';
import { stampOf } from '../../../electron/readers/stamp';
import { classPath } from '../../../shared/classes/class-paths';
import { guilei } from '../../support/cli';
import { CONTRACT, filesIn, folderOf, sortedFiles } from '../../support/files';
import { INBOX_TIME, OFFICE, officeDrive, officeInbox } from '../../support/office';
import { AUTO, withSorted } from '../../support/service';

const pathOf = (shown) => classPath(shown.split('/'));

describe('a file’s folder', () => {
  /** Where a file of that name and class goes in a target with those paths, or why it stays. */
  async function placed(paths, label, layout, name = '2024年3月.txt', others = []) {
    const [root, into] = [
      folderOf({ [name]: '' }),
      folderOf(Object.fromEntries(paths.map((path) => [path, '']))),
    ];
    const from = join(root, name);
    const candidate = { from, stamp: stampOf(from), label: pathOf(label), facts: () => ({ fields: {} }) };
    const request = { root, into, layout: parseLayout(layout), classes: { names: others.map(pathOf) } };
    const { steps, staying } = await planFiling(request, [candidate]);
    return steps[0]?.folder.join('/') ?? staying[0].reason;
  }

  it.each([
    [[], '甲/乙', '{class}', '甲/乙'],
    [[], '甲/乙', '{Class}\\{year}\\{month}', '甲/乙/2024/03'],
    [[], '甲', '归档/{year}年度/{class}', '归档/2024年度/甲'],
    [['甲/2023/a'], '甲', '{class}', '甲'],
    [['甲/2024年度/a'], '甲', '{class}/{year}', '甲/2024年度'],
    [['甲/二〇二三年/a'], '甲', '{class}/{year}', '甲/二〇二四年'],
    [['甲/2024/3月/a'], '甲', '{class}/{year}/{month}', '甲/2024/3月'],
    [['甲/2024/12月/a', '甲/2024/01月/a'], '甲', 'auto', '甲/2024/03月'],
    [['甲/2023年/5月/a'], '甲', 'auto', '甲/2024年/3月'],
    [['甲/2023-11/a'], '甲', 'auto', '甲/2024-03'],
    [['2023年/甲/乙/a'], '甲/乙', 'auto', '2024年/甲/乙'],
    [['甲/2023/乙/a'], '甲/乙', 'auto', '甲/2024/乙'],
    [['甲/乙/丙/2023/a'], '甲/乙/丙', 'auto', '甲/乙/丙/2024'],
    [['甲/乙/2023/a'], '甲', 'auto', '甲'],
    [['2024/a'], '2024', 'auto', '2024'],
    [['Legal/NDA/a'], 'legal/nda', 'auto', 'Legal/NDA'],
  ])('in %j for %s under %s is %s', async (paths, label, layout, folder) =>
    expect(await placed(paths, label, layout)).toBe(folder),
  );

  it('follows the other classes where its own has no folder, and makes up no month', async () => {
    expect(await placed(['甲/2023年/a'], '乙', 'auto', undefined, ['甲'])).toBe('乙/2024年');
    expect(await placed([], '甲', '{class}/{year}/{month}', '2024年.txt')).toBe('甲/2024');
    expect(await placed([], '甲', '{class}/{year}-{month}', '2024年.txt')).toBe('甲/2024');
  });

  it('is found below the top where the classes were read there, but never in a mere subfolder', async () => {
    const tree = ['财务/报销/a', '财务/预算/a', '行政/纪要/a', '行政/通知/a', '人事/通知/a'];
    const classes = ['报销', '预算', '纪要', '通知'];
    expect(await placed(tree, '报销', '{class}', undefined, classes)).toBe('财务/报销');
    expect(await placed(tree, '通知', '{class}', undefined, classes)).toBe('several-folders');
    expect(await placed(['备份/报销/a', '备份/预算/a'], '报销', '{class}', undefined, ['预算'])).toBe('报销');
  });

  it.each(['{year}', '../{class}', '/{class}', 'C:\\{class}', '{class}/{yaer}', '{class}-{year}', ''])(
    'is never laid out as “%s”',
    (layout) => expect(() => parseLayout(layout)).toThrow(/is no layout/),
  );
});

it('files by year from the command line, trains on none of it at any depth, and undoes it', () => {
  const model = join(folderOf(), 'office.guilei');
  const into = folderOf(sortedFiles());
  guilei('train', into, '--out', model);
  const files = {
    '2023年5月合同.txt': `${CONTRACT}一`,
    'b.txt': `${CONTRACT}\n2024年3月1日`,
    'odd.txt': 'zzz',
  };
  const [inbox, register] = [folderOf(files), join(folderOf(), 'register.xlsx')];
  const options = ['--layout', '{class}/{year}/{month}', '--register', register, '--register-language', 'zh'];
  expect(
    guilei('file', model, inbox, '--into', into, '--move', '--apply', '--json', ...options).lines,
  ).toMatchObject([
    { to: join(into, '合同协议/2023/05/2023年5月合同.txt'), year: 2023, yearFrom: 'name' },
    { to: join(into, '合同协议/2024/03/b.txt'), year: 2024, yearFrom: 'text' },
  ]);
  expect(read(fs.readFileSync(register)).SheetNames).toEqual(['归档登记表', '未归档']);

  // Correcting a file's year is no decision about its class.
  fs.renameSync(join(into, '合同协议/2024/03/b.txt'), join(into, '合同协议/2023/b.txt'));
  const train = (folder) => guilei('train', folder, '--out', join(folderOf(), 'm.guilei'), '--json');
  expect(train(into).json.documents).toBe(144);
  fs.renameSync(join(into, '合同协议/2023/b.txt'), join(into, '合同协议/2024/03/b.txt'));
  expect(train(join(into, '合同协议')).stderr).toMatch(/only documents that a model filed/);

  guilei('undo', into);
  expect([filesIn(inbox), filesIn(into)]).toEqual([files, sortedFiles()]);
  expect(fs.readdirSync(join(into, '合同协议')).filter((name) => !name.endsWith('.txt'))).toEqual([]);
});

it('dates a mail by its header and says which years need a look, in the app and by command', async () => {
  const drive = Object.entries(sortedFiles()).map(([path, text]) => [path.replace('/', '/2023/'), text]);
  const into = folderOf(Object.fromEntries(drive));
  const inbox = folderOf({
    'a.eml': `Date: 5 Mar 2015 10:00 +0800\nSubject: 合同\n\n${CONTRACT}\n2023年1月1日`,
    'b 2000把.txt': `${CONTRACT}\n签订日期：2024年5月5日`,
    'c.txt': `${CONTRACT}\n2023年6月1日`,
  });
  const app = await withSorted(sortedFiles());
  await app.run('models.train', AUTO);
  const { sourceId: batchId } = await app.run('batches.classify', { path: inbox });
  const { steps } = await app.call('filings.plan', { batchId, into });
  const expected = [
    [2015, undefined, true],
    [2024, 2000, false],
    [2023, undefined, false],
  ];
  expect(steps.map(({ date, otherYear, isYearFar }) => [date.year, otherYear, isYearFar])).toEqual(expected);

  const model = join(folderOf(), 'm.guilei');
  guilei('train', folderOf(sortedFiles()), '--out', model);
  const file = (...options) => guilei('file', model, inbox, '--into', into, '--layout', 'auto', ...options);
  expect(file().stdout).toMatch(
    /far from the target’s years[^]*its name says 2000[^]*Check the year of 2 files/,
  );
  const { lines } = file('--apply', '--json');
  expect(lines.map(({ year, otherYear, yearIsFar = false }) => [year, otherYear, yearIsFar])).toEqual(
    expected,
  );
});

it('does a records office’s job: each document to its class and year, no stray folder, and an exact undo', async () => {
  const app = await withSorted(officeDrive(), { classLevel: 'all' });
  const incoming = officeInbox();
  const inbox = folderOf({
    ...Object.fromEntries(incoming.map(({ name, bytes }) => [name, bytes])),
    '空白.txt': '',
  });
  for (const { name } of incoming) fs.utimesSync(join(inbox, name), INBOX_TIME, INBOX_TIME);
  const listing = (folder) =>
    fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => !name.startsWith('.guilei'))
      .sort();
  const before = [listing(app.path), filesIn(app.path), filesIn(inbox)];

  expect((await app.overview()).classes.map(({ name }) => name).sort()).toEqual(Object.keys(OFFICE).sort());
  await app.run('models.train', AUTO);
  await app.run('batches.classify', { path: inbox });
  const batchId = (await app.overview()).batches.find(({ path }) => path === inbox).id;
  const unsure = await app.list({ in: 'batch', batchId, status: 'unsure' });
  await app.call('documents.confirm', { ids: unsure.map(({ id }) => id) });

  const first = await app.call('filings.plan', { batchId, into: app.path });
  expect(first.proposedLayout).toBe('{class}/{year}年');
  const byName = (files) => Object.fromEntries(files);
  expect(byName(first.steps.map(({ from, to, date }) => [from, [to, date?.source]]))).toEqual(
    byName(incoming.map(({ name, folder, source }) => [name, [`${folder}/${name}`, source]])),
  );

  const [redated, leftOut] = ['扫描2010.eml', '扫描2011.eml'].map(
    (name) => first.steps.find(({ from }) => from === name).documentId,
  );
  const { planId } = await app.call('filings.plan', {
    batchId,
    into: app.path,
    dates: [{ documentId: redated, year: 2022 }],
  });
  await app.run('filings.apply', { planId, move: true, leftOut: [leftOut] });
  await app.idle();
  expect(listing(inbox)).toEqual(['扫描2011.eml', '空白.txt']);
  const filed = incoming.flatMap(({ name, folder }) =>
    name === '扫描2011.eml' ? [] : join(name === '扫描2010.eml' ? '财务/报销/2022年' : folder, name),
  );
  const made = [
    '财务/报销/2024年',
    '财务/预算/2024年',
    '行政/通知/2024',
    '行政/会议/纪要/2024年度',
    '人事/通知/2024年',
  ];
  expect(listing(app.path)).toEqual([...before[0], ...filed, ...made.map((folder) => join(folder))].sort());
  expect((await app.overview()).counts.filed).toBe(
    filed.length - unsure.filter(({ id }) => id !== leftOut).length,
  );

  const filingId = (await app.overview()).filings[0].id;
  const { base64 } = await app.call('filings.register', { filingId, format: 'xlsx', language: 'zh' });
  const [rows, unfiled] = Object.values(read(base64).Sheets).map((sheet) => utils.sheet_to_json(sheet));
  expect(rows.map(({ 序号 }) => 序号)).toEqual(filed.map((_, i) => i + 1));
  expect(rows.find(({ 文件名 }) => 文件名 === '扫描0022.html')).toMatchObject({
    题名: '关于值班安排的通知',
    文号: '某局发〔2022〕3号',
    类别: '行政/通知',
    模型: '模型 1',
  });
  expect(rows.find(({ 文件名 }) => 文件名 === '扫描0021.xlsx').成文日期).toBe('2024-03-01');
  expect(unfiled).toMatchObject([
    { 文件名: '扫描2011.eml', 原因: '本次未选' },
    { 文件名: '空白.txt', 原因: '无法读取内容' },
  ]);

  await app.run('filings.undo', { filingId });
  expect([listing(app.path), filesIn(app.path), filesIn(inbox)]).toEqual(before);
});
