// Training again in a library, against `guilei train` on the same folder.
import { join } from 'node:path';
import { AUTO, milliseconds, openApp } from '../app.js';
import { largeAmong } from './corpus.js';

const CORRECTIONS = 20;

async function retrainSeconds(source, home) {
  const app = await openApp(home);
  try {
    await app.run('library.add', { path: source });
    await app.run('models.train', AUTO);
    await app.idle();
    const { classes } = await app.call('library.overview');
    for (const { id, label } of (await app.list({ in: 'library' }, 0, CORRECTIONS)).rows)
      await app.call('documents.label', { ids: [id], name: classes.find(({ name }) => name !== label).name });
    return (await milliseconds(() => app.run('models.train', AUTO))) / 1000;
  } finally {
    await app.close();
  }
}

export async function* retrain(corpora, runner) {
  for (const { name, train } of largeAmong(corpora)) {
    yield {
      what: `retrain ${name}, s`,
      ours: await retrainSeconds(train, join(runner.scratch, `${name}-library`)),
      against: 'guilei train',
      theirs: runner.train(train).seconds,
      target: 3,
    };
  }
}
