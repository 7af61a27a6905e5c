import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { makeRecipe } from '../../../electron/learn/recipe';
import { entrySet } from '../../../electron/service/documents/document-set';
import { trainModel } from '../../../electron/service/training/training';
import { DocumentPool } from '../../../electron/service/workers/document-pool';
import { heldOutMetrics, type Model } from '../../../electron/learn/model';
import { decodeModel, encodeModel, readModel, writeModel } from '../../../electron/store/files/model-file';
import { Library } from '../../../electron/store/database/library';
import { addModel } from '../../../electron/store/results/models';
import { METHODS, type Method } from '../../../shared/train/methods';
import { folderOf } from '../../support/files';
import { openService, trained } from '../../support/service';

const TOPICS = [
  '苹果香蕉水果葡萄',
  '汽车火车轮船飞机',
  '足球篮球比赛运动',
  '股票基金银行利率',
  '医院护士药品手术',
];
const ALL = [...TOPICS.keys()];

const progress = { signal: new AbortController().signal, report() {} };
const pool = new DocumentPool(1);
afterAll(() => pool.close());

/** Each row speaks of just its labels' topics, after an opening that all rows have. */
async function train(sets: number[][], method: Method = 'auto'): Promise<Model> {
  const entries = sets.map((set, i) => {
    const [label, ...otherLabels] = set.map((k) => `c${k}`);
    const own = Array.from({ length: 12 }, (_, n) => String.fromCharCode(0x5000 + 12 * i + n)).join('');
    const text = `通知：${set.map((k) => TOPICS[k].slice(i % 3, 6 + (i % 3))).join('，')}。${own}`;
    return { path: 't.csv', row: i + 2, label, otherLabels, content: { text } };
  });
  return (await trainModel({ set: entrySet(pool, entries) }, makeRecipe(method), progress)).model;
}

const rows = (setOf: (i: number) => number[]): number[][] => Array.from({ length: 60 }, (_, i) => setOf(i));

it.each<[string, (i: number) => number[]]>([
  ['three labels on every row', (i) => [0, 1, 2].map((k) => (i + k) % 5)],
  ['all labels but one on every row', (i) => ALL.filter((k) => k !== i % 5)],
  ['two labels that every row has, and one more', (i) => [0, 1, 2 + (i % 3)]],
  ['every label on every row', () => ALL],
])('learns a table with %s', async (_, setOf) => {
  const model = decodeModel(encodeModel(await train(rows(setOf))), 'm');
  expect(heldOutMetrics(model).accuracy).toBeGreaterThan(0.95);
});

it('gives a model that loads, whatever the pattern of labels and the method', async () => {
  const set = fc.subarray(ALL, { minLength: 1 });
  const table = fc
    .tuple(set, fc.constantFrom(1, 2, 5, 30), fc.array(set, { maxLength: 4 }))
    .map(([usual, count, others]) => [...new Array<number[]>(count).fill(usual), ...others])
    .filter((sets) => new Set(sets.flat()).size > 1);
  await fc.assert(
    fc.asyncProperty(table, fc.constantFrom<Method>('auto', 'auto', ...METHODS), async (sets, method) => {
      const { classes } = decodeModel(encodeModel(await train(sets, method)), 'm');
      expect(classes).toHaveLength(new Set(sets.flat()).size);
    }),
    { seed: 1, numRuns: Number(process.env.PATTERN_RUNS ?? 20) },
  );
});

it('never puts a model that would not load in place of a good one', async () => {
  const app = await trained();
  await app.close();
  const good = await readModel(app.modelFiles()[0]);
  const broken = { ...good, calibration: { ...good.calibration, inverseTemperature: NaN } };
  const path = join(folderOf(), 'm.guilei');
  await writeModel(path, good);
  await expect(writeModel(path, broken)).rejects.toThrow(/cannot be used/);
  expect(readFileSync(path).equals(encodeModel(good))).toBe(true);

  const library = new Library(app.libraryPath);
  await expect(addModel(library, broken, {})).rejects.toThrow(/cannot be used/);
  library.close();
  expect(app.modelFiles()).toHaveLength(1);
  expect((await openService(app.dataFolder).overview()).models).toMatchObject([{ id: 1, active: true }]);
});
