// usage: npm run bench:library -- CORPUS
// Times the window's calls on a copy of a corpus that has train/ and test/. docs/benchmarks.md gives the method.
import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { setTimeout } from 'node:timers/promises';
import { AUTO, milliseconds, openApp } from './app.js';

const SEARCHES = ['的', '中国', '我们的', '市场 发展', '北京大学', 'the', '2006', '没有这句话吧'];
const SORTS = ['name', 'class', 'type'];

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'guilei-bench-')));
const [home, sorted, unsorted] = ['home', 'train', 'test'].map((name) => join(scratch, name));
const samples = {};
async function time(what, work) {
  const taken = await milliseconds(work);
  (samples[what] ??= []).push(taken);
}

async function timeWithCpu(what, work) {
  const before = app.cpuMilliseconds();
  await time(what, work);
  if (before !== undefined) (samples[`${what}, CPU`] ??= []).push(app.cpuMilliseconds() - before);
}

/** The window asks for a document's reasons, and then for the documents most like it. */
async function mostLike(what, modelId, documentId) {
  await time(`reasons, ${what}`, () => app.call('explanations.decision', { modelId, documentId }));
  await time(`most like, ${what}`, () => app.call('explanations.similar', { modelId, documentId }));
}

/** Each query differs from the one before, so none is answered from the last. */
async function browse(app, when) {
  const { classes, documents } = await app.call('library.overview');
  const all = { in: 'library' };
  for (const search of SEARCHES) await time(`search${when}`, () => app.list({ ...all, search }));
  for (const filter of [{ classId: classes[0].id }, { status: 'unlabelled' }, { type: 'txt' }])
    await time(`filter${when}`, () => app.list({ ...all, ...filter }));
  for (const sort of SORTS) await time(`sort${when}`, () => app.list({ ...all, sort, descending: true }));
  for (const share of [0.1, 0.5, 0.99])
    await time(`scroll${when}`, () =>
      app.list({ ...all, sort: SORTS.at(-1), descending: true }, Math.floor(share * documents)),
    );
}

async function review(app, modelId, batchId) {
  const unsure = { in: 'batch', batchId, status: 'unsure' };
  let [{ id: documentId }] = (await app.list(unsure)).rows;
  await mostLike('first after training', modelId, documentId);
  const [{ predicted: label }] = (await app.list(unsure)).rows;
  await time('count a batch by class', () => app.call('documents.facets', { batchId }));
  await time('filter a batch by class', () => app.list({ in: 'batch', batchId, label }));
  for (let key = 0; key < 20; key++) {
    let text;
    await time('review key to next document', async () => {
      await app.call('documents.confirm', { ids: [documentId] });
      await app.call('library.overview');
      [{ id: documentId }] = (await app.list(unsure)).rows;
      ({ text } = await app.call('documents.text', { documentId }));
      await app.call('explanations.decision', { modelId, documentId });
    });
    await time('most like', () => app.call('explanations.similar', { modelId, documentId }));
    await time('pasted text, explained', () => app.call('explanations.pasted', { text }));
  }
}

/** Cancels a training after a while, and times the first report and the end. */
async function cancelAfter(app, delay) {
  const startedAt = performance.now();
  let cancelledAt;
  await app.run('models.train', AUTO, ({ id, state }) => {
    if (state === 'waiting') (samples['click to progress'] ??= []).push(performance.now() - startedAt);
    if (cancelledAt || performance.now() - startedAt < delay) return;
    cancelledAt = performance.now();
    void app.call('jobs.cancel', { jobId: id });
  });
  if (cancelledAt) (samples.cancel ??= []).push(performance.now() - cancelledAt);
}

cpSync(process.argv[2], scratch, { recursive: true });
let app = await openApp(home);
try {
  await timeWithCpu('import the training part', () => app.run('library.add', { path: sorted }));
  await time('train, first', () => app.run('models.train', AUTO));
  await time('classify the test part', () => app.run('batches.classify', { path: unsorted }));
  await time('rest of the search index', () => app.idle());
  await time('rescan, nothing changed', () => app.run('library.add', { path: sorted }));
  await review(app, 1, 2);
  for (let round = 0; round < 3; round++) {
    await app.close();
    app = await openApp(home);
    const { rows } = await app.list({ in: 'batch', batchId: 2, status: 'unsure' });
    await mostLike('first after opening', 1, rows[round].id);
  }
  await time('export results, XLSX', () => app.call('batches.export', { batchId: 2, format: 'xlsx' }));
  await time('dashboard', () => app.call('evaluations.get', { modelId: 1 }));
  await time('report', () =>
    app.call('evaluations.export', {
      modelId: 1,
      format: 'html',
      mode: 'counts',
      order: 'name',
      language: 'en',
    }),
  );
  await time('health check', () => app.run('health.check'));
  await time('health findings', () => app.call('health.get'));
  await time('learning curve', () => app.run('health.curve'));
  for (const move of [false, true]) {
    let planId;
    const into = join(scratch, 'filed');
    await timeWithCpu(
      'filing preview',
      async () => ({ planId } = await app.call('filings.plan', { batchId: 2, into })),
    );
    await timeWithCpu(move ? 'filing, move' : 'filing, copy', () =>
      app.run('filings.apply', { planId, move }),
    );
    // A target that has become a sorted source is read now, and the undo would wait behind that.
    await app.idle();
    await timeWithCpu('filing, undo', () => app.run('filings.undo', { filingId: move ? 2 : 1 }));
    await app.idle();
  }
  await time('back up', () => app.run('library.backUp', { path: join(scratch, 'backup') }));
  for (const delay of [300, 3000]) await cancelAfter(app, delay);

  // From here the library holds both parts.
  await app.run('library.add', { path: unsorted });
  await app.idle();
  for (let round = 0; round < 3; round++) {
    await app.close();
    await time('start and open the library', async () => {
      app = await openApp(home);
      await app.call('library.overview');
      await app.list({ in: 'library' });
    });
    await browse(app, '');
  }
  let isTraining = true;
  const training = app.run('models.train', AUTO).finally(() => (isTraining = false));
  while (isTraining) await browse(app, ', while training').then(() => setTimeout(300));
  await training;
  console.log(`${(await app.call('library.overview')).documents} documents; milliseconds`);
} finally {
  await app.close();
  rmSync(scratch, { recursive: true });
  const quantile = (times, share) =>
    Math.round(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]);
  const summarise = (times) => ({
    runs: times.length,
    median: quantile(times, 0.5),
    '95%': quantile(times, 0.95),
    worst: quantile(times, 1),
  });
  console.table(Object.fromEntries(Object.entries(samples).map(([what, times]) => [what, summarise(times)])));
}
