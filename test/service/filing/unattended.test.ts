// No call is made to set a run off: the service finds the files, and only its clock is moved.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { inUseTest } from '../../../electron/service/filing/in-use';
import { DEFAULT_NAMING } from '../../../shared/filing';
import { UNATTENDED_DEFAULTS } from '../../../shared/unattended';
import { withClock } from '../../support/clock';
import { CONTRACT, filesIn, folderOf } from '../../support/files';
import { withInbox } from '../../support/inbox';
import { withoutText } from '../../support/rules';
import { openService, trained } from '../../support/service';

const program = (n) => withoutText(n)[n];
const programs = (...names) => Object.fromEntries(names.map((name) => [`${name}.exe`, program(name)]));

async function withRules() {
  const app = openService();
  for (const [name, value] of [
    ['软件', 'program'],
    ['音乐', 'audio'],
  ])
    await app.call('rules.add', { name, rules: [{ field: 'kind', value }] });
  return app;
}

async function unattended(service, files, inTarget = { '软件/': '' }, chosen = {}) {
  const app = await withInbox(service, files, inTarget);
  const { inbox, into, batchId } = app;
  const settings = {
    ...UNATTENDED_DEFAULTS,
    into,
    layout: 'auto',
    naming: DEFAULT_NAMING,
    presence: 'window',
    ...chosen,
  };
  const state = async (from = app) =>
    (await from.overview()).batches.find(({ id }) => id === batchId).unattended;
  expect(await state()).toBeNull();
  const news = [];
  for (const type of ['unattended', 'held']) app.events.on(type, (event) => news.push(event));
  return {
    ...app,
    ...withClock(app),
    ...{ state, news },
    turnOn: () => app.call('unattended.set', { batchId, settings }),
    put: (files) =>
      Object.entries(files).forEach(([name, text]) => fs.writeFileSync(join(inbox, name), text)),
    lying: () => Object.keys(filesIn(inbox)).sort(),
    isFiled: (path) => () => fs.existsSync(join(into, path)),
  };
}

it('files what has lain for the set time, counted from its arrival and across a restart, and says so', async () => {
  const app = await unattended(
    await withRules(),
    { ...programs('a'), 'notes.txt': '没有规则的文字' },
    undefined,
    { waitMinutes: 600 },
  );
  await app.turnOn();
  await app.until(async () => (await app.state()).waiting === 1);
  app.skip(400);
  app.put(programs('b'));
  fs.utimesSync(join(app.inbox, 'b.exe'), 1e9, 1e9);
  await app.passUntil(async () => (await app.state()).waiting === 2, 1);
  expect(filesIn(app.into)).toEqual({});
  await app.close();

  app.skip(300);
  const next = openService(app.dataFolder);
  const told = new Promise((resolve) => next.events.once('unattended', resolve));
  await next.until(async () => (await app.state(next)).waiting === 2);
  app.skip(2);
  expect(await told).toMatchObject({ filed: 1, setAside: 0 });
  expect([Object.keys(filesIn(app.into)), app.lying()]).toEqual([['软件/a.exe'], ['b.exe', 'notes.txt']]);
  const { filings, prefersMove } = await next.overview();
  expect([filings, prefersMove]).toMatchObject([[{ isUnattended: true, isNews: true, move: true }], false]);
  await next.call('unattended.seen', { filingId: filings[0].id });
  expect((await next.overview()).filings).toMatchObject([{ isUnattended: true, isNews: false }]);
});

it('never files again what was undone, put back or unticked, but does set a second download aside', async () => {
  const files = {
    ...programs('undone', 'back', 'renamed', 'edited', 'unticked', 'twice'),
    'undone (1).exe': program('undone'),
  };
  const app = await unattended(await withRules(), files, { '软件/': '', '副本（归类）/': '' });
  const leftOut = await Promise.all(['unticked.exe'].map(app.id));
  await app.file({}, { leftOut });
  await app.undo();
  await app.file({}, { leftOut: [...leftOut] });
  const back = (name, as = name) =>
    fs.renameSync(join(app.into, name), join(app.inbox, as.replace(/.*\//, '')));
  back('软件/back.exe');
  back('软件/renamed.exe', 'mine.exe');
  back('副本（归类）/undone (1).exe');
  fs.appendFileSync(join(app.into, '软件/edited.exe'), 'more');
  back('软件/edited.exe');
  app.put({ ...programs('new'), 'twice (1).exe': program('twice') });
  await app.turnOn();
  await app.passUntil(app.isFiled('软件/new.exe'));
  const stay = ['back.exe', 'edited.exe', 'mine.exe', 'undone (1).exe', 'unticked.exe'];
  expect(app.lying()).toEqual(stay);
  expect(app.news).toMatchObject([{ filed: 1, setAside: 1 }]);

  await app.undo();
  app.put(programs('later'));
  await app.passUntil(app.isFiled('软件/later.exe'));
  expect(app.lying()).toEqual([...stay, 'new.exe', 'twice (1).exe'].sort());
  await app.until(async () => !(await app.state()).waiting);
});

it('leaves a stalled download, and moves it once it is whole', async () => {
  const files = { ...programs('whole', 'stalled'), 'stalled.exe.aria2': 'x', 'held.exe': '' };
  const app = await unattended(await withRules(), files);
  await app.turnOn();
  await app.passUntil(app.isFiled('软件/whole.exe'));
  expect(app.lying()).toEqual(['held.exe', 'stalled.exe', 'stalled.exe.aria2']);
  fs.appendFileSync(join(app.inbox, 'stalled.exe'), 'the rest');
  fs.rmSync(join(app.inbox, 'stalled.exe.aria2'));
  await app.passUntil(app.isFiled('软件/stalled.exe'));
  expect(filesIn(app.into)['软件/stalled.exe']).toBe(`${program('stalled')}the rest`);
});

it('leaves a stalled download in a filing by hand too, but not a whole file beside a leftover', async () => {
  const marks = { 'stalled.exe.aria2': 'x', 'held.exe.part': 'x', 'whole.exe.crdownload': 'x' };
  const files = { ...programs('whole', 'stalled'), 'held.exe': '', ...marks };
  const { call, batchId, into } = await withInbox(await withRules(), files);
  expect(await call('filings.plan', { batchId, into })).toMatchObject({
    steps: [{ from: 'whole.exe' }],
    staying: { downloading: 2 },
  });
});

it('asks before it files by a year that is in doubt', async () => {
  const service = await withRules();
  await service.call('rules.add', { name: '总结', rules: [{ field: 'text', value: '总结' }] });
  const files = {
    'dated.txt': '仓库盘点总结\n2023年6月1日',
    'past.txt': '总结\n经验，要从2022年的搬迁说起。',
    '2022年度总结.txt': '总结\n签订日期：2023年5月5日',
  };
  const app = await unattended(
    service,
    files,
    { '总结/2022/': '', '总结/2023/': '' },
    { layout: '{class}/{year}' },
  );
  await app.turnOn();
  await app.passUntil(app.isFiled('总结/2023/dated.txt'));
  await app.until(async () => (await app.state()).hold);
  expect([(await app.state()).hold, app.lying()]).toEqual([
    { cause: 'years', files: 2 },
    ['2022年度总结.txt', 'past.txt'],
  ]);
});

it.each([
  ['a.iso', 'a.iso.part', true],
  ['a.tar.gz', 'a.x7Qp.tar.gz.part', true],
  ['a.zip', 'a.zip.baiduyun.p.downloading', true],
  ['年度工作总结报告.docx', '~$工作总结报告.docx', true],
  ['预算.xlsx', '~$预算.xlsx', true],
  ['预算.xlsx', '.~lock.预算.xlsx#', true],
  ['预算.xlsx', '.~预算.xlsx', true],
  ['site', 'site/assets/a.png.crdownload', true],
  ['site', 'site/cache.tmp', false],
  ['a.iso', 'b.iso.part', false],
  ['a.iso', 'Unconfirmed 1234.crdownload', false],
  ['2024年度预算.xlsx', '~$预算.xlsx', false],
])('%s with %s is in use: %s', (name, other, expected) => {
  expect(inUseTest()(join(folderOf({ [other]: 'x' }), name))).toBe(expected);
});

it('asks before it moves many or makes a folder, never makes the target, and waits for an open preview', async () => {
  const app = await unattended(await withRules(), programs('a', 'b', 'c'), undefined, { mostFiles: 2 });
  const held = (cause) => async () => (await app.state()).hold?.cause === cause;
  await app.turnOn();
  await app.passUntil(held('many'));
  expect([await app.state(), filesIn(app.into)]).toMatchObject([{ hold: { files: 3 } }, {}]);
  expect(app.lying()).toHaveLength(3);
  await app.file();
  await app.until(held(undefined));

  fs.renameSync(app.into, `${app.into}-away`);
  app.put({ ...programs('d'), ...withoutText('song.mp3') });
  await app.passUntil(held('target'));
  expect(fs.existsSync(app.into)).toBe(false);
  fs.renameSync(`${app.into}-away`, app.into);

  await app.call('filings.plan', { batchId: app.batchId, into: app.into });
  app.skip(20);
  await new Promise((resolve) => setTimeout(resolve, 2500));
  expect(app.lying()).toEqual(['d.exe', 'song.mp3']);
  await app.call('filings.dismiss');
  await app.passUntil(app.isFiled('软件/d.exe'));
  expect(await app.state()).toMatchObject({ hold: { cause: 'folders', files: 1, folders: ['音乐'] } });
  expect([app.lying(), fs.existsSync(join(app.into, '音乐'))]).toEqual([['song.mp3'], false]);
  expect(app.news.map(({ type }) => type)).toEqual(['held', 'held', 'held', 'unattended']);

  await app.call('batches.watch', { batchId: app.batchId, watched: false });
  expect(await app.state()).toBeNull();
});

it('files nothing on the word of a stale model, whatever the class, and trains a new one by itself', async () => {
  const service = await trained();
  const app = await unattended(service, { '合同.txt': CONTRACT }, { '合同协议/': '' });
  const [stale] = (await app.overview()).models;
  const other = (await app.list({ in: 'library' })).find(({ label }) => label && label !== '合同协议');
  await app.call('documents.label', { ids: [other.id], name: null });
  expect(await app.rows()).toMatchObject([{ status: 'sure' }]);
  await app.turnOn();
  await app.passUntil(app.isFiled('合同协议/合同.txt'));
  const { models, batches } = await app.overview();
  const used = models.find(({ id }) => id === batches.find(({ id }) => id === app.batchId).modelId);
  expect(used.id).not.toBe(stale.id);
  expect(used).toMatchObject({ staleClasses: [], documents: stale.documents - 1 });
});

it('files into the inbox’s own class folders, says when a file cannot be moved, and tries it again', async () => {
  const app = await unattended(await withRules(), { ...programs('a'), '软件/old.exe': program('old') });
  const { settings } = await app.turnOn().then(() => app.state());
  await app.call('unattended.set', { batchId: app.batchId, settings: { ...settings, into: app.inbox } });
  const link = vi
    .spyOn(fs.promises, 'link')
    .mockRejectedValue(Object.assign(new Error(), { code: 'ENOSPC' }));
  onTestFinished(() => link.mockRestore());
  await app.passUntil(async () => (await app.overview()).filings.length);
  await app.until(async () => (await app.state()).hold);
  expect([(await app.state()).hold, app.lying()]).toEqual([
    { cause: 'unmoved', files: 1 },
    ['a.exe', '软件/old.exe'],
  ]);
  link.mockRestore();
  await app.passUntil(() => fs.existsSync(join(app.inbox, '软件/a.exe')));
  await app.until(async () => !(await app.state()).hold);
  expect(app.lying()).toEqual(['软件/a.exe', '软件/old.exe']);
});
