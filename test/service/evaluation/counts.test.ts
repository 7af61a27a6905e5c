import fc from 'fast-check';
import { expect, it } from 'vitest';
import { confusionCells } from '../../../shared/classes/label-sets';
import { movedInCell, openCell } from '../../../shared/evaluate/cells';
import { commonestMistakes, foldMatrix } from '../../../shared/evaluate/confusion';
import { folderOf } from '../../support/files';
import { AUTO, openService } from '../../support/service';
import { complaints, tableOf, TOPICS, withSlips } from '../../support/several-labels';

const PATHS = { 噪音: '环境/噪音', 垃圾: '环境/垃圾', 供水: '市政/供水', 交通: '交通' };

async function addTo(app, call, count, seed, several, more = {}) {
  const rows = withSlips(complaints(count, seed));
  // A copy, and one under another class, which a merge can turn into a plain copy.
  rows.push(rows[1], [[TOPICS.find((topic) => topic !== rows[2][0][0])], rows[2][1]]);
  const input = several
    ? { path: tableOf(rows) }
    : {
        path: folderOf(
          Object.fromEntries(rows.map(([[label], text], i) => [`${PATHS[label]}/${i}.txt`, text])),
        ),
        choice: { classLevel: 'all' },
      };
  const job = await app.run(call, { ...input, ...more });
  expect(job.state).toBe('done');
  return { input, sourceId: job.sourceId };
}

const idsOf = async (app, query) => (await app.list(query)).map(({ id }) => id);

async function expectMatrix(app, basis, seen) {
  const evaluation = await app.call('evaluations.get', basis);
  const isDeep = evaluation.levels.some(({ length }) => length > 1);
  for (const depth of isDeep ? [undefined, 1] : [undefined]) {
    const matrix = foldMatrix(evaluation.confusion, evaluation.levels, depth);
    const cells = matrix.labels.flatMap((actual, row) =>
      matrix.labels.map((predicted, column) => ({ actual, predicted, size: matrix.rows[row][column] })),
    );
    if (depth) seen.add('folded');
    for (const cell of [...cells, ...commonestMistakes(evaluation.mistakes ?? [], Infinity)]) {
      const { size, query } = openCell(evaluation, matrix, cell);
      const rows = await app.list({ ...query, ...basis });
      expect([size, rows.length], JSON.stringify(cell)).toEqual([cell.size, cell.size]);
      if (!cell.kind) continue;
      if (size < openCell(evaluation, matrix, { ...cell, kind: undefined }).size) seen.add('part of a cell');
      // After a merge, the rows go by the merged classes and the matrix does not.
      for (const row of evaluation.changes.merged.length ? [] : rows) {
        const { actual, predicted, kind } = cell;
        const [labels, answer] = [
          [row.label, ...(row.otherLabels ?? [])],
          [row.predicted, ...(row.otherPredicted ?? [])],
        ];
        if (!basis.testId) expect(confusionCells(labels, answer)).toContainEqual({ actual, predicted, kind });
      }
    }
  }
}

async function expectContrast(app, basis, seen) {
  const contrast = await app.call('evaluations.contrast', { ...basis, otherId: 1 });
  const listed = (ids, modelId = basis.modelId) => idsOf(app, { in: 'results', modelId, ids });
  const { fixed, broken, relabelled, difference, documents, mine, other } = contrast;
  expect(await listed(fixed, 1)).toHaveLength(fixed.length);
  for (const ids of [broken, relabelled]) expect(await listed(ids)).toHaveLength(ids.length);
  expect(documents * (mine.accuracy - other.accuracy)).toBeCloseTo(fixed.length - broken.length);
  for (const [row, actual] of difference.labels.entries())
    for (const [column, predicted] of difference.labels.entries()) {
      const { came, left } = movedInCell(contrast, { actual, predicted });
      const net = (await listed(came)).length - (await listed(left)).length;
      expect(net).toBe(difference.rows[row][column]);
      if (net) seen.add('difference');
    }
}

async function expectHealth(app, seen) {
  const health = await app.call('health.get');
  const suspects = await app.list({ in: 'suspects' });
  expect(suspects).toHaveLength(health.suspects);
  expect(suspects.filter(({ confidence }) => confidence >= 0.9)).toHaveLength(health.likelyWrong);
  for (const kind of ['copies', 'nearCopies', 'conflicts'])
    expect(health[kind].listed).toHaveLength(health[kind].count);
  if (health.copies.count && health.conflicts.count) seen.add('copies');
  if (suspects.length) seen.add('suspects');
}

const edit = fc.record({
  isMerge: fc.boolean(),
  from: fc.nat(),
  into: fc.nat(),
  // A class may take a name that another had, or one that holds a slash or a quote.
  name: fc.constantFrom(...TOPICS, '其他', '水/电', '"甲"'),
});

it.each([
  ['one label', false, 'folded'],
  ['several labels', true, 'part of a cell'],
])(
  'every count equals the list that it opens, with %s, after renames and merges',
  async (_, several, rarest) => {
    const app = openService();
    await addTo(app, 'library.add', 120, 1, several);
    await app.run('models.train', AUTO);
    await addTo(app, 'library.add', 40, 2, several);
    await app.run('models.train', AUTO);
    const { input, sourceId } = await addTo(app, 'evaluations.test', 60, 3, several, { modelId: 1 });
    await app.run('evaluations.test', { ...input, modelId: 2 });
    const seen = new Set();

    async function holdsAfter(edits) {
      let done = 0;
      try {
        for (const { isMerge, from, into, name } of edits) {
          const { classes } = await app.overview();
          const [a, b] = [from, into].map((n) => classes[n % classes.length]);
          if (isMerge ? a === b : classes.some((one) => one.name.endsWith(name))) continue;
          if (isMerge) await app.call('classes.merge', { classId: a.id, intoId: b.id });
          else await app.call('classes.rename', { classId: a.id, name });
          seen.add(isMerge ? 'merge' : 'rename');
          done++;
        }
        for (const testId of [undefined, sourceId]) {
          await expectMatrix(app, { modelId: 2, testId }, seen);
          await expectContrast(app, { modelId: 2, testId }, seen);
        }
        await expectHealth(app, seen);
      } finally {
        while (done--) await app.call('library.undo');
      }
    }
    await fc.assert(fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 5 }), holdsAfter), {
      seed: Number(process.env.RECORD_SEED ?? 1),
      numRuns: Number(process.env.RECORD_RUNS ?? 12),
      examples: [[[]]],
    });
    expect([...seen].sort()).toEqual(['copies', 'difference', 'merge', rarest, 'rename', 'suspects'].sort());
  },
);
