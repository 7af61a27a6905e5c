import { mix } from '../math/random';
import type { TermCounts } from './terms';

/**
 * Counted documents over one vocabulary, in memory that threads share. Rows are ordered by content, so
 * nothing that is learned depends on file names or on the order of a directory.
 */
export interface Corpus {
  /** The vocabulary by falling document frequency, which keeps the busiest weights together in the cache. */
  keys: Uint32Array;
  /** After the documents' rows there may be one for each class's name; the arrays by row below do not cover those. */
  offsets: Uint32Array;
  indices: Uint32Array;
  counts: Uint16Array;
  labels: Uint16Array;
  /** Only where some row has several classes: all of each row's. Its rarest is first, and is the one in `labels`. */
  labelSets?: number[][];
  classCount: number;
  /** Equal for copies: documents with the same terms. */
  fingerprints: Float64Array;
  /** For finding near copies, [row][bin]. */
  sketches: Uint16Array;
  /** Each row's distinct terms, in the vocabulary or not. */
  sizes: Uint32Array;
  /** Where each row stood among the documents given. */
  origins: Uint32Array;
  /** A term must occur in this many training documents to be a feature. */
  minDocuments: number;
  /** Text that many rows share word for word, once it has been looked for and if there is any. */
  passages?: Passages;
}

/** The keys of the terms in all of a corpus's passages. */
export interface Passages {
  /** Terms that occur nowhere but in a passage, and so show that a document holds it. */
  marks: Uint32Array;
  /** All terms that the holders of a passage have in common, marks included. */
  terms: Uint32Array;
}

/** The label of a document that is to be left out. */
export const NO_LABEL = 0xffff;

/** 53 bits from two running hashes of the terms and their counts. */
export function fingerprintOf({ offsets, keys, counts }: TermCounts, d: number): number {
  let low = 0;
  let high = 0;
  for (let i = offsets[d]!, end = offsets[d + 1]!; i < end; i++) {
    low = (Math.imul(low, 0x01000193) + keys[i]! + counts[i]!) | 0;
    high = (high + Math.imul(keys[i]! ^ (low >>> 7), 0x2c1b3c6d)) | 0;
  }
  return (mix(high) >>> 11) * 2 ** 32 + mix(low);
}
