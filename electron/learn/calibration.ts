import type { Scored } from './wrcut';

/** pₖ ∝ exp(sharpness · scoreₖ) */
export function probabilities(scores: Float32Array, sharpness: number): Float32Array {
  const top = Math.max(...scores);
  const shares = scores.map((score) => Math.exp(sharpness * (score - top)));
  const total = shares.reduce((sum, share) => sum + share, 0);
  return shares.map((share) => share / total);
}

/** More documents than this tell no more about one number. */
const MAX_DOCUMENTS = 5000;

/**
 * Temperature scaling (Guo et al., 2017): the sharpness that makes the held-out labels most likely.
 * One document's worth of each label is spread over all classes, as in Platt's method, so that a few
 * documents that are all right do not claim certainty.
 */
export function fitSharpness(heldOut: Scored[]): number {
  if (!heldOut.length) return 1;
  const documents = heldOut.filter((_, i) => i % Math.ceil(heldOut.length / MAX_DOCUMENTS) === 0);
  const doubt = 1 / (documents.length + 1);
  // The loss is convex, and its slope is Σ (expected score − target score).
  const slope = (sharpness: number): number => {
    let sum = 0;
    for (const { label, scores } of documents) {
      const p = probabilities(scores, sharpness);
      for (let k = 0; k < scores.length; k++) sum += (p[k]! - doubt / scores.length) * scores[k]!;
      sum -= (1 - doubt) * scores[label]!;
    }
    return sum;
  };
  let [low, high] = [0.01, 1000];
  while (high > low * 1.01) {
    const middle = Math.sqrt(low * high);
    if (slope(middle) > 0) high = middle;
    else low = middle;
  }
  return low;
}

/** However well the model does overall, a guess that is more likely wrong than right is not sure. */
const MIN_SURE_CONFIDENCE = 0.5;

/**
 * The lowest confidence at which the held-out documents at or above it reach the precision, counting one
 * extra miss and one extra hit (Laplace's rule) so that a handful cannot promise much. Infinity if none does.
 */
export function sureThreshold(heldOut: { confidence: number; right: boolean }[], precision: number): number {
  const ranked = heldOut.toSorted((a, b) => b.confidence - a.confidence);
  let threshold = Infinity;
  let right = 0;
  ranked.forEach(({ confidence, right: isRight }, i) => {
    if (isRight) right++;
    const lastOfTie = ranked[i + 1]?.confidence !== confidence;
    if (lastOfTie && (right + 1) / (i + 3) >= precision) threshold = confidence;
  });
  return Math.max(threshold, MIN_SURE_CONFIDENCE);
}
