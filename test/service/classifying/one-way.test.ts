// The window, the command line, Compare and the health check all train and assess in one way.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createRandom } from '../../../electron/learn/math/random';
import { guilei } from '../../support/cli';
import { folderOf, sortedFiles } from '../../support/files';
import { flatFiles, withGroups } from '../../support/groups';
import { AUTO, openService, withSorted } from '../../support/service';
import { labelled, onTopics } from '../../support/topics';

const TOPICS = [0, 1, 2, 3];
const filesOf = (entries) =>
  Object.fromEntries(
    entries.map(({ path, label, content }, n) => [join(label ?? '', `${n}-${path}`), content.text]),
  );

/** Holds each open document's answer in the window equal to the command's, at several precisions. Returns how many were sure. */
async function expectSameAnswers(app, folder, model) {
  const { sourceId: batchId } = await app.run('batches.classify', { path: folder });
  const sureCounts = [];
  for (const precision of [0.8, 0.9, 0.95]) {
    await app.call('library.setPrecision', { percent: 100 * precision });
    const { lines } = guilei('classify', model, folder, '--precision', String(precision), '--json');
    const rows = (await app.list({ in: 'batch', batchId })).filter(({ label }) => !label);
    const byCommand = new Map(lines.map((line) => [line.path, [line.label, line.confidence, line.status]]));
    expect(rows.map(({ predicted, confidence, status }) => [predicted, confidence, status])).toEqual(
      rows.map(({ name }) => byCommand.get(join(folder, name))),
    );
    sureCounts.push(rows.filter(({ status }) => status === 'sure').length);
  }
  return sureCounts;
}

it('assesses a batch alike after groups were named, whose examples are the typical ones', async () => {
  const app = await withGroups();
  for (const group of await app.groups()) await app.nameGroup(group);
  await app.run('models.train', AUTO);
  expect(new Set(await expectSameAnswers(app, app.path, app.modelFiles()[0])).size).toBeGreaterThan(1);
});

it('assesses a batch alike that holds an imported model’s own examples', async () => {
  const [examples, model] = [labelled(onTopics(TOPICS, 25, 1)), join(folderOf(), 'm.guilei')];
  guilei('train', folderOf(filesOf(examples)), '--out', model);
  const app = openService();
  await app.call('models.import', { path: model });
  const batch = folderOf(flatFiles(filesOf([...examples, ...onTopics([...TOPICS, 4], 15, 2)])));
  expect(new Set(await expectSameAnswers(app, batch, model)).size).toBeGreaterThan(1);
});

/** Files whose texts say nothing of their classes, and whose names do. */
function namedFiles(seed) {
  const texts = onTopics([9], 96, seed);
  return Object.fromEntries(
    Object.keys(sortedFiles())
      .slice(0, 96)
      .map((path, n) => [path.replace('/', `/${path.split('/')[0]} `), texts[n].content.text]),
  );
}

it('compares the default method with the names and the pile that it trains with', () => {
  const model = join(folderOf(), 'm.guilei');
  const piled = filesOf([...labelled(onTopics(TOPICS, 3, 1)), ...onTopics(TOPICS, 60, 2)]);
  for (const files of [
    [namedFiles(1), namedFiles(2)],
    [piled, filesOf(labelled(onTopics(TOPICS, 40, 3)))],
  ]) {
    const [train, test] = files.map(folderOf);
    guilei('train', train, '--out', model);
    const { results } = guilei('compare', train, '--test', test, '--methods', 'auto,ova-rcut', '--json').json;
    expect(results[0].macroF1).toBe(guilei('evaluate', model, test, '--json').json.macroF1);
    expect(results[0].macroF1).toBeGreaterThan(results[1].macroF1 + 0.1);
  }
});

it('doubts no label in the health check that the file’s name bears out', async () => {
  const app = await withSorted(namedFiles(1));
  await app.run('health.check');
  await app.run('health.curve');
  expect(await app.list({ in: 'suspects' })).toEqual([]);
  expect((await app.call('health.get')).curve.at(-1).accuracy).toBeGreaterThan(0.9);
});

it('learns several labels from file names', async () => {
  const random = createRandom(1);
  const words = ['采购合同', '会议纪要', '报销单据', '招聘启事'];
  const named = (seed) =>
    onTopics([9], 120, seed).map(({ content }, n) => {
      const labels = words.filter((_, k) => k === n % 4 || random() < 0.2);
      return { labels, name: `${labels.join('及')}${n}.txt`, text: content.text };
    });
  const [examples, batch] = [named(1), named(2)];
  const app = await withSorted(
    Object.fromEntries(examples.map(({ labels, name, text }) => [`${labels[0]}/${name}`, text])),
  );
  const ids = new Map((await app.list({ in: 'library' })).map(({ id, name }) => [name, id]));
  for (const {
    labels: [name, ...otherNames],
    ...example
  } of examples)
    await app.call('documents.label', { ids: [ids.get(example.name)], name, otherNames });
  await app.run('models.train', AUTO);
  const path = folderOf(Object.fromEntries(batch.map(({ name, text }) => [name, text])));
  const rows = await app.list({
    in: 'batch',
    batchId: (await app.run('batches.classify', { path })).sourceId,
  });
  const isRight = ({ name, predicted, otherPredicted = [] }) =>
    words.every((word) => name.includes(word) === [predicted, ...otherPredicted].includes(word));
  expect(rows.filter(isRight).length / rows.length).toBeGreaterThan(0.9);
});

it('keeps the examples’ own model, and says so, where the pile misleads', () => {
  // The classes differ in one word, and the pile's topics cut across them.
  const marked = (entries) =>
    entries.map((entry, n) => ({
      ...entry,
      label: `k${n % 2}`,
      content: { text: `${entry.content.text} mark${n % 2}` },
    }));
  const source = folderOf(filesOf(marked(onTopics(TOPICS, 10, 1))));
  const misleading = onTopics(TOPICS, 150, 2).map((entry) => ({
    ...entry,
    content: { text: `${entry.content.text} mark0 mark1` },
  }));
  const [alone, withPile] = [[], ['--unsorted', folderOf(filesOf(misleading))]].map((options) => {
    const out = join(folderOf(), 'm.guilei');
    return { ...guilei('train', source, '--out', out, '--json', ...options), bytes: readFileSync(out) };
  });
  expect(withPile.stderr).toMatch(/not used: with them the held-out documents were classified worse/);
  expect(withPile.bytes.equals(alone.bytes)).toBe(true);
});
