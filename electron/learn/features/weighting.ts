import type { Choice } from '../../../shared/train/methods';
import base64 from '../assembly/weigh.ts?wasm';
import type { Corpus } from './corpus';
import { documentFrequencies, forEachClass, type ClassFrequencies } from './frequencies';
import { compile, instantiate, place, SLACK, type Scratch } from '../math/kernels';
import type { Examples, Vector } from '../math/matrix';
import { ratio } from '../math/ratio';
import { BLOCK_COUNT, blockOf } from './terms';

/** The terms that a model knows, and the weight of each. */
export interface Vocabulary {
  keys: Uint32Array;
  termWeights: Float32Array;
}

/** As in scikit-learn. */
export function smoothedIdf(documents: number, frequency: number): number {
  return Math.log((1 + documents) / (1 + frequency)) + 1;
}

/** The papers' IDF. */
export function paperIdf(documents: number, frequency: number): number {
  return Math.log(documents / frequency + 0.01);
}

/**
 * Each term's weight in the default recipe: (√smoothed IDF · (1.05 − H / ln K))^0.8, or 0 for a term too rare to use.
 * H is the entropy of qₖ = (the term's document frequency in class k, scaled to the mean class size) + 1/K,
 * so a term spread evenly over the K classes counts for little.
 */
export function entropyWeights(corpus: Corpus, examples: Examples): Float32Array {
  const { classCount, rows } = examples;
  const meanSize = rows.length / classCount;
  // For each term, side by side: its document frequency, and what the classes that hold it add to Σ q and Σ q ln q.
  const sums = new Float64Array(3 * corpus.keys.length);
  forEachClass(corpus, examples, (inClass) =>
    addClass(sums, inClass, meanSize / inClass.size, 1 / classCount),
  );
  // The classes' frequencies count a document once for each of its labels, and their sum can give a negative IDF.
  if (examples.labelSets)
    documentFrequencies(corpus, rows).forEach((frequency, term) => (sums[3 * term] = frequency));
  return finishWeights(sums, rows.length, corpus.minDocuments, Math.log(classCount));
}

function addClass(
  sums: Float64Array,
  { size, terms, frequencies }: ClassFrequencies,
  scale: number,
  prior: number,
): void {
  const gains = new Float64Array(size + 1);
  for (let i = 0; i < terms.length; i++) {
    const term = terms[i]!;
    const frequency = frequencies[term]!;
    const q = frequency * scale + prior;
    sums[3 * term]! += frequency;
    sums[3 * term + 1]! += frequency * scale;
    sums[3 * term + 2]! += gains[frequency] ||= q * Math.log(q) - prior * Math.log(prior);
  }
}

function finishWeights(
  sums: Float64Array,
  documents: number,
  minDocuments: number,
  mostEntropy: number,
): Float32Array {
  const rootIdfs = new Float64Array(documents + 1);
  const weights = new Float32Array(sums.length / 3);
  for (let term = 0; term < weights.length; term++) {
    const frequency = sums[3 * term]!;
    if (frequency < minDocuments) continue;
    const rootIdf = (rootIdfs[frequency] ||= Math.sqrt(smoothedIdf(documents, frequency)));
    const total = 1 + sums[3 * term + 1]!;
    const entropy = Math.log(total) - (sums[3 * term + 2]! - mostEntropy) / total;
    weights[term] = Math.exp(0.8 * Math.log(rootIdf * (1.05 - entropy / mostEntropy)));
  }
  return weights;
}

type TermFrequency = Choice<'tf'> | 'sublinear';

const TERM_FREQUENCIES: Record<TermFrequency, (count: number) => number> = {
  raw: (count) => count,
  boolean: () => 1,
  sqrt: Math.sqrt,
  log: Math.log1p,
  sublinear: (count) => 1 + Math.log(count),
};

const tables: Partial<Record<TermFrequency, Float32Array>> = {};

/** f(tf) for every possible count. */
function tableOf(name: TermFrequency): Float32Array {
  return (tables[name] ??= new Float32Array(2 ** 16).map((_, count) => TERM_FREQUENCIES[name](count)));
}

function writeBlocks(keys: Uint32Array, blocks: Uint8Array): void {
  for (let term = 0; term < keys.length; term++) blocks[term] = blockOf(keys[term]!);
}

export interface Scaling {
  tf: TermFrequency;
  /** Each block's length, by its number. Without them, the values are not scaled. */
  blockFactors?: number[];
}

/** Turns terms' counts into a vector of unit length. The next call reuses its arrays. */
export type Weigher = (terms: Uint32Array, counts: Uint16Array) => Vector;

type Kernels = Record<'multiply' | 'scale', (...addressesAndLength: number[]) => void>;
const module = compile(base64);

/** value = f(tf) · term weight; then each block is scaled to its factor's length, and the whole to 1. */
export function createWeigher(
  { tf, blockFactors }: Scaling,
  { keys, termWeights }: Vocabulary,
  scratch?: Scratch,
): Weigher {
  const { exports, arrays } = instantiate(
    module,
    {
      frequencies: [Float32Array, 2 ** 16],
      weights: [Float32Array, keys.length],
      blocks: [Uint8Array, keys.length],
      scales: [Float32Array, BLOCK_COUNT],
      indices: [Uint32Array, keys.length + SLACK],
      counts: [Uint16Array, keys.length + SLACK],
      values: [Float32Array, keys.length],
    },
    scratch,
  );
  const { multiply, scale } = exports as Kernels;
  const { frequencies, weights, blocks, scales, values } = arrays;
  frequencies.set(tableOf(tf));
  weights.set(termWeights);
  writeBlocks(keys, blocks);
  const factors = Float64Array.from({ length: BLOCK_COUNT }, (_, block) => blockFactors?.[block] ?? 0);
  const [frequenciesAt, weightsAt, blocksAt] = [
    frequencies.byteOffset,
    weights.byteOffset,
    blocks.byteOffset,
  ];
  const [valuesAt, scalesAt] = [values.byteOffset, scales.byteOffset];
  return (terms, counts) => {
    const { length } = counts;
    const indicesAt = place(terms, arrays.indices);
    multiply(
      indicesAt,
      place(counts, arrays.counts),
      length,
      frequenciesAt,
      weightsAt,
      blocksAt,
      valuesAt,
      scalesAt,
    );
    // Each block's squared length becomes its scale.
    let total = 0;
    for (let block = 0; block < BLOCK_COUNT; block++) if (scales[block]) total += factors[block]! ** 2;
    for (let block = 0; block < BLOCK_COUNT; block++)
      scales[block] = ratio(factors[block]!, Math.sqrt(scales[block]! * total));
    if (blockFactors) scale(indicesAt, length, blocksAt, valuesAt, scalesAt);
    // The kernel's copy of the terms is in the cache, and is quicker to copy again than shared memory.
    return { indices: new Uint32Array(values.buffer, indicesAt, length), values: values.subarray(0, length) };
  };
}
