// Random sequences of edits, undos and trainings. After each, nothing may be sure or planned in a class of which the model
// learned a label that has since been withdrawn. For a longer search, see properties.test.ts.
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { folderOf, sortedFiles } from '../../support/files';
import { flatFiles } from '../../support/groups';
import { pick } from '../../support/record-world';
import { AUTO, openService } from '../../support/service';

const RUNS = Math.ceil(Number(process.env.RECORD_RUNS ?? 25) / 6);
const SEED = Number(process.env.RECORD_SEED ?? 1);
const ACTIONS = { label: 5, undo: 4, update: 2, rename: 1, merge: 1, delete: 1, restart: 1 };

const step = fc.oneof(
  ...Object.entries(ACTIONS).map(([name, weight]) => ({
    arbitrary: fc.tuple(fc.constant(name), fc.noBias(fc.nat(199)), fc.noBias(fc.nat(47))),
    weight,
  })),
);

async function openReview(app, sorted, inbox) {
  const { call, run, list, overview } = app;
  const path = join(folderOf(), 'review.guileidb');
  await call('library.open', { path, create: true });
  await run('library.add', { path: sorted });
  const { sourceId: batchId } = await run('batches.classify', { path: inbox });
  const classAt = async (n) => pick((await overview()).classes, n);
  const everything = async () => [
    ...(await list({ in: 'library' })),
    ...(await list({ in: 'batch', batchId })),
  ];
  /** Each example's label, and each open document's prediction, as they were at the last training. */
  let [learned, said, names] = [undefined, undefined, 0];

  const actions = {
    async label(a, b) {
      const name = b % 4 ? (await classAt(b)).name : `新类${++names}`;
      await call('documents.label', { ids: [pick(await everything(), a).id], name });
    },
    undo: () => call('library.undo'),
    async update() {
      if ((await run('models.train', AUTO)).failure) return;
      await run('batches.classify', { path: inbox });
      learned = (await list({ in: 'library' })).filter(({ label }) => label);
      said = new Map((await list({ in: 'batch', batchId })).map(({ id, predicted }) => [id, predicted]));
    },
    rename: async (a) => call('classes.rename', { classId: (await classAt(a)).id, name: `改名${++names}` }),
    async merge(a, b) {
      const [from, into] = [await classAt(a), await classAt(b)];
      if (from.id !== into.id) await call('classes.merge', { classId: from.id, intoId: into.id });
    },
    async delete(a) {
      if ((await overview()).classes.length > 2)
        await call('classes.delete', { classId: (await classAt(a)).id });
    },
    async restart() {
      await call('library.open', { path: app.libraryPath, create: false });
      await call('library.open', { path, create: false });
    },
  };

  /** Returns how many documents had to be held back. */
  async function check() {
    const labels = new Map((await everything()).map(({ id, label }) => [id, label]));
    const { steps } = await call('filings.plan', { batchId, into: folderOf() });
    const planned = new Set(steps.map(({ documentId }) => documentId));
    const open = (await list({ in: 'batch', batchId })).filter(({ label }) => !label);
    const heldBack = open.filter(({ id, predicted }) =>
      learned.some((example) => example.label === said.get(id) && labels.get(example.id) !== predicted),
    );
    for (const { id, name, status } of heldBack)
      expect([status, planned.has(id)], name).toEqual(['unsure', false]);
    // Nothing else is.
    const { threshold } = (await overview()).batches.find(({ id }) => id === batchId);
    if (!heldBack.length && threshold.reviewShare < 0.5)
      expect(open.map(({ status }) => status)).toContain('sure');
    return heldBack.length;
  }
  return { actions, check };
}

it('is never sure on a label that was withdrawn', { timeout: 120_000 + 20_000 * RUNS }, async () => {
  const app = openService();
  const [sorted, inbox] = [folderOf(sortedFiles(0, 14)), folderOf(flatFiles(sortedFiles(14, 20)))];
  let heldBack = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 16, size: 'max' }), async (steps) => {
      const { actions, check } = await openReview(app, sorted, inbox);
      for (const [name, a, b] of [['update'], ...steps]) {
        await actions[name](a, b);
        await app.until(async () => !(await app.call('jobs.list')).length);
        heldBack += await check();
      }
    }),
    { seed: SEED, numRuns: RUNS, includeErrorInReport: true },
  );
  expect(heldBack).toBeGreaterThan(0);
});
