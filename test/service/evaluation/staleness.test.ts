import { renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { expect, it } from 'vitest';
import { CLASSES, CONTRACT, folderOf, sortedFiles } from '../../support/files';
import { AUTO, trained } from '../../support/service';

const inUse = async (app) => (await app.overview()).models.find(({ active }) => active).id;
const NO_CHANGES = { merged: [], relabelled: 0, gone: 0 };

it('shows results under present names, and says which edits have outdated them', async () => {
  const app = await trained(sortedFiles(0, 8));
  const modelId = await inUse(app);
  await app.run('health.curve');
  await app.run('comparison.start', {
    methods: ['rocchio'],
    options: {},
    sweep: [],
    split: { kind: 'thirds' },
  });
  const evaluation = () => app.call('evaluations.get', { modelId });
  const outdated = async () => [
    (await evaluation()).changes,
    (await app.call('health.get')).isCurveOutdated,
    (await app.call('comparison.latest')).isOutdated,
  ];
  const wordsOf = async (name) =>
    (await app.call('explanations.words', { modelId })).find(({ label }) => label === name).words;
  const words = await wordsOf(CLASSES[0]);

  await app.call('classes.rename', { classId: await app.classId(CLASSES[0]), name: '改名' });
  expect(await outdated()).toEqual([NO_CHANGES, false, false]);
  const { confusion, modelNames } = await evaluation();
  expect(confusion.labels[modelNames.indexOf(CLASSES[0])]).toBe('改名');
  expect([words.length, await wordsOf('改名')]).toEqual([12, words]);

  const [{ id }] = await app.list({ in: 'library', classId: await app.classId('改名') });
  for (const [name, input, changes] of [
    ['documents.label', { ids: [id], name: CLASSES[1] }, { relabelled: 1 }],
    ['documents.remove', { ids: [id] }, { gone: 1 }],
    [
      'classes.merge',
      { classId: await app.classId(CLASSES[2]), intoId: await app.classId(CLASSES[1]) },
      { merged: [CLASSES[2]] },
    ],
  ]) {
    await app.call(name, input);
    expect(await outdated()).toEqual([{ ...NO_CHANGES, ...changes }, true, true]);
    await app.call('library.undo');
    expect(await outdated()).toEqual([NO_CHANGES, false, false]);
  }
});

it('explains a misfiled document by a model that has not seen it, and shows what mending it did', async () => {
  const [from, to] = ['合同协议', CLASSES.find((name) => name !== '合同协议')];
  const app = await trained({
    ...sortedFiles(),
    [`${to}/misfiled.txt`]: `${CONTRACT}\n${'鹦鹉螺 '.repeat(9)}`,
  });
  const [otherId, documentId] = [await inUse(app), await app.idOf('misfiled.txt')];
  const { explanation } = await app.call('explanations.between', {
    modelId: otherId,
    documentId,
    labels: [to, from],
  });
  const weightOf = (words) => words.reduce((sum, { weight }) => sum + Math.abs(weight), 0);
  expect(explanation.wordsFor.map(({ word }) => word).join()).not.toMatch(/鹦鹉/);
  expect(weightOf(explanation.wordsAgainst)).toBeGreaterThan(weightOf(explanation.wordsFor));

  await app.call('documents.label', { ids: [documentId], name: from });
  await app.run('models.train', AUTO);
  const contrast = async () => app.call('evaluations.contrast', { modelId: await inUse(app), otherId });
  const { relabelled, answers, other, otherFormerly, documents } = await contrast();
  expect(relabelled).toEqual([documentId]);
  expect(answers).toContainEqual({
    id: documentId,
    labels: [from],
    former: [to],
    mine: [from],
    other: [from],
  });
  expect(other.accuracy - otherFormerly.accuracy).toBeCloseTo(1 / documents, 9);
  await app.call('library.undo');
  expect((await contrast()).relabelled).toEqual([]);
});

it('mentions a test source’s loose files and lacking classes, follows it to a new place, and names a matrix’s shares', async () => {
  const app = await trained(sortedFiles(0, 8));
  const other = CLASSES.find((name) => name !== '合同协议');
  const path = folderOf({ [`${other}/a.txt`]: CONTRACT, 'loose.txt': 'A note.' });
  const modelId = await inUse(app);
  const { sourceId: testId } = await app.run('evaluations.test', { modelId, path });
  expect(await app.call('evaluations.get', { modelId, testId })).toMatchObject({
    documents: 1,
    unlabelledDocuments: 1,
  });
  const exported = async (format) =>
    Buffer.from(
      (
        await app.call('evaluations.export', {
          modelId,
          testId,
          format,
          mode: 'rows',
          order: 'name',
          language: 'en',
        })
      ).base64,
      'base64',
    );
  expect(String(await exported('html'))).toContain('No tested document is of “合同协议”');
  expect(utils.sheet_to_csv(Object.values(read(await exported('xlsx')).Sheets)[0])).toContain(
    'Per cent of each row',
  );

  const moved = join(folderOf(), basename(path));
  renameSync(path, moved);
  await app.run('library.relink', { sourceId: testId, path: moved });
  expect(await app.overview()).toMatchObject({
    tests: [{ id: testId, path: moved, offline: false }],
    sources: [{ path: app.path }],
  });
});
