import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readModel } from '../../../electron/store/files/model-file';
import { CONTRACT, fileOf, filesIn, folderOf, unsortedFiles } from '../../support/files';
import { landscape } from '../../support/pictures';
import { kind, nameHas, textHas, withoutText } from '../../support/rules';
import { openService, trained } from '../../support/service';

const FILES = {
  ...withoutText('setup.exe', '微信.dmg', '旅行.heic', '发票助手.exe', '歌.mp3'),
  '发票1.txt': '价税合计 一百元',
  '2.txt': '价税合计 两百元',
  '通知.txt': '关于放假的通知',
};
const CLASSES = [
  { name: '软件', description: '', rules: [kind('program')] },
  { name: '票据', description: '', rules: [nameHas('发票'), textHas('价税合计')] },
];

async function withBatch(files = FILES, app = openService()) {
  const path = folderOf(files);
  const { sourceId: batchId } = await app.run('batches.classify', { path });
  return {
    ...app,
    ...inBatch(app, batchId),
    batchId,
    path,
    rescan: () => app.run('batches.classify', { path }),
  };
}

function inBatch({ list, overview, call }, batchId) {
  return {
    /** As { name: 'status class decider' }. The counts, which are kept between calls, must agree with the list. */
    async shown() {
      const rows = await list({ in: 'batch', batchId });
      const { counts } = (await overview()).batches.find(({ id }) => id === batchId);
      for (const [status, size] of Object.entries(counts))
        expect(rows.filter((row) => row.status === status)).toHaveLength(size);
      return Object.fromEntries(
        rows.map((row) => [
          row.name,
          [row.status, row.label ?? row.filedAs ?? row.predicted, row.decidedBy].filter(Boolean).join(' '),
        ]),
      );
    },
    csv: async (name, input) =>
      Buffer.from(
        (await call(name, { ...input, format: 'csv', language: 'en' })).base64,
        'base64',
      ).toString(),
  };
}

const SORTED = {
  'setup.exe': 'sure 软件 rule',
  '微信.dmg': 'sure 软件 rule',
  '发票1.txt': 'sure 票据 rule',
  '2.txt': 'sure 票据 rule',
  '发票助手.exe': 'unsure',
  '旅行.heic': 'unreadable',
  '歌.mp3': 'unreadable',
};

test('rules sort and file a batch with no model, and show in its export and register', async () => {
  const app = await withBatch();
  const { call, batchId } = app;
  await call('classList.save', { classes: CLASSES });
  expect(await app.shown()).toEqual(SORTED);
  const exported = await app.csv('batches.export', { batchId });
  expect(exported).toMatch(/2\.txt,,sure,票据,,rule: text has “价税合计”,,,rule\r/);
  expect(exported).toMatch(
    /发票助手\.exe,,unsure,,,rules-conflict: 票据 \(name has “发票”\); 软件 \(kind is program\),,,\r/,
  );

  // Accepting a whole list gives no class to a document that is between two.
  expect(await call('documents.confirm', { ids: [await app.idOf('发票助手.exe')] })).toBe(0);
  await call('documents.label', { ids: [await app.idOf('2.txt')], name: '报价' });
  await call('documents.label', { ids: [await app.idOf('微信.dmg')], name: null });
  const into = join(folderOf(), 'archive');
  await app.run('filings.apply', {
    planId: (await call('filings.plan', { batchId, into })).planId,
    move: true,
  });
  await app.idle();
  expect(Object.keys(filesIn(into)).sort()).toEqual(['报价/2.txt', '票据/发票1.txt', '软件/setup.exe']);
  const { filings, examples, models } = await app.overview();
  expect([examples, models]).toEqual([1, []]);
  expect((await app.csv('filings.register', { filingId: filings[0].id })).match(/,A rule,/g)).toHaveLength(2);

  // What is filed stays as it was decided.
  await call('classList.save', { classes: [{ id: await app.classId('软件'), ...CLASSES[0], rules: [] }] });
  expect(await app.shown()).toMatchObject({
    'setup.exe': 'filed 软件 rule',
    '发票助手.exe': 'sure 票据 rule',
  });
});

test('what is shown follows rules, classes and files, through undo and a restart', async () => {
  const app = await withBatch();
  const { call, path, shown } = app;
  await call('classList.save', { classes: CLASSES });
  const [software, bills] = [await app.classId('软件'), await app.classId('票据')];
  async function undone(name, input, expected) {
    await call(name, input);
    expect(await shown()).toMatchObject(expected);
    await call('library.undo');
    expect(await shown()).toEqual(SORTED);
  }
  await undone('classes.rename', { classId: software, name: '程序' }, { 'setup.exe': 'sure 程序 rule' });
  await undone('classes.merge', { classId: software, intoId: bills }, { '发票助手.exe': 'sure 票据 rule' });
  await undone('classes.delete', { classId: software }, { 'setup.exe': 'unreadable' });
  await undone('rules.add', { name: '音乐', rules: [kind('audio')] }, { '歌.mp3': 'sure 音乐 rule' });
  await undone('documents.remove', { ids: [await app.idOf('2.txt')] }, {});
  await undone(
    'documents.label',
    { ids: [await app.idOf('setup.exe')], name: '票据' },
    { 'setup.exe': 'confirmed 票据 person' },
  );

  // A rule is taken away, files change, and the rule comes back.
  await call('classList.save', { classes: [{ id: bills, ...CLASSES[1], rules: [] }] });
  renameSync(join(path, '发票助手.exe'), join(path, '助手.exe'));
  renameSync(join(path, '歌.mp3'), join(path, '发票.mp3'));
  writeFileSync(join(path, '2.txt'), '只是一份报价');
  writeFileSync(join(path, '3.txt'), '价税合计 三百元');
  await app.rescan();
  await call('rules.preview', { label: '别的', rules: [textHas('放假')] });
  await call('library.undo');
  const now = await shown();
  expect(now).toMatchObject({
    '助手.exe': 'sure 软件 rule',
    '发票.mp3': 'sure 票据 rule',
    '3.txt': 'sure 票据 rule',
  });
  expect([now['2.txt'], now['通知.txt']]).toEqual([undefined, undefined]);

  await app.close();
  const next = openService(app.dataFolder);
  writeFileSync(join(path, '4.txt'), '价税合计 四百元');
  await next.run('batches.classify', { path });
  expect(await inBatch(next, app.batchId).shown()).toEqual({ ...now, '4.txt': 'sure 票据 rule' });
});

test('a preview says what rules would catch and contradict, and changes nothing', async () => {
  const app = await withBatch({ ...FILES, '发票2.txt': '乙', '发票3.txt': '丙' });
  await app.call('classList.save', { classes: [CLASSES[0]] });
  await app.call('documents.label', { ids: [await app.idOf('发票2.txt')], name: '票据' });
  await app.call('documents.label', { ids: [await app.idOf('发票3.txt')], name: '合同' });
  const before = await app.shown();
  const preview = await app.call('rules.preview', { label: '票据', rules: CLASSES[1].rules });
  expect(preview).toMatchObject({
    caught: { count: 2 },
    shared: { count: 1, first: [{ name: '发票助手.exe', label: '软件' }] },
    contradicted: { count: 1, first: [{ name: '发票3.txt', label: '合同' }] },
    agreeing: 1,
  });
  expect(await app.shown()).toEqual(before);
  // The rule that was only tried out is matched afresh when it is saved.
  await app.call('rules.preview', { label: '票据', rules: [textHas('别的')] });
  await app.call('rules.add', { name: '票据', rules: CLASSES[1].rules });
  expect(await app.shown()).toMatchObject({
    '2.txt': 'sure 票据 rule',
    '发票3.txt': 'confirmed 合同 person',
  });
});

test('files with no text come as groups, and a few labels offer the rule', async () => {
  const names = ['1.exe', '2.msi', '3.apk', '4.exe', '1.dwg', '2.dwg', '3.dwg', '1.bin', '1.7z'];
  const app = await withBatch({ ...withoutText(...names), 'a.txt': CONTRACT });
  const { call, batchId } = app;
  const groups = async () =>
    (await call('rules.groups', { batchId })).map(({ kind, size }) => `${size} ${kind}`);
  const label = async (file, name) => call('documents.label', { ids: [await app.idOf(file)], name });
  expect(await groups()).toEqual(['4 program', '3 .dwg', '1 archive']);
  await label('1.exe', '软件');
  await label('2.msi', '软件');
  await label('3.apk', '手机');
  expect(await call('rules.offers')).toEqual([]);
  await label('3.apk', '软件');
  expect(await call('rules.offers')).toEqual([{ kind: 'program', label: '软件', size: 3 }]);
  await call('rules.add', { name: '软件', rules: [kind('program')] });
  expect([await call('rules.offers'), await groups()]).toEqual([[], ['3 .dwg', '1 archive']]);

  expect(await call('rules.nameGroup', { batchId, kind: '.dwg', name: '图纸' })).toBe(3);
  expect(await call('rules.offers')).toEqual([{ kind: '.dwg', label: '图纸', size: 3 }]);
  await call('rules.decline', { kind: '.dwg' });
  expect([await call('rules.offers'), await groups()]).toEqual([[], ['1 archive']]);
});

test('a rule for pictures takes a photo once it has been looked at, and leaves a scan', async () => {
  const scan = readFileSync(new URL('../../fixtures/scan.jpg', import.meta.url));
  const app = await withBatch({ ...withoutText('旅行.heic'), 'IMG_1.jpg': scan, 'IMG_2.jpg': landscape() });
  const rules = [kind('picture')];
  expect(await app.call('rules.preview', { label: '照片', rules })).toMatchObject({
    caught: { count: 1 },
    unseen: 2,
  });
  await app.call('rules.add', { name: '照片', rules });
  expect(await app.shown()).toMatchObject({ 'IMG_1.jpg': 'unreadable', 'IMG_2.jpg': 'unreadable' });
  expect(await app.call('rules.groups', { batchId: app.batchId })).toEqual([]);
  await app.readScans();
  expect(await app.shown()).toEqual({ '旅行.heic': 'sure 照片 rule', 'IMG_2.jpg': 'sure 照片 rule' });
});

test('rules come before a model, stay out of its checks, and travel with it', async () => {
  const secret = { '甲.txt': `${CONTRACT}账号 622202100112` };
  const app = await withBatch({ ...unsortedFiles(), ...secret }, await trained());
  const { call, batchId } = app;
  const [before, [model]] = [await app.shown(), (await app.overview()).models];
  const rules = [textHas('甲方'), textHas('622202100112'), kind('video')];
  await call('rules.add', { name: '法务', rules });
  const ruled = Object.entries(await app.shown()).flatMap(([name, shown]) =>
    shown === 'sure 法务 rule' ? name : [],
  );
  expect(ruled).toContain('甲.txt');
  expect((await app.overview()).models).toEqual([model]);
  expect((await call('explanations.pasted', { text: CONTRACT })).rules).toEqual([
    { label: '法务', ...rules[0] },
  ]);

  const path = join(folderOf(), 'shared.guilei');
  expect((await call('models.export', { modelId: model.id, path })).rules.withheld).toEqual([
    { label: '法务', ...rules[1] },
  ]);
  expect(readFileSync(path).includes('622202100112')).toBe(false);
  expect((await readModel(path)).rules).toEqual(
    [rules[0], rules[2]].map((rule) => ({ label: '法务', ...rule })),
  );
  const other = openService();
  await other.call('models.import', { path });
  expect((await (await withBatch(secret, other)).shown())['甲.txt']).toBe('sure 法务 rule');

  await call('library.undo');
  expect(await app.shown()).toEqual(before);

  // Documents that came under a rule are assessed once it has gone.
  await call('rules.add', { name: '法务', rules: [kind('.txt')] });
  const later = await withBatch(unsortedFiles(), app);
  await call('library.undo');
  const fresh = await withBatch(unsortedFiles(), app);
  expect(await later.shown()).toEqual(await fresh.shown());
  expect(Object.values(await later.shown()).some((shown) => shown.startsWith('sure'))).toBe(true);

  // Odd documents would raise the threshold, unless a rule takes them.
  const odd = Object.fromEntries(
    Array.from({ length: 60 }, (_, n) => [`杂${n}.txt`, `通知 合同 会议 发票 ${n}`]),
  );
  const thresholdOf = async (batch) =>
    (await app.overview()).batches.find(({ id }) => id === batch.batchId).threshold;
  expect(await thresholdOf(await withBatch({ ...unsortedFiles(), ...odd }, app))).not.toEqual(
    await thresholdOf(fresh),
  );
  await call('rules.add', { name: '法务', rules: [nameHas('杂')] });
  expect(await thresholdOf(await withBatch({ ...unsortedFiles(), ...odd }, app))).toEqual(
    await thresholdOf(fresh),
  );

  await call('rules.add', { name: '法务', rules });
  await call('estimates.draw', { batchId });
  const drawn = (await app.list({ in: 'batch', batchId })).flatMap(({ name, isDrawn }) =>
    isDrawn ? name : [],
  );
  expect(drawn.length).toBeGreaterThanOrEqual(10);
  expect(drawn.filter((name) => ruled.includes(name))).toEqual([]);
});

test('the class list leaves as a table with its rules, and comes back the same', async () => {
  const { call } = openService();
  const classes = [
    ...CLASSES,
    { name: '图纸', description: '', rules: [kind('picture'), kind('.dwg'), textHas('=A, B')] },
  ];
  for (const [format, language] of [
    ['csv', 'zh'],
    ['xlsx', 'en'],
  ]) {
    const { base64 } = await call('classList.export', { classes, format, language });
    expect(
      await call('classList.read', { path: fileOf(`a.${format}`, Buffer.from(base64, 'base64')) }),
    ).toEqual(classes);
  }
});
