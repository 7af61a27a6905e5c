import { buildIndex, createMeasurer, findNeighbours, type Neighbour } from '../learners/inverted-index';
import { barFor } from '../math/heaviest';
import { range, type Vector } from '../math/matrix';

/** Past this many terms in all, each document keeps only its heaviest, and similarities are slightly too low. */
const MAX_POSTINGS = 8_000_000;

export type SimilarFinder = (x: Vector, count: number) => Neighbour[];

/** Collects documents' vectors, to find the ones most like another by cosine. */
export class SimilarIndexBuilder {
  private readonly indices = new Uint32Array(MAX_POSTINGS);
  private readonly values = new Float32Array(MAX_POSTINGS);
  private readonly offsets = [0];
  private readonly quota: number;

  constructor(
    documents: number,
    private readonly columns: number,
  ) {
    this.quota = Math.floor(MAX_POSTINGS / documents);
  }

  add({ indices, values }: Vector): void {
    const bar = values.length > this.quota ? barFor(values, this.quota) : 0;
    let size = this.offsets.at(-1)!;
    for (let i = 0; i < values.length; i++) {
      if (!values[i] || values[i]! < bar) continue;
      this.indices[size] = indices[i]!;
      this.values[size++] = values[i]!;
    }
    this.offsets.push(size);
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
