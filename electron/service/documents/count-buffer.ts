import { GuileiError } from '../../../shared/errors';
import type { TermCounts } from '../../learn/features/terms';
import { maxEntries } from '../workers/capacity';

/** Arrays of this many entries come straight from the system and go back to it; small ones would stay with malloc. */
const SLAB_ENTRIES = 17 * 2 ** 20;
/** Small jobs skip those large arrays. */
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

/** Several chunks as one. */
export function joinCounts(parts: TermCounts[]): TermCounts {
  const documents = parts.reduce((sum, { lengths }) => sum + lengths.length, 0);
  const terms = parts.reduce((sum, { offsets }) => sum + offsets.at(-1)!, 0);
  const [offsets, lengths] = [new Uint32Array(documents + 1), new Uint32Array(documents)];
  const [keys, counts] = [new Uint32Array(terms), new Uint16Array(terms)];
  let d = 0;
  for (const part of parts) {
    const start = offsets[d]!;
    keys.set(part.keys, start);
    counts.set(part.counts, start);
    lengths.set(part.lengths, d);
    for (let own = 1; own < part.offsets.length; own++) offsets[++d] = start + part.offsets[own]!;
  }
  return { offsets, keys, counts, lengths };
}
