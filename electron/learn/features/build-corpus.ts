import { GuileiError } from '../../../shared/errors';
import { fingerprintOf, NO_LABEL, type Corpus } from './corpus';
import { numberRows, type Span } from './rows';
import { schemeOf, type Weighting } from './schemes';
import { BINS, sketch } from './sketch';
import type { TermCounts } from './terms';
import { TERMS } from '../tuning';

/** Features × classes; the rarest terms are dropped to keep a model's weights within 400 MB, and its terms to 10 million. */
const MAX_WEIGHTS = 100_000_000;

interface Source extends Span {
  origin: number;
  fingerprint: number;
}

/**
 * Among long documents, large classes lose nothing without their rare terms, and those are most of the vocabulary. A small
 * class may be known by nothing else.
 */
function minDocumentsFor(labels: Uint16Array, classCount: number): number {
  if (classCount < 2) return 2;
  const sizes = new Uint32Array(classCount);
  for (const label of labels) if (label < classCount) sizes[label]!++;
  const meanSize = sizes.reduce((sum, size) => sum + size) / classCount;
  return Math.max(2, Math.floor(Math.min(5, meanSize / 50, Math.min(...sizes) / 3)));
}

const spansOf = (batch: TermCounts): Span[] =>
  Array.from(batch.lengths, (_, d) => ({ batch, start: batch.offsets[d]!, end: batch.offsets[d + 1]! }));

interface Extras {
  /** Like `labels`, if any document has several. */
  labelSets?: number[][];
  /** A document for each class. */
  classNames?: TermCounts;
  /** The documents from here on will only be tested on, and may have labels from `classCount` up. */
  testStart?: number;
}

/** `labels` has one entry for every document of every batch, in order. */
export function buildCorpus(
  batches: TermCounts[],
  labels: Uint16Array,
  classCount: number,
  weighting: Weighting,
  { labelSets, classNames, testStart }: Extras = {},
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
  const setKey = ({ origin }: Source): string => labelSets?.[origin]!.join() ?? '';
  sources.sort(
    (a, b) =>
      a.fingerprint - b.fingerprint ||
      labels[a.origin]! - labels[b.origin]! ||
      Number(setKey(a) > setKey(b)) - Number(setKey(a) < setKey(b)),
  );

  const isLong = characters > TERMS.longDocument * sources.length && sources.length >= 100;
  // A scheme that selects its own few terms needs all of them to choose from.
  const { features: selected } = schemeOf(weighting).options;
  const minDocuments = !selected && isLong ? minDocumentsFor(labels.subarray(0, testStart), classCount) : 1;
  const affordable = Math.floor(MAX_WEIGHTS / Math.max(classCount, 10));
  const maxTerms = selected && selected <= affordable ? Infinity : affordable;
  const names = classNames ? spansOf(classNames) : [];
  const { keys, offsets, indices, counts } = numberRows([...sources, ...names], minDocuments, maxTerms);
  if (!offsets[sources.length || names.length]) throw new GuileiError('no-terms');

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
    labelSets: labelSets && sources.map((source) => labelSets[source.origin]!),
    classCount,
    fingerprints: Float64Array.from(sources, (source) => source.fingerprint),
    sketches,
    sizes: Uint32Array.from(sources, ({ start, end }) => end - start),
    origins: Uint32Array.from(sources, (source) => source.origin),
    minDocuments,
  };
}
