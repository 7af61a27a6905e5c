// A term is known by a 32-bit key: three bits name its block of features, and 29 are a hash of its text.
// With a million terms in a block, about one in five hundred shares its key with another.

/** The terms of a batch of documents: document d lies at offsets[d] up to offsets[d + 1]. */
export interface TermCounts {
  offsets: Uint32Array;
  keys: Uint32Array;
  counts: Uint16Array;
  /** Characters in each document. */
  lengths: Uint32Array;
}

export const BLOCK_COUNT = 8;

/** A key has its block in its top three bits, and a hash in the rest. It is never 0, which marks a free slot in hash tables. */
export function blockOf(key: number): number {
  return key >>> 29;
}
