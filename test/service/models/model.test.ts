import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Classifier } from '../../../electron/learn/classifier';
import { heldOutMetrics } from '../../../electron/learn/model';
import { createRandom } from '../../../electron/learn/math/random';
import { makeRecipe } from '../../../electron/learn/recipe';
import { classifyDocuments } from '../../../electron/service/classifying/classifying';
import { entrySet } from '../../../electron/service/documents/document-set';
import { DocumentPool } from '../../../electron/service/workers/document-pool';
import { trainModel } from '../../../electron/service/training/training';
import { decodeModel, encodeModel } from '../../../electron/store/files/model-file';
import { METHODS } from '../../../shared/train/methods';
import { sortedFiles } from '../../support/files';

const progress = { signal: new AbortController().signal, report() {} };
const [one, three] = [new DocumentPool(1), new DocumentPool(3)];
afterAll(() => Promise.all([one.close(), three.close()]));

const entriesOf = (files) =>
  Object.entries(files).map(([path, text]) => ({ path, label: path.split('/')[0], content: { text } }));
const [known, fresh] = [entriesOf(sortedFiles(0, 18)), entriesOf(sortedFiles(18))];
const train = async (entries, recipe = makeRecipe('auto'), pool = one) =>
  (await trainModel({ set: entrySet(pool, entries) }, recipe, progress)).model;
const digest = (model) => createHash('sha256').update(encodeModel(model)).digest('hex');

async function classify(model, entries) {
  const outcomes = [];
  for await (const batch of classifyDocuments(
    entrySet(one, entries),
    new Classifier(model),
    { precision: 0.8, explain: true },
    progress,
  ))
    outcomes.push(...batch.map(([, outcome]) => outcome));
  return outcomes;
}

/** Three of the 90 titles below what each method reached when these were set. Raise them as the methods improve. */
const TITLE_FLOORS = {
  auto: 0.8,
  'ova-rcut': 0.66,
  'ova-wwt': 0.66,
  rocchio: 0.7,
  knn: 0.68,
  'rocchio-knn': 0.65,
};

describe.each(METHODS.map((method) => makeRecipe(method)))('$method', (recipe) => {
  let model;
  beforeAll(async () => (model = await train(known, recipe)));

  it('reaches its floor of accuracy, with many examples and with three a class on bare titles', async () => {
    expect(heldOutMetrics(model).accuracy).toBeGreaterThanOrEqual(0.98);
    const titles = entriesOf(sortedFiles(3, 18)).map((entry) => ({
      ...entry,
      content: { text: entry.content.text.split('\n')[0] },
    }));
    const outcomes = await classify(await train(entriesOf(sortedFiles(0, 3)), recipe), titles);
    const right = outcomes.filter(({ label }, i) => label === titles[i].label).length;
    expect(right / titles.length).toBeGreaterThanOrEqual(TITLE_FLOORS[recipe.method]);
  });

  it('is the same on any number of threads and in any order, and another with another seed', async () => {
    expect(digest(await train(known.toReversed(), recipe, three))).toBe(digest(model));
    expect((await train(known, { ...recipe, seed: 1 })).heldOut).not.toEqual(model.heldOut);
  });

  it('answers the same after saving and loading, alone or in a batch', async () => {
    const loaded = decodeModel(encodeModel(model), 'm');
    const alone = await Promise.all(fresh.map((entry) => classify(loaded, [entry])));
    expect(alone.flat()).toEqual(await classify(model, fresh));
  });

  it('is unsure of a text with no word that it knows', async () => {
    expect(await classify(model, [{ path: '', content: { text: 'ζωή κόσμος' } }])).toMatchObject([
      { status: 'unsure', reason: 'unfamiliar' },
    ]);
  });

  it('scores at chance on random labels, even with a near copy of every document', async () => {
    const random = createRandom(1);
    const noise = known.map((entry) => ({ ...entry, label: `c${Math.floor(4 * random())}` }));
    const edited = noise.map((entry) => ({ ...entry, content: { text: `${entry.content.text}（副本）` } }));
    const { documents, accuracy } = heldOutMetrics(await train([...noise, ...edited], recipe));
    expect(documents).toBe(2 * known.length);
    expect(accuracy).toBeLessThan(0.4);
  });
});

describe('the model file', () => {
  let model, file;
  beforeAll(async () => (file = encodeModel((model = await train(known.filter((_, i) => i % 9 === 0))))));
  const place = () => fc.integer({ min: 12, max: file.length - 1 });

  it('is refused when cut short anywhere', () => {
    for (const length of [0, 5, 12, 40, file.length >> 1, file.length - 1]) {
      expect(() => decodeModel(file.subarray(0, length), 'm')).toThrow(/truncated or damaged/);
    }
  });

  it('is refused when any bit changes', () => {
    fc.assert(
      fc.property(place(), fc.nat(7), (at, bit) => {
        const changed = Buffer.from(file);
        changed[at] ^= 1 << bit;
        expect(() => decodeModel(changed, 'm')).toThrow(/truncated or damaged/);
      }),
      { seed: 1 },
    );
  });

  it('is refused when its parts do not fit, though the checksum does', () => {
    expect(() => decodeModel(encodeModel({ ...model, classes: model.classes.slice(1) }), 'm')).toThrow(
      /damaged/,
    );
    expect(() =>
      decodeModel(encodeModel({ ...model, classWeights: model.classWeights.map(() => NaN) }), 'm'),
    ).toThrow(/damaged/);
  });
});
