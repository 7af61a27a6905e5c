import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { AUTO } from '../app.js';
import { copySome } from './files.js';

/** Moves the sure ones of a corpus's test part, by a model of 1,500 examples. */
export async function filing(app, { corpus, scratch }) {
  const [sorted, inbox, into] = ['sorted', 'inbox', 'filed'].map((name) => join(scratch, name));
  copySome(join(corpus, 'train'), sorted, 1500);
  cpSync(join(corpus, 'test'), inbox, { recursive: true });
  await app.run('library.add', { path: sorted });
  await app.run('models.train', AUTO);
  await app.time('read and classify', () => app.run('batches.classify', { path: inbox }));
  await app.time('index, and find fields', async () => {
    await app.idle();
    // Older versions have no fields, and refuse the call.
    const totals = () =>
      app.call('fields.totals', { query: { in: 'library', type: 'none' } }).catch(() => ({}));
    while ((await totals()).isPartial) await setTimeout(200);
  });
  const { planId, steps } = await app.time('preview', () => app.call('filings.plan', { batchId: 2, into }));
  await app.time(`move ${steps.length} files`, () => app.run('filings.apply', { planId, move: true }));
  await app.time('read the new target', () => app.idle());
  await app.time('undo', () => app.run('filings.undo', { filingId: 1 }));
}
