import type { Corpus } from './corpus';
import { rowsByClass, type Examples, type Matrix, type Vector } from './matrix';
import type { Recipe } from './recipe';
import { BLOCK_COUNT, blockOf } from './terms';

/** Turns counts into a vector of unit length, writing it to `out.values`. */
export type Weigher = (counts: Uint16Array, out: Vector) => void;

/** Calls `visit` once for each term and each class whose documents hold it, with the number that do. */
export function forEachClassFrequency(
  corpus: Corpus,
  examples: Examples,
  visit: (term: number, frequency: number, classSize: number) => void,
): void {
  const { offsets, indices } = corpus;
  const frequencies = new Uint32Array(corpus.keys.length);
  const met = new Uint32Array(corpus.keys.length);
  for (const members of rowsByClass(examples)) {
    let metCount = 0;
    for (const row of members) {
      for (let i = offsets[row]!, end = offsets[row + 1]!; i < end; i++) {
        const term = indices[i]!;
        if (frequencies[term]!++ === 0) met[metCount++] = term;
      }
    }
    for (let i = 0; i < metCount; i++) {
      visit(met[i]!, frequencies[met[i]!]!, members.length);
      frequencies[met[i]!] = 0;
    }
  }
}

/**
 * Each term's weight, from the examples alone: smoothed IDF × √(1 − H / ln K), or 0 for a term too rare to use.
 * H is the entropy of qₖ = (the term's document frequency in class k, scaled to the mean class size) + 1/K,
 * so a term spread evenly over the K classes counts for little.
 */
export function fitTermWeights(corpus: Corpus, examples: Examples): Float32Array {
  const { classCount, rows } = examples;
  const prior = 1 / classCount;
  const meanSize = rows.length / classCount;
  const frequencies = new Uint32Array(corpus.keys.length);
  // Σ q and Σ q ln q, starting from a term that no class has.
  const totals = new Float64Array(corpus.keys.length).fill(1);
  const logTotals = new Float64Array(corpus.keys.length).fill(Math.log(prior));
  const absent = prior * Math.log(prior);
  forEachClassFrequency(corpus, examples, (term, frequency, classSize) => {
    const scaled = (frequency * meanSize) / classSize;
    frequencies[term]! += frequency;
    totals[term]! += scaled;
    logTotals[term]! += (scaled + prior) * Math.log(scaled + prior) - absent;
  });
  return new Float32Array(frequencies.length).map((_, term) => {
    if (frequencies[term]! < corpus.minDocuments) return 0;
    const entropy = Math.log(totals[term]!) - logTotals[term]! / totals[term]!;
    const idf = Math.log((1 + rows.length) / (1 + frequencies[term]!)) + 1;
    return idf * Math.sqrt(Math.max(0, 1 - entropy / Math.log(classCount)));
  });
}

const LOG_FREQUENCY = new Float32Array(2 ** 16).map((_, count) => 1 + Math.log(count));

/** value = (1 + ln tf) · term weight; then each block is scaled to its factor's length, and the whole to 1. */
export function createWeigher(recipe: Recipe, keys: Uint32Array, termWeights: Float32Array): Weigher {
  const blocks = new Uint8Array(keys.length).map((_, term) => blockOf(keys[term]!));
  const { blockFactors } = recipe.weighting;
  const scales = new Float64Array(BLOCK_COUNT);
  return (counts, { indices, values }) => {
    scales.fill(0);
    for (let i = 0; i < indices.length; i++) {
      const value = LOG_FREQUENCY[counts[i]!]! * termWeights[indices[i]!]!;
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

/** The matrix shares the corpus's indices; a term of weight 0 stays in it with the value 0. */
export function weighCorpus({ keys, offsets, indices, counts }: Corpus, weigh: Weigher): Matrix {
  const values = new Float32Array(indices.length);
  for (let row = 0; row + 1 < offsets.length; row++) {
    const start = offsets[row];
    const end = offsets[row + 1];
    weigh(counts.subarray(start, end), {
      indices: indices.subarray(start, end),
      values: values.subarray(start, end),
    });
  }
  return { offsets, indices, values, columns: keys.length };
}
