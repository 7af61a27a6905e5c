import type { TermCounts } from '../learn/terms';

const MAX_COUNT = 0xffff;

/** Collects the term counts of documents, one after another, with no allocation for each term. */
export class Tally {
  private keys = new Uint32Array(1 << 16);
  private counts = new Uint16Array(1 << 16);
  /** A hash table of positions in `keys`, plus one. Positions before `start` are earlier documents', so free. */
  private slots = new Uint32Array(1 << 14);
  private start = 0;
  private end = 0;
  private readonly offsets = [0];
  private readonly lengths: number[] = [];

  add(key: number): void {
    const { slots, keys, start } = this;
    const mask = slots.length - 1;
    let at = key & mask;
    for (let held = slots[at]!; held > start; held = slots[(at = (at + 1) & mask)]!) {
      if (keys[held - 1] !== key) continue;
      if (this.counts[held - 1] !== MAX_COUNT) this.counts[held - 1]!++;
      return;
    }
    keys[this.end] = key;
    this.counts[this.end] = 1;
    slots[at] = ++this.end;
    if (this.end === keys.length) this.growLists();
    if ((this.end - start) * 2 > slots.length) this.growSlots();
  }

  endDocument(length: number): void {
    this.start = this.end;
    this.offsets.push(this.end);
    this.lengths.push(length);
  }

  finish(): TermCounts {
    return {
      offsets: Uint32Array.from(this.offsets),
      keys: this.keys.slice(0, this.end),
      counts: this.counts.slice(0, this.end),
      lengths: Uint32Array.from(this.lengths),
    };
  }

  private growLists(): void {
    const { keys, counts } = this;
    (this.keys = new Uint32Array(2 * keys.length)).set(keys);
    (this.counts = new Uint16Array(2 * counts.length)).set(counts);
  }

  private growSlots(): void {
    const slots = (this.slots = new Uint32Array(4 * this.slots.length));
    for (let position = this.start; position < this.end; position++) {
      let at = this.keys[position]! & (slots.length - 1);
      while (slots[at]) at = (at + 1) & (slots.length - 1);
      slots[at] = position + 1;
    }
  }
}
