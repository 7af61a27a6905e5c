import type { Choice } from '../../shared/methods';
import type { Corpus } from './corpus';
import { forEachClass } from './frequencies';
import type { Examples, Vector } from './matrix';
import type { Weighting } from './recipe';
import { BLOCK_COUNT, blockOf } from './terms';

/** The terms that a model knows, and the weight of each. */
export interface Vocabulary {
  keys: Uint32Array;
  termWeights: Float32Array;
}

/** The papers' IDF. */
export function paperIdf(documents: number, frequency: number): number {
  return Math.log(documents / frequency + 0.01);
}

/**
 * Each term's weight in the default recipe: √(smoothed IDF · (1 − H / ln K)), or 0 for a term too rare to use.
 * H is the entropy of qₖ = (the term's document frequency in class k, scaled to the mean class size) + 1/K,
 * so a term spread evenly over the K classes counts for little.
 */
export function entropyWeights(corpus: Corpus, examples: Examples): Float32Array {
  const { classCount, rows } = examples;
  const prior = 1 / classCount;
  const meanSize = rows.length / classCount;
  const frequencies = new Uint32Array(corpus.keys.length);
  // Σ q and Σ q ln q, starting from a term that no class has.
  const totals = new Float64Array(corpus.keys.length).fill(1);
  const logTotals = new Float64Array(corpus.keys.length).fill(Math.log(prior));
  const absent = prior * Math.log(prior);
  forEachClass(corpus, examples, (inClass, classSize) => {
    for (let term = 0; term < inClass.length; term++) {
      if (!inClass[term]) continue;
      const scaled = (inClass[term]! * meanSize) / classSize;
      frequencies[term]! += inClass[term]!;
      totals[term]! += scaled;
      logTotals[term]! += (scaled + prior) * Math.log(scaled + prior) - absent;
    }
  });
  return new Float32Array(frequencies.length).map((_, term) => {
    if (frequencies[term]! < corpus.minDocuments) return 0;
    const entropy = Math.log(totals[term]!) - logTotals[term]! / totals[term]!;
    const idf = Math.log((1 + rows.length) / (1 + frequencies[term]!)) + 1;
    return Math.sqrt(idf * Math.max(0, 1 - entropy / Math.log(classCount)));
  });
}

const TERM_FREQUENCIES: Record<Choice<'tf'> | 'sublinear', (count: number) => number> = {
  raw: (count) => count,
  boolean: () => 1,
  sqrt: Math.sqrt,
  log: Math.log1p,
  sublinear: (count) => 1 + Math.log(count),
};

/** Turns counts into a vector of unit length, writing it to `out.values`. */
export type Weigher = (counts: Uint16Array, out: Vector) => void;

/** value = f(tf) · term weight; then each block is scaled to its factor's length, and the whole to 1. */
export function createWeigher(weighting: Weighting, { keys, termWeights }: Vocabulary): Weigher {
  const blocks = new Uint8Array(keys.length).map((_, term) => blockOf(keys[term]!));
  const blockFactors =
    weighting.kind === 'entropy' ? weighting.blockFactors : new Array<number>(BLOCK_COUNT).fill(1);
  const frequencyOf = TERM_FREQUENCIES[weighting.kind === 'entropy' ? 'sublinear' : weighting.tf];
  const frequencies = new Float32Array(2 ** 16).map((_, count) => frequencyOf(count));
  const scales = new Float64Array(BLOCK_COUNT);
  return (counts, { indices, values }) => {
    scales.fill(0);
    for (let i = 0; i < indices.length; i++) {
      const value = frequencies[counts[i]!]! * termWeights[indices[i]!]!;
      values[i] = value;
      scales[blocks[indices[i]!]!]! += value * value;
    }
    let total = 0;
    blockFactors.forEach((factor, block) => (total += scales[block] ? factor * factor : 0));
    for (let block = 0; block < BLOCK_COUNT; block++) {
      if (scales[block]) scales[block] = (blockFactors[block] ?? 0) / Math.sqrt(scales[block]! * total);
    }
    for (let i = 0; i < indices.length; i++) values[i]! *= scales[blocks[indices[i]!]!]!;
  };
}
