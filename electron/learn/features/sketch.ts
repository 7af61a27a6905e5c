// Near copies, by one-permutation MinHash (Li, Owen and Zhang, 2012): a document's terms are dealt into bins, and each
// bin keeps its least hash. Two documents agree in a bin about as often as their sets of terms overlap.

export const BINS = 64;
const EMPTY = 0;
const MIN_OVERLAP = 0.7;

const least = new Uint32Array(BINS);

export function sketch(keys: Uint32Array): Uint16Array {
  least.fill(2 ** 32 - 1);
  for (let i = 0; i < keys.length; i++) {
    const hash = Math.imul(keys[i]!, 0x9e3779b1) >>> 0;
    const bin = keys[i]! & (BINS - 1);
    if (hash < least[bin]!) least[bin] = hash;
  }
  const bins = new Uint16Array(BINS);
  for (let bin = 0; bin < BINS; bin++)
    bins[bin] = least[bin] === 2 ** 32 - 1 ? EMPTY : ((least[bin]! >>> 6) % 0xffff) + 1;
  return bins;
}

/** `sketches` is laid out [row][bin]. */
export function isNearCopy(sketches: Uint16Array, a: number, b: number): boolean {
  let same = 0;
  let different = 0;
  for (let bin = 0; bin < BINS && different <= (1 - MIN_OVERLAP) * BINS; bin++) {
    const mine = sketches[a * BINS + bin];
    if (mine !== sketches[b * BINS + bin]) different++;
    else if (mine !== EMPTY) same++;
  }
  return !different || same / (same + different) >= MIN_OVERLAP;
}
