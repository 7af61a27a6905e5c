// Scores become probabilities in two steps, both fitted to held-out documents: a softmax over all classes, then a
// logistic regression that corrects the winner's share. The softmax alone is overconfident among many close classes.
import { dot, fitLogistic, sigmoid, smoothTarget } from '../math/logistic';
import { argmax } from '../math/matrix';
import type { Scored } from './wrcut';
import { RIDGE_CALIBRATION } from '../tuning';

export interface Calibration {
  /** pₖ ∝ exp(inverseTemperature · scoreₖ) */
  inverseTemperature: number;
  /** Of the winner's log-odds, the two best scores, and 1. */
  coefficients: number[];
}

/** These coefficients leave the softmax as it is. */
const UNCORRECTED = [1, 0, 0, 0];
/** Five parameters are fitted well enough by a sample of this size. */
const MAX_DOCUMENTS = 4000;

/** Writes to `shares`. */
function softmax(scores: Float32Array, inverseTemperature: number, shares: number[] = []): number[] {
  const top = scores[argmax(scores)]!;
  let total = 0;
  for (let k = 0; k < scores.length; k++)
    total += shares[k] = Math.exp(inverseTemperature * (scores[k]! - top));
  for (let k = 0; k < scores.length; k++) shares[k]! /= total;
  return shares;
}

function readWinner(
  scores: Float32Array,
  inverseTemperature: number,
): { shares: number[]; winner: number; others: number; inputs: number[] } {
  const shares = softmax(scores, inverseTemperature);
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
export function probabilities(
  scores: Float32Array,
  { inverseTemperature, coefficients }: Calibration,
): Float32Array {
  const { shares, winner, others, inputs } = readWinner(scores, inverseTemperature);
  const confidence = Math.max(1 / scores.length, sigmoid(dot(coefficients, inputs)));
  const chances = new Float32Array(scores.length);
  for (let k = 0; k < scores.length; k++)
    chances[k] = k === winner ? confidence : Math.min(confidence, ((1 - confidence) * shares[k]!) / others);
  return chances;
}

/** Ridge's scores are on much the same scale in every library, so a few held-out documents move its calibration only a little. */
export function fitCalibration(heldOut: Scored[], isRidge = false): Calibration {
  const prior = isRidge
    ? RIDGE_CALIBRATION
    : { inverseTemperature: 1, temperatureStiffness: 0, stiffness: 1 };
  const documents = heldOut.filter((_, i) => i % Math.ceil(heldOut.length / MAX_DOCUMENTS) === 0);
  const inverseTemperature = documents.length
    ? fitInverseTemperature(documents, prior)
    : prior.inverseTemperature;
  const examples = documents.map(({ label, scores }) => {
    const { winner, inputs } = readWinner(scores, inverseTemperature);
    return { inputs, target: smoothTarget(winner === label, documents.length, scores.length) };
  });
  return {
    inverseTemperature,
    coefficients: fitLogistic(examples, UNCORRECTED, { stiffness: prior.stiffness }),
  };
}

/**
 * Temperature scaling (Guo et al., 2017), with a normal prior on the logarithm. The slope of the loss is Σ (expected score −
 * target score).
 */
function fitInverseTemperature(documents: Scored[], prior: typeof RIDGE_CALIBRATION): number {
  const p: number[] = [];
  const slope = (inverseTemperature: number): number => {
    let sum =
      (prior.temperatureStiffness * Math.log(inverseTemperature / prior.inverseTemperature)) /
      inverseTemperature;
    for (const { label, scores } of documents) {
      softmax(scores, inverseTemperature, p);
      for (let k = 0; k < scores.length; k++)
        sum += (p[k]! - smoothTarget(k === label, documents.length, scores.length)) * scores[k]!;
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
