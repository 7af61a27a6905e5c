import { GuileiError } from '../../../shared/errors';
import type { TermCounts } from '../../learn/features/terms';
import { maxEntries } from '../workers/capacity';

/** Arrays of this many entries come straight from the system and go back to it; small ones would stay with malloc. */
const SLAB_ENTRIES = 17 * 2 ** 20;
/** A small job is not worth a slab. */
const FIRST_ENTRIES = 2 ** 21;

interface Slab {
  keys: Uint32Array;
  counts: Uint16Array;
  offsets: number[];
  lengths: number[];
}

/** Gathers counted documents, in order, into a few large chunks, and refuses more than can be learned from. */
export class CountBuffer {
  private readonly slabs: Slab[] = [];
  private entries = 0;

  constructor(private readonly limit = maxEntries()) {}

  add({ offsets, keys, counts, lengths }: TermCounts): void {
    if ((this.entries += keys.length) > this.limit) throw new GuileiError('too-much-text');
    const slab = this.slabFor(keys.length);
    const at = slab.offsets.at(-1)!;
    slab.keys.set(keys, at);
    slab.counts.set(counts, at);
    for (let d = 0; d < lengths.length; d++) {
      slab.offsets.push(at + offsets[d + 1]!);
      slab.lengths.push(lengths[d]!);
    }
  }

  finish(): TermCounts[] {
    return this.slabs.map(({ keys, counts, offsets, lengths }) => ({
      offsets: Uint32Array.from(offsets),
      keys: keys.subarray(0, offsets.at(-1)),
      counts: counts.subarray(0, offsets.at(-1)),
      lengths: Uint32Array.from(lengths),
    }));
  }

  private slabFor(entries: number): Slab {
    const last = this.slabs.at(-1);
    if (last && last.offsets.at(-1)! + entries <= last.keys.length) return last;
    const room = Math.max(entries, last ? SLAB_ENTRIES : FIRST_ENTRIES);
    this.slabs.push({
      keys: new Uint32Array(room),
      counts: new Uint16Array(room),
      offsets: [0],
      lengths: [],
    });
    return this.slabs.at(-1)!;
  }
}

/** Single documents as one chunk. */
export function joinCounts(documents: TermCounts[]): TermCounts {
  const offsets = new Uint32Array(documents.length + 1);
  documents.forEach(({ keys }, d) => (offsets[d + 1] = offsets[d]! + keys.length));
  const [keys, counts] = [new Uint32Array(offsets.at(-1)!), new Uint16Array(offsets.at(-1)!)];
  documents.forEach((document, d) => {
    keys.set(document.keys, offsets[d]);
    counts.set(document.counts, offsets[d]);
  });
  return { offsets, keys, counts, lengths: Uint32Array.from(documents, ({ lengths }) => lengths[0]!) };
}
