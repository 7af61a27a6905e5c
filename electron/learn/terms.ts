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

/** Never 0, which marks a free slot in hash tables. */
export function termKey(block: number, hash: number): number {
  return ((block << 29) | (hash >>> 3)) >>> 0 || 1;
}

export function blockOf(key: number): number {
  return key >>> 29;
}

/** A hash table from keys to 32-bit numbers. Keys are hashes already, so their low bits are the slot. */
export class TermTable {
  /** Key and value side by side, so that a look-up touches one cache line. */
  private cells: Int32Array;
  size = 0;

  constructor(expected = 1024) {
    this.cells = new Int32Array(2 ** Math.ceil(Math.log2(3 * expected + 4)));
  }

  /** 0 for an unknown key. */
  get(key: number): number {
    return this.cells[this.find(key | 0) + 1]!;
  }

  set(key: number, value: number): void {
    const at = this.find(key | 0);
    this.cells[at + 1] = value;
    if (this.cells[at]) return;
    this.cells[at] = key;
    if (++this.size * 3 > this.cells.length) this.grow();
  }

  /** Brings a slot into the processor's cache. Such reads do not wait for each other, as those of look-ups do. */
  prefetch(key: number): number {
    return this.cells[(key << 1) & (this.cells.length - 1)]!;
  }

  forEach(visit: (key: number, value: number) => void): void {
    const { cells } = this;
    for (let at = 0; at < cells.length; at += 2) if (cells[at]) visit(cells[at]! >>> 0, cells[at + 1]!);
  }

  private find(key: number): number {
    const { cells } = this;
    const mask = cells.length - 1;
    let at = (key << 1) & mask;
    while (cells[at] !== key && cells[at] !== 0) at = (at + 2) & mask;
    return at;
  }

  private grow(): void {
    const old = this.cells;
    const cells = (this.cells = new Int32Array(2 * old.length));
    for (let from = 0; from < old.length; from += 2) {
      if (!old[from]) continue;
      const to = this.find(old[from]!);
      cells[to] = old[from]!;
      cells[to + 1] = old[from + 1]!;
    }
  }
}

/** Slots of recent keys: few enough for the processor to keep their pages at hand. */
const RECENT = 2 ** 17;

/** Terms numbered from 1 in the order that they were added, and looked up a document at a time. */
export class Numbering {
  readonly table: TermTable;
  /** Key and number. Most of a document's terms are common, and a large table scatters those over many pages. */
  private readonly recent = new Int32Array(2 * RECENT);
  private missed = new Int32Array(0);
  /** Only so that the compiler cannot drop the prefetching. */
  fetched = 0;

  constructor(keys: Uint32Array = new Uint32Array()) {
    const table = (this.table = new TermTable(Math.max(keys.length, 2 ** 15)));
    for (let i = 0; i < keys.length; i++) table.set(keys[i]!, i + 1);
  }

  /** Writes the keys' numbers to `out`. An unknown key is added, or else has the number 0. */
  number(keys: Uint32Array, out: Uint32Array, addsUnknown: boolean): void {
    if (keys.length > this.missed.length) this.missed = new Int32Array(2 * keys.length);
    const { table, recent, missed } = this;
    let misses = 0;
    for (let i = 0; i < keys.length; i++) {
      const key = keys[i]! | 0;
      const at = (key & (RECENT - 1)) << 1;
      out[i] = recent[at + 1]!;
      missed[misses] = i;
      const difference = recent[at]! ^ key;
      // 1 unless they are equal, without a branch, which would often be guessed wrong.
      misses += (difference | (0 - difference)) >>> 31;
    }
    let fetched = 0;
    for (let n = 0; n < misses; n++) fetched ^= table.prefetch(keys[missed[n]!]!);
    this.fetched = fetched & 1;
    for (let n = 0; n < misses; n++) {
      const key = keys[missed[n]!]! | 0;
      let number = table.get(key);
      if (!number && addsUnknown) table.set(key, (number = table.size + 1));
      out[missed[n]!] = number;
      const at = (key & (RECENT - 1)) << 1;
      // Common terms have low numbers, and keep their slots.
      if (!number || (recent[at] && recent[at + 1]! < number)) continue;
      recent[at] = key;
      recent[at + 1] = number;
    }
  }
}
