// From documents' term keys to rows of term numbers over one vocabulary.
import type { Corpus } from './corpus';
import { Numbering, type Rows } from './numbering';
import type { TermCounts } from './terms';

/** One document's terms in a batch. */
export interface Span {
  batch: TermCounts;
  start: number;
  end: number;
}

/** New terms are ignored after this many. Rows come in hash order, so a term that has not appeared by then is rare. */
const MAX_MET = 40_000_000;

/** Keeps the `maxTerms` commonest of the terms that `minDocuments` documents hold. */
export function numberRows(
  documents: Span[],
  minDocuments: number,
  maxTerms: number,
): Pick<Corpus, 'keys' | 'offsets'> & Rows {
  const entries = documents.reduce((sum, { start, end }) => sum + end - start, 0);
  const indices = new Uint32Array(new SharedArrayBuffer(4 * entries));
  const rows = { indices, counts: new Uint16Array(new SharedArrayBuffer(2 * entries)) };
  // Hashing is the slow part, so it is done once: terms are numbered as they are met, and renumbered by an array.
  const numbering = new Numbering(Math.min(entries, MAX_MET));
  let at = 0;
  for (const { batch, start, end } of documents) {
    numbering.meet(batch.keys.subarray(start, end), indices, at);
    at += end - start;
  }

  const ranked = rankTerms(numbering, documents.length, minDocuments).subarray(0, maxTerms);
  const keys = new Uint32Array(new SharedArrayBuffer(4 * ranked.length));
  const newNumbers = numbering.frequencies.fill(0, 0, numbering.size + 1);
  for (let rank = 0; rank < ranked.length; rank++) {
    keys[rank] = numbering.keys[ranked[rank]!]!;
    newNumbers[ranked[rank]!] = rank + 1;
  }

  const offsets = new Uint32Array(documents.length + 1);
  at = 0;
  documents.forEach(({ batch, start, end }, row) => {
    const numbers = indices.subarray(at, (at += end - start));
    offsets[row + 1] = numbering.writeRenumbered(
      numbers,
      batch.counts.subarray(start, end),
      rows,
      offsets[row]!,
    );
  });
  const kept = offsets[documents.length];
  return { keys, offsets, indices: indices.subarray(0, kept), counts: rows.counts.subarray(0, kept) };
}

/** The terms' numbers by falling frequency; of equals, the first met goes first. */
function rankTerms({ size, frequencies }: Numbering, documents: number, minDocuments: number): Uint32Array {
  // A counting sort: ends[f] becomes the number of terms in more than f documents.
  const ends = new Uint32Array(documents + 1);
  for (let number = 1; number <= size; number++) ends[frequencies[number]! - 1]!++;
  for (let frequency = documents - 1; frequency >= 0; frequency--) ends[frequency]! += ends[frequency + 1]!;
  const ranked = new Uint32Array(ends[minDocuments - 1]!);
  for (let number = 1; number <= size; number++)
    if (frequencies[number]! >= minDocuments) ranked[ends[frequencies[number]!]!++] = number;
  return ranked;
}
