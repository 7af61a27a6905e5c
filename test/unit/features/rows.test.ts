import { expect, it, vi } from 'vitest';
import { buildCorpus } from '../../../electron/learn/features/build-corpus';
import { bestOf } from '../../../electron/learn/math/matrix';
import { Numbering } from '../../../electron/learn/features/numbering';
import { range } from '../../../electron/learn/math/matrix';
import { mix } from '../../../electron/learn/math/random';
import { numberRows } from '../../../electron/learn/features/rows';
import { makeRecipe } from '../../../electron/learn/recipe';
import { defaultThreads, fittingThreads, maxEntries } from '../../../electron/service/workers/capacity';
import { CountBuffer } from '../../../electron/service/documents/count-buffer';
import { batchOf } from '../../support/matrices';

function rowsOf(documents, minDocuments, maxTerms = Infinity) {
  const batch = batchOf(documents);
  const spans = documents.map((_, d) => ({ batch, start: batch.offsets[d], end: batch.offsets[d + 1] }));
  const { keys, offsets, indices, counts } = numberRows(spans, minDocuments, maxTerms);
  const rows = documents.map((_, d) =>
    Array.from(indices.subarray(offsets[d], offsets[d + 1]), (index, i) => [
      keys[index],
      counts[offsets[d] + i],
    ]),
  );
  return { keys: [...keys], rows: rows.map((row) => Object.fromEntries(row)) };
}

const DOCUMENTS = [{ 5: 1, 7: 2 }, { 7: 3, 8: 4, 9: 5 }, {}, { 7: 6, 9: 7 }];

it('numbers terms by falling document frequency', () => {
  expect(rowsOf(DOCUMENTS, 1)).toEqual({ keys: [7, 9, 5, 8], rows: DOCUMENTS });
});

it('drops terms that are too rare, and the rarest of too many', () => {
  expect(rowsOf(DOCUMENTS, 2).rows).toEqual([{ 7: 2 }, { 7: 3, 9: 5 }, {}, { 7: 6, 9: 7 }]);
  expect(rowsOf(DOCUMENTS, 1, 1)).toEqual({ keys: [7], rows: [{ 7: 2 }, { 7: 3 }, {}, { 7: 6 }] });
});

it('keeps every term of rows that outgrow its first table and scratch', () => {
  const keys = Uint32Array.from({ length: 400_000 }, (_, i) => mix(i + 1));
  const counts = Uint16Array.from(keys, (key) => key % 1000);
  const batch = { keys, counts };
  const found = numberRows(
    [
      { batch, start: 0, end: 400_000 },
      { batch, start: 300_000, end: 400_000 },
    ],
    1,
    Infinity,
  );
  expect([...found.offsets]).toEqual([0, 400_000, 500_000]);
  expect(Buffer.from(found.keys.buffer, 0, 400_000).equals(Buffer.from(keys.buffer, 1_200_000))).toBe(true);
  expect(new Set(found.indices).size).toBe(400_000);
  expect(found.indices.every((index, i) => found.counts[i] === found.keys[index] % 1000)).toBe(true);
});

it('writes only known terms, and learns none past its limit', () => {
  const out = { indices: new Uint32Array(4), counts: new Uint16Array(4) };
  // 1 and 1 + 2²⁰ want the same slot in both tables.
  const numbering = Numbering.of(Uint32Array.of(1 + 2 ** 20, 30, 1));
  expect(numbering.writeKnown(Uint32Array.of(1, 2, 1 + 2 ** 20), Uint16Array.of(7, 8, 9), out, 1)).toBe(3);
  expect([[...out.indices], [...out.counts]]).toEqual([
    [0, 0, 2, 0],
    [0, 9, 7, 0],
  ]);
  new Numbering(2).meet(Uint32Array.of(40, 50, 60), out.indices, 0);
  expect([...out.indices]).toEqual([1, 2, 0, 0]);
});

it('ranks the best few, the earlier of equals first', () => {
  expect(bestOf(Float32Array.of(1, 5, 3, 5, 4), 3)).toEqual([1, 3, 4]);
  expect(bestOf(Float32Array.of(1, 2), 3)).toEqual([1, 0]);
});

it('piles batches in order, and refuses more than can be learned from', () => {
  const pile = new CountBuffer(7);
  pile.add(batchOf(DOCUMENTS.slice(0, 1)));
  pile.add(batchOf(DOCUMENTS.slice(1)));
  expect(pile.finish()).toEqual([batchOf(DOCUMENTS)]);
  expect(() => pile.add(batchOf([{ 1: 1 }]))).toThrow(/train on a part of them/);
});

it('takes no more threads than GUILEI_THREADS allows, and ignores what is no number', () => {
  const [usual, ...others] = ['', '1', '-3', '999', 'two'].map((allowed) => {
    vi.stubEnv('GUILEI_THREADS', allowed);
    return defaultThreads();
  });
  vi.unstubAllEnvs();
  expect(others).toEqual([1, 1, usual, usual]);
});

it('fits on fewer threads as the corpus fills the memory', () => {
  const threadsFor = (entries) => fittingThreads(8, [{ keys: { length: entries } }], 8e9);
  expect(maxEntries(8e9)).toBe(400e6);
  expect([0, 1e6, 200e6, 400e6].map(threadsFor)).toEqual([8, 8, 3, 1]);
});

it.each([
  [[60, 60], 2],
  [[150, 150], 3],
  [[400, 400], 5],
  [[800, 6], 2],
  [[300], 2],
])('among long documents in classes of %j, keeps the terms of %i or more', (sizes, minDocuments) => {
  const labels = Uint16Array.from(sizes.flatMap((size, k) => new Array(size).fill(k)));
  const batch = {
    offsets: range(labels.length + 1),
    keys: new Uint32Array(labels.length).fill(7),
    counts: new Uint16Array(labels.length).fill(1),
    lengths: new Uint32Array(labels.length).fill(1000),
  };
  const corpus = buildCorpus([batch], labels, sizes.length, makeRecipe('auto').weighting);
  expect(corpus.minDocuments).toBe(minDocuments);
});
