import { buildIndex, createMeasurer, findNeighbours, type Neighbour } from '../learners/inverted-index';
import { range, type Vector } from '../math/matrix';

/** Past this many terms in all, each document keeps only its heaviest, and similarities are slightly too low. */
const MAX_POSTINGS = 8_000_000;

export type SimilarFinder = (x: Vector, count: number) => Neighbour[];

/** Positive floats are ordered like their bits. Dropping this many low bits leaves buckets about 2% wide. */
const SHIFT = 18;
const steps = new Uint32Array((0x3f800000 >>> SHIFT) + 1);

/** A value that at most `quota` of the values reach, and nearly so many: counting them is far quicker than sorting. */
function barFor(values: Float32Array, quota: number): number {
  const bits = new Uint32Array(values.buffer, values.byteOffset, values.length);
  steps.fill(0);
  for (let i = 0; i < bits.length; i++) steps[Math.min(steps.length - 1, bits[i]! >>> SHIFT)]!++;
  let step = steps.length;
  for (let kept = 0; (kept += steps[step - 1]!) <= quota;) step--;
  return new Float32Array(Uint32Array.of(step << SHIFT).buffer)[0]!;
}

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
