import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { CONTRACT, folderOf, sortedFiles } from '../../support/files';
import { flatFiles, groupsIn, TRUTH, withGroups } from '../../support/groups';
import { openService, trained } from '../../support/service';

const sizeOf = (groups) => groups.reduce((sum, { size }) => sum + size, 0);

test('a flat folder is grouped with no model, and only the documents shown become labels', async () => {
  const { call, overview, labels, groups, shownOf } = await withGroups();
  const all = await groups();
  expect(sizeOf(all)).toBe(144);
  expect(await overview()).toMatchObject({ lastEdit: null, classes: [], models: [] });

  const [first, second] = all;
  const seen = (await shownOf(first)).slice(1);
  expect(await call('groups.name', { groupId: first.id, name: '甲', ids: seen.map(({ id }) => id) })).toBe(4);
  expect(await labels({ status: 'confirmed' })).toEqual(
    Object.fromEntries(seen.map(({ name }) => [name, '甲'])),
  );
  await call('groups.skip', { groupId: second.id });
  await call('classes.rename', { classId: (await overview()).classes[0].id, name: '乙' });
  expect((await groups()).slice(0, 2)).toMatchObject([
    { state: 'named', label: '乙', labelled: 4, size: first.size - 4 },
    { state: 'skipped', label: null, size: second.size },
  ]);

  for (let step = 0; step < 3; step++) await call('library.undo');
  expect(await groups()).toEqual(all);
  expect((await overview()).classes).toEqual([]);
});

test('naming a group again moves what it labelled, but not what the person has relabelled since', async () => {
  const first = await withGroups();
  const [group] = await first.groups();
  const idsOf = (rows) => rows.map(({ id }) => id);
  const seen = await first.shownOf(group);
  await first.call('groups.name', { groupId: group.id, name: '合问', ids: idsOf(seen) });
  // Most of the five get another class, and the group keeps its name all the same.
  await first.call('documents.label', { ids: idsOf(seen.slice(2)), name: '通知' });
  expect((await first.groups())[0].label).toBe('合问');
  await first.close();

  const app = openService(first.dataFolder);
  const { groups, shownOf } = groupsIn(app, first.batchId);
  const state = async () => [await app.labels(), (await app.overview()).classes, await groups()];
  const [before, next] = [await state(), await shownOf(group)];
  const naming = { groupId: group.id, name: '合同', otherNames: ['采购'], ids: idsOf(next) };
  expect(await app.call('groups.name', naming)).toBe(7);
  const given = (rows, label) => rows.map(({ name }) => [name, label]);
  expect(await app.labels({ status: 'confirmed' })).toEqual(
    Object.fromEntries([...given([...seen.slice(0, 2), ...next], '合同'), ...given(seen.slice(2), '通知')]),
  );
  expect((await app.overview()).classes.map(({ name }) => name)).toEqual(['采购', '合同', '通知']);
  expect((await groups())[0]).toMatchObject({ label: '合同', otherLabels: ['采购'], labelled: 10 });

  await app.call('library.undo');
  expect(await state()).toEqual(before);
  expect(await app.call('groups.name', { groupId: group.id, name: '协议', ids: [] })).toBe(2);
});

test('a corrected name reaches the model’s suggestions, and a class made beforehand stays', async () => {
  const { call, list, overview, batchId, groups, shownOf, learn } = await withGroups();
  await call('classes.create', { name: '备用' });
  const [first, second] = await groups();
  for (const [group, name] of [
    [first, '合问'],
    [second, '备用'],
  ])
    await call('groups.name', { groupId: group.id, name, ids: (await shownOf(group)).map(({ id }) => id) });
  await learn();
  await call('groups.name', { groupId: first.id, name: '合同', ids: [] });
  const predicted = (await list({ in: 'batch', batchId })).flatMap((row) => row.predicted ?? []);
  expect(new Set(predicted)).toEqual(new Set(['合同', '备用']));
  await call('groups.name', { groupId: second.id, name: '通知', ids: [] });
  expect((await overview()).classes.map(({ name }) => name)).toEqual(['备用', '合同', '通知']);
});

test('groups are split, made finer and coarser, and all of that is undone', async () => {
  const { call, run, batchId, groups, shownOf } = await withGroups();
  await call('groups.skip', { groupId: (await groups())[4].id });
  const before = await groups();
  const shown = await shownOf(before[1]);
  await run('groups.split', { groupId: before[1].id });
  const split = await groups();
  expect(sizeOf(split.slice(1, 3))).toBe(before[1].size);
  expect(split.toSpliced(1, 2)).toEqual(before.toSpliced(1, 1));

  await run('groups.resize', { batchId, isFiner: true });
  const finer = await groups();
  await run('groups.resize', { batchId, isFiner: false });
  const coarser = await groups();
  expect(finer.length).toBeGreaterThan(split.length);
  expect(coarser.length).toBeLessThan(finer.length);
  for (const some of [finer, coarser]) expect([sizeOf(some), some[0]]).toEqual([144, before[4]]);

  for (let step = 0; step < 3; step++) await call('library.undo');
  expect(await groups()).toEqual(before);
  expect(await shownOf(before[1])).toEqual(shown);
});

test('groups outlast a restart and a rescan, and new files wait to be grouped', async () => {
  const first = await withGroups();
  const { path, batchId } = first;
  const before = await first.groups();
  const [renamed, deleted] = await first.shownOf(before[0]);
  await first.close();
  renameSync(join(path, renamed.name), join(path, '改名.txt'));
  rmSync(join(path, deleted.name));
  writeFileSync(join(path, '新.txt'), CONTRACT);

  const app = openService(first.dataFolder);
  const { groups, shownOf } = groupsIn(app, batchId);
  await app.run('batches.classify', { path });
  expect(await groups()).toEqual(before.with(0, { ...before[0], size: before[0].size - 1 }));
  expect((await shownOf(before[0]))[0].name).toBe('改名.txt');
  expect((await app.call('groups.list', { batchId })).ungrouped).toBe(1);
  await app.run('groups.find', { batchId, among: 'unsorted' });
  expect([sizeOf(await groups()), (await app.call('groups.list', { batchId })).ungrouped]).toEqual([144, 0]);
});

test('with a model, the documents that fit no class form a group, which becomes a class', async () => {
  const isKnown = ([name]) => !name.startsWith('技术支持');
  const app = await trained(Object.fromEntries(Object.entries(sortedFiles(0, 18)).filter(isKnown)));
  const unseen = [
    ...Object.entries(sortedFiles(18)).filter(isKnown),
    ...Object.entries(sortedFiles()).filter((file) => !isKnown(file)),
  ];
  const { sourceId: batchId } = await app.run('batches.classify', {
    path: folderOf(flatFiles(Object.fromEntries(unseen))),
  });
  const { groups, nameGroup, learn, accuracy } = groupsIn(app, batchId);
  expect((await app.call('groups.list', { batchId })).misfits).toBeGreaterThanOrEqual(8);

  await app.run('groups.find', { batchId, among: 'misfits' });
  const [largest] = await groups();
  expect(largest.ofMisfits).toBe(true);
  const before = await accuracy();
  expect(await nameGroup(largest)).toBe('技术支持');
  await learn();
  expect(await accuracy()).toBeGreaterThan(before + 0.15);
});

test.each(['zh', 'en'])(
  'the unsorted sample (%s) is a library of its own, and its groups have words',
  async (language) => {
    const app = openService();
    await app.call('library.openSample', { language, isUnsorted: true });
    const { isSample, classes, batches } = await app.overview();
    expect([isSample, classes, batches[0].documents]).toEqual([true, [], 168]);
    await app.run('groups.find', { batchId: batches[0].id, among: 'unsorted' });
    const groups = await groupsIn(app, batches[0].id).groups();
    expect(groups.length).toBeGreaterThanOrEqual(6);
    expect(groups.filter(({ words }) => !words.length)).toEqual([]);
  },
);

test('a document that was unticked is never sure, however typical', async () => {
  const { call, list, batchId, groups, shownOf, nameGroup, learn } = await withGroups();
  const [first, ...rest] = await groups();
  const [odd, ...shown] = await shownOf(first);
  const ids = shown.map(({ id }) => id);
  await call('groups.name', { groupId: first.id, name: TRUTH[odd.name], ids, leftOut: [odd.id] });
  for (const group of rest) await nameGroup(group);
  await learn();
  await call('library.setPrecision', { percent: 80 });
  const rows = await list({ in: 'batch', batchId });
  const { status, confidence } = rows.find(({ id }) => id === odd.id);
  expect(status).toBe('unsure');
  expect(rows.some((row) => row.status === 'sure' && row.confidence < confidence)).toBe(true);
});

test('an unticked document is exported as a guess, never as a person’s decision or in the class refused', async () => {
  const { call, list, batchId, groups, shownOf, nameGroup, learn } = await withGroups();
  const [first, ...rest] = await groups();
  const [refused, none, ...shown] = await shownOf(first);
  const name = TRUTH[refused.name];
  const at = await Promise.all(rest.map(async (group) => TRUTH[(await shownOf(group))[0].name]));
  const other = rest[at.findIndex((label) => label !== name)];
  const [stray] = await shownOf(other);
  for (const group of rest) if (group !== other) await nameGroup(group);
  const ids = shown.map(({ id }) => id);
  await call('groups.name', { groupId: first.id, name, ids, leftOut: [refused.id, none.id] });
  await call('documents.label', { ids: [none.id], name: null });
  // Its group is given a class that it does not resemble, and its likes get their own.
  const [, odd, ...likes] = await shownOf(other);
  await call('groups.name', { groupId: other.id, name, ids: [odd.id], leftOut: [stray.id] });
  await call('documents.label', { ids: likes.map(({ id }) => id), name: TRUTH[stray.name] });
  await learn();
  // A list of files says who decided only where a rule has.
  const ruled = (await list({ in: 'batch', batchId })).find(({ decidedBy }) => decidedBy === 'model');
  await call('rules.add', { name, rules: [{ field: 'name', value: parse(ruled.name).name }] });

  const { base64 } = await call('batches.export', { batchId, format: 'csv' });
  const { data } = Papa.parse(Buffer.from(base64, 'base64').toString(), { header: true });
  const exported = (row) => data.find(({ path }) => path.endsWith(row.name));
  expect([stray, refused, none].map(exported).map((row) => [row.label, row.decided_by])).toEqual([
    [TRUTH[stray.name], 'model-unsure'],
    ['', ''],
    ['', 'person'],
  ]);
});
