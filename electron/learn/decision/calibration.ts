// Scores become probabilities in two steps, both fitted to held-out documents: a softmax over all classes, then a
// logistic regression that corrects the winner's share. The softmax alone is overconfident among many close classes.
import { dot, fitLogistic, sigmoid } from '../math/logistic';
import { argmax } from '../math/matrix';
import type { Scored } from './wrcut';

export interface Calibration {
  /** pₖ ∝ exp(sharpness · scoreₖ) */
  sharpness: number;
  /** Of the winner's log-odds, the two best scores, and 1. */
  coefficients: number[];
}

/** These coefficients leave the softmax as it is. */
const UNCORRECTED = [1, 0, 0, 0];
/** Five parameters are fitted well enough by a sample of this size. */
const MAX_DOCUMENTS = 4000;

/** Writes to `shares`. */
function softmax(scores: Float32Array, sharpness: number, shares: number[] = []): number[] {
  const top = scores[argmax(scores)]!;
  let total = 0;
  for (let k = 0; k < scores.length; k++) total += shares[k] = Math.exp(sharpness * (scores[k]! - top));
  for (let k = 0; k < scores.length; k++) shares[k]! /= total;
  return shares;
}

function readWinner(
  scores: Float32Array,
  sharpness: number,
): { shares: number[]; winner: number; others: number; inputs: number[] } {
  const shares = softmax(scores, sharpness);
  const winner = argmax(scores);
  let others = 0;
  let second = -Infinity;
  for (let k = 0; k < scores.length; k++) {
    if (k === winner) continue;
    others += shares[k]!;
    second = Math.max(second, scores[k]!);
  }
  others = Math.max(1e-12, others);
  return { shares, winner, others, inputs: [Math.log(shares[winner]! / others), scores[winner]!, second, 1] };
}

/** The winner gets its corrected probability. The other classes share the rest, each capped at the winner's. */
export function probabilities(scores: Float32Array, { sharpness, coefficients }: Calibration): Float32Array {
  const { shares, winner, others, inputs } = readWinner(scores, sharpness);
  const confidence = Math.max(1 / scores.length, sigmoid(dot(coefficients, inputs)));
  const chances = new Float32Array(scores.length);
  for (let k = 0; k < scores.length; k++)
    chances[k] = k === winner ? confidence : Math.min(confidence, ((1 - confidence) * shares[k]!) / others);
  return chances;
}

export function fitCalibration(heldOut: Scored[]): Calibration {
  const documents = heldOut.filter((_, i) => i % Math.ceil(heldOut.length / MAX_DOCUMENTS) === 0);
  // One document's worth of each label is spread over all classes, as in Platt's method, so that a few documents
  // that are all right do not claim certainty.
  const doubt = 1 / (documents.length + 1);
  const sharpness = documents.length ? fitSharpness(documents, doubt) : 1;
  const examples = documents.map(({ label, scores }) => {
    const { winner, inputs } = readWinner(scores, sharpness);
    return { inputs, target: (1 - doubt) * Number(winner === label) + doubt / scores.length };
  });
  return { sharpness, coefficients: fitLogistic(examples, UNCORRECTED) };
}

/** Temperature scaling (Guo et al., 2017). The loss is convex, and its slope is Σ (expected score − target score). */
function fitSharpness(documents: Scored[], doubt: number): number {
  const p: number[] = [];
  const slope = (sharpness: number): number => {
    let sum = 0;
    for (const { label, scores } of documents) {
      softmax(scores, sharpness, p);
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
