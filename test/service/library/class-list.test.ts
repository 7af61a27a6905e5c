import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LISTED } from '../../support/class-list';
import { fileOf, folderOf, sortedFiles } from '../../support/files';
import { workbook } from '../../support/formats';
import { commonest, flatFiles, groupsIn, TRUTH, withGroups } from '../../support/groups';
import { AUTO, openService, trained } from '../../support/service';

const listOf = async (app) =>
  (await app.overview()).classes.map(({ id, name, description }) => ({ id, name, description }));
const stateOf = async (app, batchId) => (await app.call('learning.state', { batchId })).state;

async function fromList() {
  const app = openService();
  await app.call('classList.save', { classes: LISTED });
  const { sourceId: batchId } = await app.run('batches.classify', { path: folderOf(flatFiles()) });
  const batch = groupsIn(app, batchId);
  await batch.learn();
  return { ...app, ...batch };
}

test('a list and a pile give every document a suggestion, and a change to the list is learned', async () => {
  const app = await fromList();
  const { batchId } = app;
  expect(await app.accuracy()).toBeGreaterThan(0.85);
  expect((await app.overview()).batches[0].counts).toMatchObject({ sure: 0, unsure: 144 });
  expect(await stateOf(app, batchId)).toBe('idle');
  expect(await app.call('estimates.accuracy', { modelId: (await app.overview()).models[0].id })).toBeNull();

  const [first, ...rest] = await listOf(app);
  await app.call('classList.save', { classes: [{ ...first, description: '另一种说法' }] });
  expect(await stateOf(app, batchId)).toBe('due');
  await app.call('library.undo');
  expect(await listOf(app)).toEqual([first, ...rest]);
  expect(await stateOf(app, batchId)).toBe('idle');

  await app.call('classList.save', {
    classes: [{ name: '后勤/车辆', description: '加油' }],
    removed: [first.id],
  });
  await app.close();
  const next = openService(app.dataFolder);
  await next.run('batches.classify', { path: (await next.overview()).batches[0].path });
  await groupsIn(next, batchId).learn();
  const { models, classes } = await next.overview();
  expect(classes).toContainEqual(expect.objectContaining({ levels: ['后勤', '车辆'], description: '加油' }));
  const modelId = models.find(({ active }) => active).id;
  expect((await next.call('models.classes', { modelId })).sort()).toEqual(
    [...rest.map(({ name }) => name), '后勤/车辆'].sort(),
  );
});

test('a list that comes after the pile is offered to its groups', async () => {
  const app = await withGroups();
  await app.call('classList.save', { classes: LISTED });
  await app.learn();
  const groups = await app.groups();
  const truths = await Promise.all(
    groups.map(async ({ id }) =>
      commonest((await app.list({ in: 'group', groupId: id })).map(({ name }) => TRUTH[name])),
    ),
  );
  expect(groups.filter(({ likely }, k) => likely[0] === truths[k]).length / groups.length).toBeGreaterThan(
    0.8,
  );
});

test('an exported model brings its descriptions, with or without examples', async () => {
  const app = await fromList();
  for (const labelled of [0, 12]) {
    const rows = (await app.list({ in: 'batch', batchId: app.batchId })).filter(
      ({ name }) => TRUTH[name] === '合同协议',
    );
    await app.call('documents.label', { ids: rows.slice(0, labelled).map(({ id }) => id), name: '合同协议' });
    await app.run('models.train', AUTO);
    const [path, other] = [join(folderOf(), 'm.guilei'), openService()];
    await app.call('models.export', { modelId: (await app.overview()).models[0].id, path });
    await other.call('models.import', { path });
    const described = await other.call('classList.ofModel', {
      modelId: (await other.overview()).models[0].id,
    });
    expect(described).toEqual(expect.arrayContaining(LISTED));
  }
});

test('a listed class with no examples is learned beside folders, and every check copes', async () => {
  const app = await trained(
    Object.fromEntries(Object.entries(sortedFiles(0, 8)).filter(([path]) => !path.startsWith('技术支持'))),
  );
  await app.call('classList.save', { classes: [LISTED.at(-1)] });
  expect((await app.overview()).models[0].hasOldList).toBe(true);
  await app.run('models.train', AUTO);
  expect((await app.overview()).models[0]).toMatchObject({ classes: 6, hasOldList: false });
  expect(await app.run('health.check')).toMatchObject({ state: 'done' });
  const plan = { methods: ['auto', 'rocchio'], options: {}, sweep: [], split: { kind: 'thirds' } };
  expect(await app.run('comparison.start', plan)).toMatchObject({ state: 'done' });
  const [modelId, [{ id: documentId, label }]] = [
    (await app.overview()).models[0].id,
    await app.list({ in: 'library' }),
  ];
  await app.call('explanations.between', { modelId, documentId, labels: [label, '技术支持'] });
});

test('the exported table reads back, and merged classes keep both descriptions', async () => {
  const app = openService();
  const classes = [
    { name: '1. 财务/报销', description: '发票, "票据"' },
    { name: 'Labels', description: '' },
    { name: '合同', description: '甲方' },
  ];
  for (const [format, language] of [
    ['csv', 'en'],
    ['xlsx', 'zh'],
  ]) {
    const { base64 } = await app.call('classList.export', { classes, format, language });
    expect(
      await app.call('classList.read', { path: fileOf(`a.${format}`, Buffer.from(base64, 'base64')) }),
    ).toEqual(classes);
  }
  const path = fileOf(
    'b.xlsx',
    workbook({
      数据: [['内容'], ['一'], ['二']],
      说明: [
        ['类别', '说明'],
        ['甲', ''],
        ['乙', ''],
      ],
    }),
  );
  expect(await app.call('classList.sheets', { path })).toEqual(['说明', '数据']);

  await app.call('classList.save', { classes });
  await expect(app.call('classList.save', { classes: [{ name: '合同', description: '' }] })).rejects.toThrow(
    'already',
  );
  await app.call('classes.merge', {
    classId: await app.classId('1. 财务/报销'),
    intoId: await app.classId('合同'),
  });
  expect((await listOf(app)).find(({ name }) => name === '合同').description).toBe('甲方; 发票, "票据"');
});
