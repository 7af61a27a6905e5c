// The graph of each document's nearest neighbours, and smoothing over it. Building it compares all pairs, a few rows at a
// time, so it is meant for some thousands of documents: take a sample of more.
import { buildIndex, createMeasurer } from '../learners/inverted-index';
import { createLinearScorer } from '../learners/linear';
import { BRIEF } from '../learners/scratch';
import {
  blend,
  denseRow,
  denseRows,
  firstColumns,
  multiply,
  normaliseRows,
  sideBySide,
  transpose,
  zeros,
  type Dense,
} from '../math/dense';
import { range, rowOf, type Matrix } from '../math/matrix';
import { EMBEDDING, MEANING } from '../tuning';

const ROWS_AT_ONCE = 256;

/**
 * Row i holds i's neighbours, and the rows that have i as one; their weights are their similarities, scaled to sum to 1.
 * `matrix` has rows of unit length, and `latent` is its `latentVectors`. `meaning` is their centred vectors from the encoder.
 */
export function neighbourGraph(
  matrix: Matrix,
  latent: Dense,
  {
    neighbours = EMBEDDING.neighbours,
    latentWeight = EMBEDDING.latentWeight,
    meaning = undefined as Dense | undefined,
    meaningWeight = MEANING.neighbourWeight,
  } = {},
): Matrix {
  const { rows } = latent;
  const all = [...range(rows)];
  const blocks = Array.from({ length: Math.ceil(rows / ROWS_AT_ONCE) }, (_, block) =>
    all.slice(block * ROWS_AT_ONCE, (block + 1) * ROWS_AT_ONCE),
  );
  const measure = createMeasurer(buildIndex(matrix, blocks), BRIEF.index);
  const centred = centring(matrix);
  const dense = meaning
    ? sideBySide([
        [latent, 1],
        [meaning, meaningWeight / latentWeight],
      ])
    : latent;
  const columns = transpose(dense);
  const nearest = new Nearest(rows, neighbours);

  // Similarity is symmetric, so each row is compared only with the earlier ones.
  blocks.forEach((members, block) => {
    const [first, end, searched] = [members[0]!, members.at(-1)! + 1, all.slice(0, block + 1)];
    const cosines = multiply(denseRows(dense, first, end), firstColumns(columns, end));
    for (const row of members)
      compare(row, measure(rowOf(matrix, row), searched), denseRow(cosines, row - first));
  });
  return matrixOf(nearest.links());

  function compare(row: number, products: Float32Array, cosines: Float32Array): void {
    const { shifts, scales } = centred;
    const { bars } = nearest;
    for (let other = 0; other < row; other++) {
      const similarity =
        latentWeight * cosines[other]! +
        (products[other]! - shifts[row]! - shifts[other]!) * scales[row]! * scales[other]!;
      if (similarity > bars[row]!) nearest.add(row, other, similarity);
      if (similarity > bars[other]!) nearest.add(other, row, similarity);
    }
  }
}

/** Each row's most similar rows so far, best first. */
class Nearest {
  /** What a row's next neighbour must exceed. */
  readonly bars: Float64Array;
  private readonly others: Uint32Array;
  private readonly similarities: Float64Array;

  constructor(
    rows: number,
    private readonly count: number,
  ) {
    this.bars = new Float64Array(rows);
    this.others = new Uint32Array(rows * count);
    this.similarities = new Float64Array(rows * count);
  }

  add(row: number, other: number, similarity: number): void {
    const { others, similarities, count } = this;
    const last = (row + 1) * count - 1;
    let at = last;
    for (; at > row * count && similarities[at - 1]! < similarity; at--) {
      others[at] = others[at - 1]!;
      similarities[at] = similarities[at - 1]!;
    }
    others[at] = other;
    similarities[at] = similarity;
    this.bars[row] = similarities[last]!;
  }

  /** Both ways. Two rows that are each other's neighbour are linked twice as strongly. */
  links(): Map<number, number>[] {
    const links = Array.from(this.bars, () => new Map<number, number>());
    const link = (from: number, to: number, weight: number): void =>
      void links[from]!.set(to, (links[from]!.get(to) ?? 0) + weight);
    this.similarities.forEach((similarity, at) => {
      if (!similarity) return;
      const row = Math.floor(at / this.count);
      link(row, this.others[at]!, similarity);
      link(this.others[at]!, row, similarity);
    });
    return links;
  }
}

/** With the mean row μ, the cosine of xᵢ − μ and xⱼ − μ is (xᵢ·xⱼ − shiftᵢ − shiftⱼ) · scaleᵢ · scaleⱼ. */
function centring(matrix: Matrix): { shifts: Float32Array; scales: Float32Array } {
  const rows = matrix.offsets.length - 1;
  const mean = new Float32Array(matrix.columns);
  for (let i = 0; i < matrix.offsets[rows]!; i++) mean[matrix.indices[i]!]! += matrix.values[i]! / rows;
  const timesMean = createLinearScorer({ weights: mean, biases: new Float32Array(1) }, BRIEF.planes);
  const half = mean.reduce((sum, value) => sum + value * value, 0) / 2;
  const shifts = new Float32Array(rows).map((_, row) => timesMean(rowOf(matrix, row))[0]! - half);
  return { shifts, scales: shifts.map((shift) => 1 / Math.sqrt(Math.max(1e-4, 1 - 2 * shift))) };
}

function matrixOf(links: Map<number, number>[]): Matrix {
  const offsets = new Uint32Array(links.length + 1);
  links.forEach(({ size }, row) => (offsets[row + 1] = offsets[row]! + size));
  const [indices, values] = [new Uint32Array(offsets.at(-1)!), new Float32Array(offsets.at(-1)!)];
  links.forEach((weights, row) => {
    let [at, total] = [offsets[row]!, 0];
    for (const weight of weights.values()) total += weight;
    weights.forEach((weight, other) => {
      indices[at] = other;
      values[at++] = weight / total;
    });
  });
  return { offsets, indices, values, columns: links.length };
}

/** Draws each row towards its neighbours', so that the documents of a topic gather. The result has unit length. */
export function smooth(graph: Matrix, start: Dense, spread = EMBEDDING.spread): Dense {
  const { rows, columns } = start;
  let current = start;
  for (let step = 0; step < EMBEDDING.steps; step++) {
    const meanOf = createLinearScorer(
      { weights: current.values, biases: new Float32Array(columns) },
      BRIEF.planes,
    );
    current = zeros(rows, columns);
    for (let row = 0; row < rows; row++) current.values.set(meanOf(rowOf(graph, row)), row * columns);
    blend(current.values, start.values, spread);
  }
  return normaliseRows(current);
}
