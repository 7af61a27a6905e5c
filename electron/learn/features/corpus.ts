import { mix } from '../math/random';
import type { TermCounts } from './terms';
import { range } from '../math/matrix';
import { sum } from '../math/statistics';
import { BINS } from './sketch';

/**
 * Counted documents over one vocabulary, in memory that threads share. Rows are ordered by content, so
 * nothing that is learned depends on file names or on the order of a directory.
 */
export interface Corpus {
  /** The vocabulary by falling document frequency, which keeps the busiest weights together in the cache. */
  keys: Uint32Array;
  /** After the documents' rows there may be some for the classes' descriptions and names; the arrays by row below do not cover those. */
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
  boilerplate?: Boilerplate;
}

/** The keys of the terms in a corpus's boilerplate. */
export interface Boilerplate {
  /** Terms that occur nowhere else, and so show that a document holds it. */
  marks: Uint32Array;
  /** All terms that the documents that hold a piece of it have in common, marks included. */
  terms: Uint32Array;
  /** The same of filled-in forms, with the marks of their titles. */
  forms?: { marks: Uint32Array; terms: Uint32Array; titles: Uint32Array };
}

/** The corpus with only some of its documents. The vocabulary and any rows of class names stay. */
export function selectRows(corpus: Corpus, isKept: (row: number) => boolean): Corpus {
  const { offsets, labels, labelSets, sketches } = corpus;
  const rows = range(offsets.length - 1).filter((row) => row >= labels.length || isKept(row));
  if (rows.length === offsets.length - 1) return corpus;
  const documents = rows.filter((row) => row < labels.length);
  function join<T extends Uint16Array | Uint32Array | Float64Array>(
    values: T,
    some: Uint32Array,
    startOf = (row: number) => row,
  ): T {
    const joined = values.slice(0, sum(some.map((row) => startOf(row + 1) - startOf(row)))) as T;
    let at = 0;
    for (const row of some) {
      joined.set(values.subarray(startOf(row), startOf(row + 1)), at);
      at += startOf(row + 1) - startOf(row);
    }
    return joined;
  }
  const ends = new Uint32Array(rows.length + 1);
  rows.forEach((row, i) => (ends[i + 1] = ends[i]! + offsets[row + 1]! - offsets[row]!));
  return {
    ...corpus,
    offsets: ends,
    indices: join(corpus.indices, rows, (row) => offsets[row]!),
    counts: join(corpus.counts, rows, (row) => offsets[row]!),
    labels: join(labels, documents),
    labelSets: labelSets && Array.from(documents, (row) => labelSets[row]!),
    fingerprints: join(corpus.fingerprints, documents),
    sketches: join(sketches, documents, (row) => row * BINS),
    sizes: join(corpus.sizes, documents),
    origins: join(corpus.origins, documents),
  };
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
