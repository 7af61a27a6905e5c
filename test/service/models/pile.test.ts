import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Classifier } from '../../../electron/learn/classifier';
import { createRandom } from '../../../electron/learn/math/random';
import { heldOutMetrics } from '../../../electron/learn/model';
import { makeRecipe } from '../../../electron/learn/recipe';
import { entrySet } from '../../../electron/service/documents/document-set';
import { trainModel } from '../../../electron/service/training/training';
import { DocumentPool } from '../../../electron/service/workers/document-pool';
import { decodeModel, encodeModel } from '../../../electron/store/files/model-file';
import { createCounter } from '../../../electron/text/count';
import { guilei } from '../../support/cli';
import { fileOf, folderOf } from '../../support/files';
import { AUTO, withSorted } from '../../support/service';
import { labelled, onTopics } from '../../support/topics';

const progress = { signal: new AbortController().signal, report() {} };
const pool = new DocumentPool(1);
afterAll(() => pool.close());

const TOPICS = [0, 1, 2, 3];
const examples = labelled(onTopics(TOPICS, 6, 1));
const [pile, fresh] = [onTopics(TOPICS, 80, 2), onTopics(TOPICS, 80, 3)];
const train = async (entries) =>
  (await trainModel({ set: entrySet(pool, entries) }, makeRecipe('auto'), progress)).model;

function predict(model, entries) {
  const counter = createCounter(model.recipe.terms);
  for (const { content } of entries) counter.add(content.text);
  const [counts, classifier] = [counter.finish(), new Classifier(model)];
  return entries.map((_, d) => classifier.predict(counts, d).decision);
}
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const accuracy = (model, entries) =>
  mean(predict(model, entries).map(({ label }, i) => label === entries[i].topic));
const confidence = (model, entries) => mean(predict(model, entries).map((decision) => decision.confidence));

describe('a model that learned from a pile', () => {
  let model;
  beforeAll(async () => (model = await train([...examples, ...pile])));

  it('classifies the pile, and new documents, as six examples a class alone could not', () => {
    // Six examples hold about a quarter of their topic's words.
    expect(accuracy(model, pile)).toBeGreaterThan(0.96);
    expect(accuracy(model, fresh)).toBeGreaterThan(0.96);
  });

  it('counts only examples in its classes and scores', () => {
    expect([model.classSizes, heldOutMetrics(model).documents]).toEqual([[6, 6, 6, 6], 24]);
  });

  it('is the same in any order and with copies of examples in the pile, and after saving', async () => {
    const file = encodeModel(model);
    expect(encodeModel(await train([...pile, ...examples].toReversed())).equals(file)).toBe(true);
    expect(predict(decodeModel(file, 'm'), pile)).toEqual(predict(model, pile));
    const copies = examples.map((entry) => ({ ...entry, label: undefined }));
    expect((await train([...examples, ...pile, ...copies, ...pile])).pile.known).toHaveLength(pile.length);
  });

  it('is refused if its stored scores do not fit', () => {
    const cut = { ...model.pile, scores: model.pile.scores.slice(1) };
    expect(() => decodeModel(encodeModel({ ...model, pile: cut }), 'm')).toThrow(/damaged/);
  });
});

it('gives the same model on threads that have learned before, as the pile is labelled or replaced', async () => {
  const again = async (entries) =>
    encodeModel(
      (await trainModel({ set: entrySet(pool, entries), recurs: true }, makeRecipe('auto'), progress)).model,
    );
  await again([...examples, ...pile]);
  for (const entries of [
    [...examples, ...labelled(pile.slice(0, 5)), ...pile.slice(5)],
    [...examples, ...fresh],
  ])
    expect((await again(entries)).equals(encodeModel(await train(entries)))).toBe(true);
});

it('is no surer of a document for having been fitted to it', async () => {
  // One word of a topic, among words that no other document has: a fit could learn those by heart.
  const faint = (stem) =>
    Array.from({ length: 20 }, (_, n) => ({
      path: `${stem}${n}`,
      content: { text: [`t0x${n}`, ...Array.from({ length: 15 }, (_, w) => `${stem}${n}y${w}`)].join(' ') },
    }));
  const model = await train([...examples, ...pile, ...faint('seen')]);
  const [seen, unseen] = [faint('seen'), faint('unseen')];
  expect(predict(model, seen).filter(({ familiar }) => familiar)).toEqual([]);
  expect(confidence(model, seen)).toBeLessThan(confidence(model, unseen) + 0.03);
});

it('does not grow sure of a topic in the pile that is none of the classes', async () => {
  const others = onTopics([4, 5, 6], 80, 4);
  const model = await train([...labelled(onTopics(TOPICS, 10, 1)), ...pile, ...others]);
  expect(model.pile).toBeDefined();
  expect(confidence(model, pile)).toBeGreaterThan(0.85);
  expect(confidence(model, others)).toBeLessThan(0.6);
});

it('scores at chance on random labels, however clear the pile’s topics are', async () => {
  const random = createRandom(1);
  const noise = onTopics(TOPICS, 20, 5).map((entry) => ({ ...entry, label: `r${Math.floor(4 * random())}` }));
  expect(heldOutMetrics(await train([...noise, ...pile])).accuracy).toBeLessThan(0.4);
});

it('learns from a pile with one example a class', async () => {
  expect(accuracy(await train([...labelled(onTopics(TOPICS, 1, 1)), ...pile]), pile)).toBeGreaterThan(0.9);
});

it('takes a class’s name for an example', async () => {
  const entry = (label, text) => ({ path: text, label, content: { text } });
  const model = await train([entry('发票', '价税合计'), entry('合同', '甲方乙方')]);
  expect(predict(model, [entry('', '这是发票'), entry('', '这是合同')])).toMatchObject([
    { label: '发票' },
    { label: '合同' },
  ]);
});

it('turns the opening down where it is only headers', async () => {
  const random = createRandom(2);
  const header = (sender) => Array.from({ length: 20 }, (_, w) => `sender${sender}y${w % 8}`).join(' ');
  const mail = labelled(onTopics(TOPICS, 15, 6)).map((entry) => ({
    ...entry,
    content: { text: `${header(Math.floor(10 * random()))} ${entry.content.text}` },
  }));
  const [singles, , opening, ending] = (await train(mail)).recipe.weighting.blockFactors;
  expect(Math.max(opening, ending)).toBeLessThan(singles / 4);
});

const filesOf = (entries) =>
  Object.fromEntries(entries.map(({ path, label, content }) => [join(label ?? '', path), content.text]));

it('takes the pile from --unsorted and from loose files, and takes no label from it', () => {
  const source = folderOf(filesOf([...examples, ...pile.slice(0, 40)]));
  const table = fileOf(
    'more.csv',
    `label,text\n${fresh.map(({ content }) => `wrong,${content.text}\n`).join('')}`,
  );
  const folder = folderOf({ 'other/a.txt': 't0x1 t0x2', 'empty.txt': '' });
  const out = ['--out', join(folderOf(), 'm.guilei'), '--json'];
  expect(guilei('train', source, '--unsorted', table, '--unsorted', folder, ...out).json).toMatchObject({
    documents: 24,
    classes: ['c0', 'c1', 'c2', 'c3'],
    unsorted: 361,
    unreadable: [],
  });
  const { json, stderr } = guilei('train', source, '--unsorted', folder, ...out);
  expect([json.unsorted, stderr]).toEqual([
    undefined,
    expect.stringMatching(/not used: it takes at least 100/),
  ]);
});

it('in the app, learns from the library’s loose documents and its batches, and labels none', async () => {
  const app = await withSorted(filesOf([...examples, ...pile.filter((_, i) => i % 8 === 0)]));
  const labelled = async () => Object.entries(await app.labels()).filter(([, label]) => label);
  const before = await labelled();
  await app.run('models.train', AUTO);
  await app.run('batches.classify', { path: folderOf(filesOf(fresh.filter((_, i) => i % 4 === 0))) });
  await app.run('models.train', AUTO);
  const { id: modelId, documents } = (await app.overview()).models.find(({ active }) => active);
  expect([documents, (await app.call('models.details', { modelId })).unsorted]).toEqual([24, 120]);
  expect(await labelled()).toEqual(before);
});

describe('a class list', () => {
  const listed = TOPICS.map((topic) => ({
    name: `c${topic}`,
    description: Array.from({ length: 6 }, (_, w) => `t${topic}x${w}`).join(' '),
  }));
  const trainListed = async (entries) =>
    decodeModel(
      encodeModel(
        (await trainModel({ set: entrySet(pool, entries), listed }, makeRecipe('auto'), progress)).model,
      ),
      'm',
    );

  it('sorts a pile with no examples, though few of its documents hold a word of their description', async () => {
    expect(accuracy(await trainListed([]), pile)).toBeLessThan(0.6);
    expect(accuracy(await trainListed(pile), pile)).toBeGreaterThan(0.9);
  });

  it('keeps the classes that have no examples beside those that have', async () => {
    const model = await trainListed([...labelled(onTopics([0], 8, 1)), ...pile]);
    expect(model.classSizes).toEqual([8, 0, 0, 0]);
    expect(accuracy(model, fresh)).toBeGreaterThan(0.85);
  });
});
