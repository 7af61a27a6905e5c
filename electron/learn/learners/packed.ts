// A large linear model keeps its weights in 8 bits, and drops the least of them if it is still too large.
import base64 from '../assembly/packed.ts?wasm';
import { roundToHalves } from '../math/half';
import { compile, instantiate, place, SLACK, type Scratch } from '../math/kernels';
import type { Vector } from '../math/matrix';
import { PANEL } from '../math/weight-table';
import type { Hyperplanes } from './linear';

export interface PackedHyperplanes {
  /** [feature][class], each to be multiplied by its feature's scale. */
  weights: Int8Array;
  scales: Float32Array;
  biases: Float32Array;
}

/** A model with no more weights than this is small enough as it is. */
export const MAX_UNPACKED = 2 ** 20;

/** In a model file, a term takes its key, its weight and its scale; a weight that is not 0, its value and its place. */
const [TERM_BYTES, WEIGHT_BYTES] = [8, 2];
const WANTED_BYTES = 13_500_000;
/** However large the model, a term keeps on average this many weights, times the root of the number of classes. */
const LEAST_KEPT = 0.75;
const SAMPLED_WEIGHTS = 100_000;
const LARGEST = 127;

export function weightsToKeep(terms: number, classCount: number): number {
  return Math.max(
    (WANTED_BYTES - TERM_BYTES * terms) / WEIGHT_BYTES,
    LEAST_KEPT * terms * Math.sqrt(classCount),
  );
}

/** A weight's effect is its size times its term's influence. About `kept` weights have more than this. */
function leastEffect(weights: Float32Array, influences: Float32Array, kept: number): number {
  if (kept >= weights.length) return 0;
  const classCount = weights.length / influences.length;
  const step = Math.ceil(weights.length / SAMPLED_WEIGHTS);
  const effects = new Float32Array(Math.floor(influences.length / step) * classCount || classCount);
  for (let term = 0, at = 0; at < effects.length; term += step)
    for (let k = 0; k < classCount; k++)
      effects[at++] = Math.abs(weights[term * classCount + k]!) * influences[term]!;
  return effects.sort()[Math.floor(effects.length * (1 - kept / weights.length))]!;
}

/** `influences` say how much of each term the documents hold. */
export function pack(
  { weights, biases }: Hyperplanes,
  influences: Float32Array,
  kept = weightsToKeep(influences.length, biases.length),
): PackedHyperplanes {
  const classCount = biases.length;
  const scales = new Float32Array(influences.length);
  for (let term = 0, at = 0; term < scales.length; term++) {
    let largest = 0;
    for (const end = at + classCount; at < end; at++) largest = Math.max(largest, Math.abs(weights[at]!));
    scales[term] = largest / LARGEST;
  }
  // This moves the largest weight by less than half a step, so it still rounds to LARGEST.
  roundToHalves(scales);

  const least = leastEffect(weights, influences, kept);
  const packed = new Int8Array(weights.length);
  for (let term = 0; term < scales.length; term++) {
    const bar = least / influences[term]!;
    const steps = 1 / scales[term]!;
    for (let at = term * classCount, end = at + classCount; at < end; at++)
      if (Math.abs(weights[at]!) > bar) packed[at] = Math.floor(weights[at]! * steps + 0.5);
  }
  return { weights: packed, scales, biases };
}

const module = compile(base64);

/** Returns the function x ↦ (wₖ·x + bₖ for every class k). */
export function createPackedScorer(
  { weights, scales, biases }: PackedHyperplanes,
  scratch?: Scratch,
): (x: Vector) => Float32Array {
  const classCount = biases.length;
  const { exports, arrays } = instantiate(
    module,
    {
      sums: [Float32Array, classCount + PANEL],
      weights: [Uint8Array, weights.length],
      scales: [Float32Array, scales.length],
      indices: [Uint32Array, scales.length + SLACK],
      values: [Float32Array, scales.length],
    },
    scratch,
  );
  const { dot } = exports as { dot: (...addressesAndSizes: number[]) => void };
  const { sums } = arrays;
  arrays.weights.set(weights);
  arrays.scales.set(scales);
  return ({ indices, values }) => {
    arrays.values.set(values);
    dot(
      place(indices, arrays.indices),
      arrays.values.byteOffset,
      indices.length,
      arrays.weights.byteOffset,
      arrays.scales.byteOffset,
      classCount,
      sums.byteOffset,
    );
    const scores = new Float32Array(biases);
    for (let k = 0; k < classCount; k++) scores[k]! += sums[k]!;
    return scores;
  };
}
