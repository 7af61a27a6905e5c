import { DIMENSIONS } from '../../pack/manifest';
import type { Scored } from '../../store/queries/loose-matches';
import type { Steps } from '../../store/steps';

const BLOCK_ROWS = 2048;

interface Block {
  ids: number[];
  scales: number[];
  values: Int8Array;
}

/** Texts' vectors in memory, at a byte a dimension. A query is compared with them all. */
export class VectorTable {
  private readonly blocks: Block[] = [];
  private readonly ids = new Set<number>();

  has(contentId: number): boolean {
    return this.ids.has(contentId);
  }

  add(contentId: number, vector: Float32Array): void {
    if (this.ids.size % BLOCK_ROWS === 0)
      this.blocks.push({ ids: [], scales: [], values: new Int8Array(BLOCK_ROWS * DIMENSIONS) });
    const { ids, scales, values } = this.blocks.at(-1)!;
    let largest = Number.MIN_VALUE;
    for (let i = 0; i < DIMENSIONS; i++) largest = Math.max(largest, Math.abs(vector[i]!));
    for (let i = 0, at = ids.length * DIMENSIONS; i < DIMENSIONS; i++)
      values[at + i] = Math.round((127 * vector[i]!) / largest);
    ids.push(contentId);
    scales.push(largest / 127);
    this.ids.add(contentId);
  }

  /** The texts whose product with the query is at least `least`, in no order. */
  *above(query: Float32Array, least: number): Steps<Scored[]> {
    const found: Scored[] = [];
    for (const { ids, scales, values } of this.blocks) {
      ids.forEach((entry, row) => {
        const score = scales[row]! * product(query, values, row * DIMENSIONS);
        if (score >= least) found.push({ entry, score });
      });
      yield;
    }
    return found;
  }
}

function product(query: Float32Array, values: Int8Array, at: number): number {
  // Two sums, so that one addition need not wait for the last.
  let even = 0;
  let odd = 0;
  for (let i = 0; i < DIMENSIONS; i += 2) {
    even += query[i]! * values[at + i]!;
    odd += query[i + 1]! * values[at + i + 1]!;
  }
  return even + odd;
}
