import type { Corpus } from './corpus';
import { rowsByClass, type Examples } from '../math/matrix';

/** For each term, how many of the rows hold it. */
export function documentFrequencies({ keys, offsets, indices }: Corpus, rows: Uint32Array): Uint32Array {
  const out = new Uint32Array(keys.length);
  for (const row of rows) {
    for (let i = offsets[row]!, end = offsets[row + 1]!; i < end; i++) out[indices[i]!]!++;
  }
  return out;
}

/** One class's document frequencies, for the terms that it holds. The next class reuses the arrays. */
export interface ClassFrequencies {
  size: number;
  terms: Uint32Array;
  /** Indexed by term. */
  frequencies: Uint32Array;
}

/** Visits each class that has examples, in time that grows with its documents and not with the vocabulary. */
export function forEachClass(
  corpus: Corpus,
  examples: Examples,
  visit: (inClass: ClassFrequencies) => void,
): void {
  const frequencies = new Uint32Array(corpus.keys.length);
  const met = new Uint32Array(corpus.keys.length + 1);
  for (const members of rowsByClass(examples)) {
    let count = 0;
    for (const row of members) count = countRow(corpus, row, frequencies, met, count);
    if (members.length) visit({ size: members.length, terms: met.subarray(0, count), frequencies });
    for (let i = 0; i < count; i++) frequencies[met[i]!] = 0;
  }
}

/** Adds to `met`, which has `count` terms, those that are new; and returns how many it then has. */
function countRow(
  { offsets, indices }: Corpus,
  row: number,
  frequencies: Uint32Array,
  met: Uint32Array,
  count: number,
): number {
  for (let i = offsets[row]!, end = offsets[row + 1]!; i < end; i++) {
    met[count] = indices[i]!;
    // 1 for a frequency of 0, without a branch, which would often be guessed wrong.
    count += (frequencies[indices[i]!]!++ - 1) >>> 31;
  }
  return count;
}
