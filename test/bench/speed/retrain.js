// Training again in a library, through the service's handlers, against `guilei train` on the same folder.
import { EventEmitter, on } from 'node:events';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { largeAmong } from './corpus.js';
import { loadEngine } from './load-engine.js';

const CORRECTIONS = 20;
const AUTO = { method: 'auto', options: {} };

async function retrainSeconds(source, dataFolder) {
  const { createService, fromReply } = await loadEngine();
  const events = new EventEmitter();
  const places = { dataFolder, libraryPath: join(dataFolder, 'library.guileidb') };
  const service = createService(places, ({ type, job }) => events.emit(type, job));
  const call = async (name, input) => fromReply(await service.call(name, input));
  async function run(name, input) {
    const reports = on(events, 'job');
    const { id } = await call(name, input);
    for await (const [job] of reports) {
      if (job.id !== id || job.state === 'waiting' || job.state === 'running') continue;
      if (job.state === 'done') return;
      throw new Error(`${name}: ${JSON.stringify(job)}`);
    }
  }
  try {
    await run('library.add', { path: source });
    await run('models.train', AUTO);
    while ((await call('jobs.list')).length || (await call('library.overview')).unindexed)
      await setTimeout(200);
    const { rows } = await call('documents.list', {
      query: { in: 'library' },
      offset: 0,
      limit: CORRECTIONS,
    });
    const { classes } = await call('library.overview');
    for (const { id, label } of rows)
      await call('documents.label', { ids: [id], name: classes.find(({ name }) => name !== label).name });
    const startedAt = performance.now();
    await run('models.train', AUTO);
    return (performance.now() - startedAt) / 1000;
  } finally {
    await service.close();
  }
}

export async function* retrain(corpora, runner) {
  for (const { name, train } of largeAmong(corpora)) {
    yield {
      what: `retrain ${name}, s`,
      ours: await retrainSeconds(train, join(runner.scratch, `${name}-library`)),
      against: 'guilei train',
      theirs: runner.train(train).seconds,
      target: 1.5,
    };
  }
}
