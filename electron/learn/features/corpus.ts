import { GuileiError } from '../../../shared/errors';
import { BINS, sketch } from '../validation/copies';
import { mix } from '../math/random';
import { numberRows, type Span } from './rows';
import type { Weighting } from '../recipe';
import type { TermCounts } from './terms';

/**
 * Counted documents over one vocabulary, in memory that threads share. Rows are ordered by content, so
 * nothing that is learned depends on file names or on the order of a directory.
 */
export interface Corpus {
  /** The vocabulary by falling document frequency, which keeps the busiest weights together in the cache. */
  keys: Uint32Array;
  offsets: Uint32Array;
  indices: Uint32Array;
  counts: Uint16Array;
  labels: Uint16Array;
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
}

/** The label of a document that is to be left out. */
export const NO_LABEL = 0xffff;

/** Above this mean length in characters, terms seen in one document cost much and add nothing. */
const LONG_DOCUMENT = 500;
/** Features × classes; the rarest terms are dropped to keep a model's weights within 400 MB, and its terms to 10 million. */
const MAX_WEIGHTS = 100_000_000;

interface Source extends Span {
  origin: number;
  fingerprint: number;
}

/**
 * `labels` has one entry for every document of every batch, in order. Documents that will only be tested on may
 * have labels from `classCount` up.
 */
export function buildCorpus(
  batches: TermCounts[],
  labels: Uint16Array,
  classCount: number,
  weighting: Weighting,
): Corpus {
  const sources: Source[] = [];
  let origin = 0;
  let characters = 0;
  for (const batch of batches) {
    for (let d = 0; d < batch.lengths.length; d++, origin++) {
      if (labels[origin] === NO_LABEL) continue;
      const start = batch.offsets[d]!;
      const end = batch.offsets[d + 1]!;
      sources.push({ batch, start, end, origin, fingerprint: fingerprintOf(batch, d) });
      characters += batch.lengths[d]!;
    }
  }
  sources.sort((a, b) => a.fingerprint - b.fingerprint || labels[a.origin]! - labels[b.origin]!);

  const isLong = characters > LONG_DOCUMENT * sources.length && sources.length >= 100;
  const minDocuments = weighting.kind === 'entropy' && isLong ? 2 : 1;
  // The papers' methods choose their own few terms, and need all to choose from.
  const affordable = Math.floor(MAX_WEIGHTS / Math.max(classCount, 10));
  const maxTerms = weighting.kind === 'tfidf' && weighting.features <= affordable ? Infinity : affordable;
  const { keys, offsets, indices, counts } = numberRows(sources, minDocuments, maxTerms);
  if (!keys.length) throw new GuileiError('no-terms');

  const sketches = new Uint16Array(new SharedArrayBuffer(2 * BINS * sources.length));
  sources.forEach(({ batch, start, end }, row) =>
    sketches.set(sketch(batch.keys.subarray(start, end)), row * BINS),
  );
  return {
    keys,
    offsets,
    indices,
    counts,
    labels: Uint16Array.from(sources, (source) => labels[source.origin]!),
    classCount,
    fingerprints: Float64Array.from(sources, (source) => source.fingerprint),
    sketches,
    sizes: Uint32Array.from(sources, ({ start, end }) => end - start),
    origins: Uint32Array.from(sources, (source) => source.origin),
    minDocuments,
  };
}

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
