import type { Corpus } from './corpus';
import { rowsByClass, type Examples } from './matrix';

/** For each term, how many of the rows hold it. */
export function documentFrequencies(
  { keys, offsets, indices }: Corpus,
  rows: Iterable<number>,
  out = new Uint32Array(keys.length),
): Uint32Array {
  for (const row of rows) {
    for (let i = offsets[row]!, end = offsets[row + 1]!; i < end; i++) out[indices[i]!]!++;
  }
  return out;
}

/** Visits each class that has examples with its document frequencies, in an array that the next visit reuses. */
export function forEachClass(
  corpus: Corpus,
  examples: Examples,
  visit: (frequencies: Uint32Array, classSize: number) => void,
): void {
  const frequencies = new Uint32Array(corpus.keys.length);
  for (const members of rowsByClass(examples)) {
    if (members.length) visit(documentFrequencies(corpus, members, frequencies.fill(0)), members.length);
  }
}
