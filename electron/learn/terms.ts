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

/** A hash table from term keys to 32-bit numbers. Keys are hashes already, so their low bits are the slot. */
export class TermTable {
  /** Key and value side by side, so that a look-up touches one cache line. */
  private cells: Uint32Array;
  private size = 0;

  constructor(expected = 1024) {
    this.cells = new Uint32Array(2 ** Math.ceil(Math.log2(4 * expected + 4)));
  }

  /** Maps each key to its position in the list, plus one. */
  static numbering(keys: Uint32Array): TermTable {
    const table = new TermTable(keys.length);
    keys.forEach((key, index) => table.add(key, index + 1));
    return table;
  }

  /** 0 for an unknown key. */
  get(key: number): number {
    return this.cells[this.find(key) + 1]!;
  }

  add(key: number, amount: number): void {
    const at = this.find(key);
    this.cells[at + 1]! += amount;
    if (this.cells[at]) return;
    this.cells[at] = key;
    if (++this.size * 4 > this.cells.length) this.grow();
  }

  forEach(visit: (key: number, value: number) => void): void {
    const { cells } = this;
    for (let at = 0; at < cells.length; at += 2) if (cells[at]) visit(cells[at]!, cells[at + 1]!);
  }

  private find(key: number): number {
    const { cells } = this;
    const mask = cells.length - 1;
    let at = (key << 1) & mask;
    while (cells[at] !== key && cells[at] !== 0) at = (at + 2) & mask;
    return at;
  }

  private grow(): void {
    const larger = new TermTable(this.cells.length / 2 - 1);
    this.forEach((key, value) => larger.add(key, value));
    this.cells = larger.cells;
  }
}
