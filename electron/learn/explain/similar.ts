import { buildIndex, createMeasurer, findNeighbours, type Neighbour } from '../learners/inverted-index';
import { barFor } from '../math/heaviest';
import { range, type Vector } from '../math/matrix';

/** Past this many terms in all, each document keeps only its heaviest, and similarities are slightly too low. */
const MAX_POSTINGS = 8_000_000;

export type SimilarFinder = (x: Vector, count: number) => Neighbour[];

/** Collects documents' vectors, to find the ones most like another by cosine. */
export class SimilarIndexBuilder {
  private readonly indices: Uint32Array;
  private readonly values: Float32Array;
  private readonly offsets = [0];
  private readonly quota: number;

  constructor(
    documents: number,
    private readonly columns: number,
    maxTerms = Infinity,
  ) {
    this.quota = Math.min(maxTerms, Math.floor(MAX_POSTINGS / (documents || 1)));
    this.indices = new Uint32Array(this.quota * documents);
    this.values = new Float32Array(this.quota * documents);
  }

  /** Returns the part of the vector that is kept. */
  add({ indices, values }: Vector): Vector {
    const bar = values.length > this.quota ? barFor(values, this.quota) : 0;
    const start = this.offsets.at(-1)!;
    let size = start;
    for (let i = 0; i < values.length; i++) {
      if (!values[i] || values[i]! < bar) continue;
      this.indices[size] = indices[i]!;
      this.values[size++] = values[i]!;
    }
    this.offsets.push(size);
    return { indices: this.indices.subarray(start, size), values: this.values.subarray(start, size) };
  }

  /** A neighbour's `document` is its position among those added. */
  finish(): SimilarFinder {
    const { indices, values, columns } = this;
    const index = buildIndex({ offsets: Uint32Array.from(this.offsets), indices, values, columns }, [
      [...range(this.offsets.length - 1)],
    ]);
    const measure = createMeasurer(index);
    return (x, count) => findNeighbours(index, measure(x, [0]), [0], count);
  }
}
