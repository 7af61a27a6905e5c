// Near copies, by one-permutation MinHash (Li, Owen and Zhang, 2012): a document's terms are dealt into bins, and each
// bin keeps its least hash. Two documents agree in a bin about as often as their sets of terms overlap.
import { FOLDS } from '../tuning';

export const BINS = 64;
const EMPTY = 0;

/** Hashes have 26 bits, so this is above them all. */
const NO_HASH = 2 ** 26;
const least = new Int32Array(BINS);

export function sketch(keys: Uint32Array): Uint16Array {
  least.fill(NO_HASH);
  for (let i = 0; i < keys.length; i++) {
    const bin = keys[i]! & (BINS - 1);
    const excess = (Math.imul(keys[i]!, 0x9e3779b1) >>> 6) - least[bin]!;
    // Adds it only if it is negative, without a branch, which would often be guessed wrong.
    least[bin]! += excess & (excess >> 31);
  }
  const bins = new Uint16Array(BINS);
  for (let bin = 0; bin < BINS; bin++)
    bins[bin] = least[bin] === NO_HASH ? EMPTY : (least[bin]! % 0xffff) + 1;
  return bins;
}

/** `sketches` is laid out [row][bin]. */
export function isNearCopy(sketches: Uint16Array, a: number, b: number): boolean {
  let same = 0;
  let different = 0;
  for (let bin = 0; bin < BINS && different <= (1 - FOLDS.copyOverlap) * BINS; bin++) {
    const mine = sketches[a * BINS + bin];
    if (mine !== sketches[b * BINS + bin]) different++;
    else if (mine !== EMPTY) same++;
  }
  return !different || same / (same + different) >= FOLDS.copyOverlap;
}
