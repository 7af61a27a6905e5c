// From documents' term keys to rows of term numbers over one vocabulary.
import type { Corpus } from './corpus';
import { Numbering, type TermCounts } from './terms';

/** One document's terms in a batch. */
export interface Span {
  batch: TermCounts;
  start: number;
  end: number;
}

type Rows = Pick<Corpus, 'indices' | 'counts'>;

/** Keeps the `maxTerms` commonest of the terms that `minDocuments` documents hold. */
export function numberRows(
  documents: Span[],
  minDocuments: number,
  maxTerms: number,
): Pick<Corpus, 'keys' | 'offsets'> & Rows {
  const entries = documents.reduce((sum, { start, end }) => sum + end - start, 0);
  const rows = {
    indices: new Uint32Array(new SharedArrayBuffer(4 * entries)),
    counts: new Uint16Array(new SharedArrayBuffer(2 * entries)),
  };
  // Hashing is the slow part, so it is done once: terms are numbered as they are met, and renumbered by an array.
  const met = new MetTerms();
  let at = 0;
  for (const document of documents) at = met.number(document, rows.indices, at);
  const { keys, ranks } = met.rank(documents.length, minDocuments, maxTerms);

  const writer = new RowWriter(rows, ranks);
  const offsets = new Uint32Array(documents.length + 1);
  at = 0;
  documents.forEach((document, row) => {
    offsets[row + 1] = writer.rewrite(document, at, offsets[row]!);
    at += document.end - document.start;
  });
  const kept = offsets[documents.length];
  return { keys, offsets, indices: rows.indices.subarray(0, kept), counts: rows.counts.subarray(0, kept) };
}

/** Terms numbered from 1 in the order met. */
class MetTerms {
  private readonly numbering = new Numbering();
  private frequencies = new Uint32Array(2 ** 16);

  /** Writes the document's numbers to `out` from position `at`, and returns the position after them. */
  number({ batch: { keys }, start, end }: Span, out: Uint32Array, at: number): number {
    this.numbering.number(keys.subarray(start, end), out.subarray(at), true);
    const { size } = this.numbering.table;
    if (size >= this.frequencies.length) {
      const old = this.frequencies;
      (this.frequencies = new Uint32Array(2 * size)).set(old);
    }
    const { frequencies } = this;
    for (let i = start; i < end; i++) frequencies[out[at++]!]!++;
    return at;
  }

  /** The vocabulary by falling frequency, then rising key; and for each number, its place there or −1. */
  rank(documents: number, minDocuments: number, maxTerms: number): { keys: Uint32Array; ranks: Int32Array } {
    const { frequencies } = this;
    const numbers = this.numbering.table;
    let terms = { order: new Uint32Array(numbers.size), spare: new Uint32Array(numbers.size) };
    const keyOf = new Uint32Array(numbers.size + 1);
    let count = 0;
    numbers.forEach((key, number) => {
      keyOf[number] = key;
      if (frequencies[number]! >= minDocuments) terms.order[count++] = number;
    });
    const sortBy = (digits: number, digitOf: (number: number) => number): void => {
      countingSort(terms.order.subarray(0, count), terms.spare, digits, digitOf);
      terms = { order: terms.spare, spare: terms.order };
    };
    sortBy(2 ** 16, (number) => keyOf[number]! & 0xffff);
    sortBy(2 ** 16, (number) => keyOf[number]! >>> 16);
    sortBy(documents + 1, (number) => documents - frequencies[number]!);

    const keys = new Uint32Array(new SharedArrayBuffer(4 * Math.min(count, maxTerms)));
    const ranks = new Int32Array(numbers.size + 1).fill(-1);
    for (let rank = 0; rank < keys.length; rank++) {
      keys[rank] = keyOf[terms.order[rank]!]!;
      ranks[terms.order[rank]!] = rank;
    }
    return { keys, ranks };
  }
}

/** Stable. */
function countingSort(
  items: Uint32Array,
  out: Uint32Array,
  digits: number,
  digitOf: (item: number) => number,
): void {
  const starts = new Uint32Array(digits + 1);
  for (let i = 0; i < items.length; i++) starts[digitOf(items[i]!) + 1]!++;
  for (let digit = 1; digit < digits; digit++) starts[digit]! += starts[digit - 1]!;
  for (let i = 0; i < items.length; i++) out[starts[digitOf(items[i]!)]!++] = items[i]!;
}

/** Sixteen buckets to each doubling of a term's number, in rising order. */
function bucketOf(index: number): number {
  const shift = 27 - Math.clz32(index | 16);
  return (shift << 4) + (index >>> shift);
}

/** A shorter row has too few terms in a bucket to gain from the order. */
const MIN_ORDERED = 128;

/** Writes rows with their terms roughly in order, so that every later pass walks its tables one way. */
class RowWriter {
  private readonly starts: Uint32Array;
  private found = new Int32Array(0);

  constructor(
    private readonly rows: Rows,
    private readonly ranks: Int32Array,
  ) {
    this.starts = new Uint32Array(bucketOf(ranks.length) + 2);
  }

  /** Moves a row of first numbers at `from` to its final numbers at `to`, and returns the position after it. */
  rewrite({ batch, start, end }: Span, from: number, to: number): number {
    const { starts, ranks } = this;
    const { indices, counts } = this.rows;
    const length = end - start;
    if (length > this.found.length) this.found = new Int32Array(2 * length);
    const { found } = this;
    for (let i = 0; i < length; i++) found[i] = ranks[indices[from + i]!]!;

    const isOrdered = length >= MIN_ORDERED;
    if (isOrdered) {
      starts.fill(0);
      starts[0] = to;
      for (let i = 0; i < length; i++) if (found[i]! >= 0) starts[bucketOf(found[i]!) + 1]!++;
      for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket]! += starts[bucket - 1]!;
    }
    for (let i = 0; i < length; i++) {
      if (found[i]! < 0) continue;
      const at = isOrdered ? starts[bucketOf(found[i]!)]!++ : to;
      indices[at] = found[i]!;
      counts[at] = batch.counts[start + i]!;
      to++;
    }
    return to;
  }
}
