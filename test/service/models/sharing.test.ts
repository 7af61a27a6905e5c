import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BLOCKS } from '../../../electron/learn/features/blocks';
import type { Model } from '../../../electron/learn/model';
import { readModel } from '../../../electron/store/files/model-file';
import { createCounter } from '../../../electron/text/count';
import { createTermFinder } from '../../../electron/text/tally';
import { guilei } from '../../support/cli';
import { CONTRACT, fileOf, folderOf, sortedFiles, unsortedFiles } from '../../support/files';
import { DISMISSED, personnelFiles, SECRET } from '../../support/personnel';
import { AUTO, openService, trained, withSorted } from '../../support/service';

const NOTES = personnelFiles();
const [FIRST] = Object.values(NOTES);
const COPIED = { ...NOTES, [`辞退/${DISMISSED[0]}副本.txt`]: FIRST, [`辞退/${DISMISSED[0]}留存.txt`]: FIRST };
const DRAFTED = { ...COPIED, '辞退/稿一.txt': `${FIRST}已阅`, '辞退/稿二.txt': `${FIRST}同意` };

const HAN = Array.from({ length: 0x5200 }, (_, i) => String.fromCharCode(0x4e00 + i));

/** Every run of up to `length` characters that the keys spell, found with no knowledge of the documents. */
function readBack(keys: Uint32Array, length: number): Set<string> {
  const known = new Set(keys);
  let found = 0;
  const finder = createTermFinder((key) => (found += Number(known.has(key))));
  const knownTerms = (text: string): number => {
    found = 0;
    finder.read(text);
    finder.addNgrams(BLOCKS.singles, BLOCKS.pairs);
    return found;
  };
  const characters = HAN.filter(knownTerms);
  const next = new Map(characters.map((a) => [a, characters.filter((b) => knownTerms(a + b) === 3)]));
  const runs = new Set(characters);
  for (const run of runs) if (run.length < length) for (const b of next.get(run.at(-1))) runs.add(run + b);
  return runs;
}

function secretsIn({ keys }: Model['vocabulary']): string[] {
  const runs = readBack(keys, SECRET.length);
  return [SECRET, ...DISMISSED].filter((secret) => runs.has(secret));
}

/** Checks every part of a model that comes from the texts. */
function expectNothingGivenAway(model: Model, texts: string[]): void {
  const counter = createCounter(model.recipe.terms);
  for (const text of new Set(texts)) counter.add(text);
  const holders = new Map<number, number>();
  for (const key of counter.finish().keys) holders.set(key, (holders.get(key) ?? 0) + 1);
  const { vocabulary, boilerplate, heldOut, sources, otherFingerprints = [] } = model;
  const keys = [...vocabulary.keys, ...(boilerplate?.terms ?? []), ...(boilerplate?.marks ?? [])];
  expect(keys.length).toBeGreaterThan(10);
  expect(keys.filter((key) => !(holders.get(key) >= 3))).toEqual([]);
  expect(vocabulary.keys).toEqual(vocabulary.keys.toSorted());
  const hashes = [
    ...heldOut.fingerprints,
    ...otherFingerprints,
    ...sources.flatMap(({ heldOutBefore }) => [...heldOutBefore.fingerprints]),
  ];
  expect([hashes.filter(Boolean), model.pile, model.documentNames]).toEqual([[], undefined, []]);
}

const newPath = (): string => join(folderOf(), 'm.guilei');

function train(files: Record<string, string>, ...options: string[]) {
  const path = newPath();
  return { path, ...guilei('train', folderOf(files), '--out', path, '--threads', '1', ...options) };
}

async function exported(app: ReturnType<typeof openService>) {
  const path = newPath();
  const sharing = await app.call('models.export', { modelId: (await app.overview()).models[0].id, path });
  return { path, sharing, model: await readModel(path) };
}

async function withImported(path: string) {
  const app = openService();
  await app.call('models.import', { path });
  return app;
}

describe('train --for-sharing', () => {
  it('ends the read-back of sentences and names, which the full model allows, and says the cost', async () => {
    const plain = train(NOTES, '--json');
    const full = await readModel(plain.path);
    expect(secretsIn(full.vocabulary)).toEqual([SECRET, ...DISMISSED]);
    expect(secretsIn(full.sources[0].fitted.vocabulary)).toEqual(DISMISSED);

    const { path, json } = train(NOTES, '--for-sharing', '--json');
    const shared = await readModel(path);
    expect([secretsIn(shared.vocabulary), secretsIn(shared.sources[0].fitted.vocabulary)]).toEqual([[], []]);
    expectNothingGivenAway(shared, Object.values(NOTES));
    expect(json.sharing).toEqual({
      full: { terms: full.vocabulary.keys.length, heldOut: plain.json.heldOut },
      shared: { terms: shared.vocabulary.keys.length, heldOut: json.heldOut },
    });
    expect(json.heldOut.accuracy).toBeGreaterThan(0.9);
  });

  it('counts copies and drafts as one document, and keeps only the listed words that are common', async () => {
    const lists = [
      '--user-words',
      fileOf('u.txt', `${DISMISSED[0]}\n劳动合同`),
      '--stop-words',
      fileOf('s.txt', `${DISMISSED[1]}\n公司`),
    ];
    const { path, stdout } = train(DRAFTED, '--for-sharing', ...lists);
    const shared = await readModel(path);
    expect([secretsIn(shared.vocabulary), secretsIn(shared.sources[0].fitted.vocabulary)]).toEqual([[], []]);
    expect(shared.recipe.terms).toMatchObject({ userWords: ['劳动合同'], stopWords: ['公司'] });
    expect(stdout).toMatch(/share of right answers from [\d.]+% to [\d.]+%/);
  });

  it('learns from a pile, and says so', () => {
    const { json, stderr } = train(
      sortedFiles(0, 4),
      '--for-sharing',
      '--json',
      '--unsorted',
      folderOf(sortedFiles(4, 24)),
    );
    expect([json.unsorted, stderr]).toEqual([120, expect.not.stringContaining('not used')]);
  });

  it('refuses KNN, and documents that have nothing in common, with the reason', () => {
    const knn = train(NOTES, '--for-sharing', '--method', 'knn');
    expect([knn.status, knn.stderr, existsSync(knn.path)]).toEqual([
      1,
      expect.stringMatching(/KNN model holds/),
      false,
    ]);
    expect(train({ 'a/1.txt': CONTRACT, 'b/2.txt': FIRST }, '--for-sharing').stderr).toMatch(
      /three different/,
    );
  });
});

describe('Export', () => {
  it('learns the model again from its own examples, after the library has moved on', async () => {
    const app = await trained(DRAFTED);
    await app.run('library.add', { path: folderOf({ '合同/1.txt': CONTRACT }) });
    await app.call('classes.move', { from: ['晋升'], to: ['提拔'] });
    const { model, sharing, path } = await exported(app);
    expect([secretsIn(model.vocabulary), model.classes.toSorted()]).toEqual([[], ['提拔', '辞退']]);
    expect(sharing.shared.heldOut.documents).toBe(44);

    const again = await exported(await withImported(path));
    expect(again.model).toEqual(model);
  });

  it('refuses a model whose documents are elsewhere, since it cannot tell their rare terms', async () => {
    await expect(exported(await withImported(train(COPIED).path))).rejects.toThrow(/Without the documents/);
  });

  it('gives no pile away', async () => {
    const examples = sortedFiles(0, 4);
    const pile = {
      ...sortedFiles(4, 24),
      ...unsortedFiles(),
      'a.txt': FIRST,
      'b.txt': FIRST,
      'c.txt': FIRST,
    };
    const app = await withSorted(examples);
    await app.run('models.train', AUTO);
    await app.run('batches.classify', { path: folderOf(pile) });
    await app.run('models.train', AUTO);
    const stored = await Promise.all(app.modelFiles().map(readModel));
    expect(stored.some((model) => model.pile)).toBe(true);
    expectNothingGivenAway((await exported(app)).model, Object.values({ ...examples, ...pile }));
  });

  it('takes a model of format 2 with its documents, and refuses it without', async () => {
    const folder = folderOf();
    cpSync('test/fixtures/format-3', folder, { recursive: true });
    const app = openService(folder);
    const { sharing } = await exported(app);
    expect(sharing.shared.terms).toBeLessThan(sharing.full.terms / 2);
    await expect(exported(await withImported(app.modelFiles()[0]))).rejects.toThrow(/Without the documents/);
  });

  it('writes a KNN model whole', async () => {
    const app = await withSorted(NOTES);
    await app.run('models.train', { method: 'knn', options: {} });
    const { sharing, model } = await exported(app);
    expect([sharing, model.documentNames.length]).toEqual([null, 40]);
  });
});
