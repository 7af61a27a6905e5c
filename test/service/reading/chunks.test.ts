import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { makeRecipe } from '../../../electron/learn/recipe';
import { countAll } from '../../../electron/service/documents/counting';
import { entrySet } from '../../../electron/service/documents/document-set';
import {
  keepLearners,
  resumeLearners,
  startLearners,
  withLearning,
} from '../../../electron/service/workers/learning-pool';
import { Pool } from '../../../electron/service/workers/pool';
import { inChunks } from '../../../electron/service/workers/chunks';
import { DocumentPool } from '../../../electron/service/workers/document-pool';
import { folderOf } from '../../support/files';
import { doc } from '../../support/formats';

const progressOf = ({ signal }) => ({ signal, report() {} });

it('cancels without waiting for the batch under way', async () => {
  const controller = new AbortController();
  const endless = () => new Promise(() => {});
  const next = inChunks(
    { threads: 1 },
    [{ path: 'a.txt' }],
    'reading',
    progressOf(controller),
    endless,
  ).next();
  controller.abort(new Error('cancelled'));
  await expect(next).rejects.toThrow('cancelled');
});

it('words memory that cannot be had as too much text', async () => {
  const work = async () => new ArrayBuffer(2 ** 52);
  await expect(withLearning(startLearners(1), progressOf(new AbortController()), work)).rejects.toThrow(
    /train on a part of them/,
  );
});

it('resumes the learners that were kept, but not those that failed', async () => {
  const learn = (pool, work) => withLearning(pool, progressOf(new AbortController()), work, keepLearners);
  const first = resumeLearners(1);
  await learn(first, async () => {});
  expect(resumeLearners(1)).toBe(first);
  await expect(learn(first, () => Promise.reject(new Error('failed')))).rejects.toThrow('failed');
  const second = resumeLearners(1);
  onTestFinished(() => second.kill());
  expect(second).not.toBe(first);
});

it('encodes the files that were counted without reading them again', async () => {
  const folder = folderOf({ 'plain.txt': 'plain words', 'minutes.doc': doc('parsed words') });
  const [pool, progress] = [new DocumentPool(1), progressOf(new AbortController())];
  onTestFinished(() => pool.close());
  const encode = vi.fn(async () => {});
  pool.pack = { encoder: { encode } };
  const entries = ['plain.txt', 'minutes.doc'].map((name) => ({ path: join(folder, name) }));
  const set = entrySet(pool, entries);
  await countAll([set.subset(entries.slice(1))], [makeRecipe('auto').terms], progress);
  rmSync(entries[1].path);
  await set.meanings(progress);
  expect(encode.mock.calls[0][0]).toEqual(['plain words', 'parsed words']);
});

it.each([
  ['minutes.doc', 1],
  ['misnamed.txt', 2],
])('reads a batch that holds %s in %i tries', async (name, tries) => {
  const folder = folderOf({ 'plain.txt': 'plain', [name]: doc('word') });
  const pool = new DocumentPool(1);
  const run = vi.spyOn(Pool.prototype, 'run');
  onTestFinished(() => (run.mockRestore(), pool.close()));
  const entries = ['plain.txt', name].map((file) => ({ path: join(folder, file) }));
  const contents = await pool.read(entries, new AbortController().signal);
  expect(contents.map(({ text }) => text)).toEqual(['plain', 'word']);
  expect(run).toHaveBeenCalledTimes(tries);
});
