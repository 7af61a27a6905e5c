import type { Scratch } from '../math/kernels';
import type { Vector } from '../math/matrix';
import { PANEL, vectorMask, WeightTable } from '../math/weight-table';

export interface Hyperplanes {
  /** [feature][class] */
  weights: Float32Array;
  biases: Float32Array;
}

/** Returns the function x ↦ (wₖ·x + bₖ for every class k). */
export function createLinearScorer(
  { weights, biases }: Hyperplanes,
  scratch?: Scratch,
): (x: Vector) => Float32Array {
  const classCount = biases.length;
  const table = new WeightTable(weights.length / classCount, classCount, undefined, scratch);
  table.weights.set(weights);
  return (x) => {
    const scores = new Float32Array(biases);
    table.load(x);
    for (let first = 0; first < classCount; first += PANEL) {
      table.dot(vectorMask(classCount - first), first);
      for (let k = first; k < Math.min(first + PANEL, classCount); k++) scores[k]! += table.sums[k - first]!;
    }
    return scores;
  };
}
