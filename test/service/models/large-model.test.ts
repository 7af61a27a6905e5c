import { afterAll, beforeAll, expect, it } from 'vitest';
import { Classifier } from '../../../electron/learn/classifier';
import { createRandom } from '../../../electron/learn/math/random';
import { makeRecipe } from '../../../electron/learn/recipe';
import { classifyBatch } from '../../../electron/service/classifying/classifying';
import { entrySet } from '../../../electron/service/documents/document-set';
import { trainModel } from '../../../electron/service/training/training';
import { DocumentPool } from '../../../electron/service/workers/document-pool';
import { decodeModel, encodeModel } from '../../../electron/store/files/model-file';

const CLASSES = 40;
const progress = { signal: new AbortController().signal, report() {} };
const pool = new DocumentPool(1);
afterAll(() => pool.close());

const random = createRandom(1);
const word = () => Math.floor(random() * 36 ** 5).toString(36);
const topics = Array.from({ length: CLASSES }, () => `topic${word()}`);
const entriesOf = (count) =>
  Array.from({ length: count }, (_, i) => {
    const label = topics[i % CLASSES];
    return { path: '', label, content: { text: [label, ...Array.from({ length: 12 }, word)].join(' ') } };
  });
const fresh = entriesOf(CLASSES);

async function classify(model) {
  const wanted = { explain: true };
  const { results } = await classifyBatch(entrySet(pool, fresh), new Classifier(model), wanted, progress);
  return results.map(([, outcome]) => outcome);
}

let model;
beforeAll(async () => {
  ({ model } = await trainModel(
    { set: entrySet(pool, entriesOf(16 * CLASSES)) },
    makeRecipe('auto'),
    progress,
  ));
});

it('packs a large model, which answers and explains the same from its file', async () => {
  const file = encodeModel(model);
  expect(model.estimator.kind).toBe('packed');
  expect(file.length).toBeLessThan(2.5 * model.estimator.weights.length);
  const outcomes = await classify(model);
  expect(outcomes.map(({ label }) => label)).toEqual(topics);
  expect(outcomes.map(({ explanation }) => explanation.wordsFor[0].word)).toEqual(topics);
  expect(await classify(decodeModel(file, 'm'))).toEqual(outcomes);
});

it('refuses one whose scales do not fit its terms', () => {
  const estimator = { ...model.estimator, scales: model.estimator.scales.subarray(1) };
  expect(() => decodeModel(encodeModel({ ...model, estimator }), 'm')).toThrow(/damaged/);
});
