// Renaming while filing, in the app and by command.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DEFAULT_NAMING } from '../../../shared/filing';
import { guilei } from '../../support/cli';
import { CONTRACT, filesIn, folderOf, sortedFiles } from '../../support/files';
import { withInbox } from '../../support/inbox';
import { AUTO, openService, trained } from '../../support/service';
import { lease } from '../../support/versions';

const INBOX = {
  '扫描0001.txt': lease(),
  '扫描0002.txt': lease('李娜'),
  '未命名.TXT': CONTRACT,
  'IMG_2041.txt': CONTRACT.split('\n')[1],
  '王芳的租约.txt': lease('王芳'),
};
const namesIn = (into, label = '合同协议') => fs.readdirSync(join(into, label)).sort();

it('renames the nameless, takes a person’s names, keeps them through a refiling, and undoes it', async () => {
  const app = await withInbox(await trained(sortedFiles(0, 3)), {
    ...INBOX,
    '扫描9.txt': lease('赵敏'),
    '扫描10.txt': lease('周平'),
  });
  await app.confirmAll();
  const names = [
    { documentId: await app.id('扫描9.txt'), name: ' 赵敏/续租.txt ' },
    { documentId: await app.id('扫描10.txt'), name: '' },
  ];
  const before = filesIn(app.inbox);
  const dates = [{ documentId: await app.id('扫描0001.txt'), year: 2021 }];
  const dated = await app.call('filings.plan', {
    batchId: app.batchId,
    into: app.into,
    naming: DEFAULT_NAMING,
    dates,
  });
  expect(dated.steps.map(({ to }) => to)).toContain('合同协议/2021 房屋租赁合同.txt');
  const { steps } = await app.file({ naming: DEFAULT_NAMING, names });
  expect(Object.fromEntries(steps.map(({ from, to, isNamed }) => [from, isNamed && to]))).toEqual({
    '扫描0001.txt': '合同协议/2024-03-05 房屋租赁合同.txt',
    '扫描0002.txt': '合同协议/2024-03-05 房屋租赁合同 (2).txt',
    '未命名.TXT': '合同协议/采购合同.TXT',
    '扫描9.txt': '合同协议/赵敏／续租.txt',
    ...{ '扫描10.txt': false, 'IMG_2041.txt': false, '王芳的租约.txt': false },
  });
  expect(Object.keys(filesIn(app.into)).sort()).toEqual(steps.map(({ to }) => to).sort());

  const documentId = await app.id('未命名.TXT');
  await app.call('documents.label', { ids: [documentId], name: '技术支持' });
  await app.job('filings.refile', { documentId });
  expect(namesIn(app.into, '技术支持')).toEqual(['采购合同.TXT']);
  await app.undo();
  await app.undo();
  expect([filesIn(app.inbox), filesIn(app.into)]).toEqual([before, {}]);
});

it('renames every file by command, or only the nameless, and refuses a pattern that is none', () => {
  const [model, inbox, into] = [join(folderOf(), 'm.guilei'), folderOf(INBOX), folderOf()];
  guilei('train', folderOf(sortedFiles()), '--out', model);
  const file = (...options) => guilei('file', model, inbox, '--into', into, '--json', ...options);
  const planned = file('--name', '{title}', '--only-nameless').lines.map(({ to }) => to);
  expect(planned).toEqual(
    expect.arrayContaining(
      ['房屋租赁合同.txt', '王芳的租约.txt'].map((name) => join(into, '合同协议', name)),
    ),
  );
  expect(file('--name', '{year}')).toMatchObject({ status: 1, stderr: expect.stringMatching(/no pattern/) });

  file('--name', '{date} {title} {name}', '--move', '--apply');
  expect(namesIn(into)).toEqual([
    ...['扫描0001', '扫描0002', '王芳的租约'].map((name) => `2024-03-05 房屋租赁合同 ${name}.txt`),
    'IMG_2041.txt',
    '采购合同 未命名.TXT',
  ]);
  guilei('undo', into);
  expect([filesIn(inbox), filesIn(into)]).toEqual([INBOX, {}]);
});

it('learns nothing from the names that it gave, wherever the files are read', async () => {
  // The texts are all one form, so only a name that tells the class could be learned from.
  const TITLES = { 合同协议: '租约', 财务报销: '报销单' };
  const files = Object.fromEntries(
    Array.from({ length: 24 }, (_, i) => [`扫描${i}.txt`, `登记表\n第${1000 + i}号，已登记。`]),
  );
  const app = await withInbox(await trained(sortedFiles(0, 3)), files);
  const names = [];
  for (const [i, { id }] of (await app.rows()).entries()) {
    const [name, title] = Object.entries(TITLES)[i % 2];
    await app.call('documents.label', { ids: [id], name });
    names.push({ documentId: id, name: `${title}${i}` });
  }
  await app.file({ names });
  fs.appendFileSync(join(app.into, '合同协议/租约0.txt'), '已阅');
  fs.copyFileSync(join(app.into, '合同协议/租约2.txt'), join(app.into, '合同协议/租约2 - 副本.txt'));

  const train = (source, model = join(folderOf(), 'm.guilei')) => ({
    model,
    ...guilei('train', source, '--out', model, '--json').json,
  });
  // The same files teach by name where no journal says who named them.
  const byHand = train(folderOf(filesIn(app.into)));
  expect([byHand.usesNames, train(app.into).usesNames]).toEqual([true, false]);
  const byName = (path) =>
    guilei('classify', byHand.model, path, '--json').lines.filter((line) => line.byName);
  expect(byName(folderOf(filesIn(app.into))).length).toBeGreaterThan(20);
  expect([byName(app.into), byName(join(app.into, '合同协议/租约4.txt'))]).toEqual([[], []]);

  const other = openService();
  await other.run('library.add', { path: app.into });
  for (const { run, call, overview, idOf, idle } of [app, other]) {
    await run('library.add', { path: app.into });
    await call('models.import', { path: byHand.model });
    await idle();
    const modelId = (await overview()).models.find(({ imported }) => imported).id;
    expect(await call('explanations.byName', { modelId, documentId: await idOf('租约4.txt') })).toBeNull();
  }
  await other.run('models.train', AUTO);
  const modelId = (await other.overview()).models.find(({ imported }) => !imported).id;
  await other.run('batches.classify', { path: folderOf({ '租约99.txt': '' }) });
  expect(
    await other.call('explanations.byName', { modelId, documentId: await other.idOf('租约99.txt') }),
  ).toBeNull();
});
