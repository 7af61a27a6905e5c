// Near copies, by one-permutation MinHash (Li, Owen and Zhang, 2012): a document's terms are dealt into bins, and each
// bin keeps its least hash. Two documents agree in a bin about as often as their sets of terms overlap.
import type { Corpus } from './corpus';

export const BINS = 64;
const EMPTY = 0;
/** Only documents that agree in a whole band of bins are compared; at an overlap of 0.8, all but 1 in 4,000 pairs do. */
const BAND = 4;
const MIN_OVERLAP = 0.7;
/** So many distinct texts, making up a quarter of a class, are a form that was filled in and not copies. */
const FORM_SIZE = 8;

export function sketch(keys: Uint32Array): Uint16Array {
  const least = new Uint32Array(BINS).fill(2 ** 32 - 1);
  for (let i = 0; i < keys.length; i++) {
    const hash = Math.imul(keys[i]!, 0x9e3779b1) >>> 0;
    if (hash < least[keys[i]! % BINS]!) least[keys[i]! % BINS] = hash;
  }
  return Uint16Array.from(least, (hash) => (hash === 2 ** 32 - 1 ? EMPTY : ((hash >>> 6) % 0xffff) + 1));
}

function overlap(sketches: Uint16Array, a: number, b: number): number {
  let [same, used] = [0, 0];
  for (let bin = 0; bin < BINS; bin++) {
    const [mine, theirs] = [sketches[a * BINS + bin], sketches[b * BINS + bin]];
    if (mine === EMPTY && theirs === EMPTY) continue;
    used++;
    if (mine === theirs) same++;
  }
  return used ? same / used : 1;
}

/** For each of the rows, a number that it shares with its copies and near copies among them. */
export function groupCopies(
  { sketches, fingerprints, labels, classCount }: Corpus,
  rows: Uint32Array,
): Float64Array {
  const parents = new Uint32Array(labels.length).map((_, row) => row);
  const rootOf = (row: number): number => {
    while (parents[row] !== row) row = parents[row] = parents[parents[row]!]!;
    return row;
  };
  for (let band = 0; band < BINS; band += BAND) {
    const lastWith = new Map<number, number>();
    for (const row of rows) {
      let hash = 0;
      for (let bin = band; bin < band + BAND; bin++)
        hash = (Math.imul(hash, 0x01000193) + sketches[row * BINS + bin]!) >> 1;
      const other = lastWith.get(hash);
      lastWith.set(hash, row);
      if (other !== undefined && overlap(sketches, row, other) >= MIN_OVERLAP)
        parents[rootOf(row)] = rootOf(other);
    }
  }

  // New documents of a form will be that form too, and a fold that took them all would teach nothing.
  const classSizes = new Uint32Array(classCount);
  const texts = new Map<number, Set<number>>();
  for (const row of rows) {
    classSizes[labels[row]!]!++;
    texts.set(rootOf(row), (texts.get(rootOf(row)) ?? new Set<number>()).add(fingerprints[row]!));
  }
  const groups = new Float64Array(labels.length);
  for (const row of rows) {
    const root = rootOf(row);
    const isForm = texts.get(root)!.size >= Math.max(FORM_SIZE, classSizes[labels[root]!]! / 4);
    groups[row] = fingerprints[isForm ? row : root]!;
  }
  return groups;
}
