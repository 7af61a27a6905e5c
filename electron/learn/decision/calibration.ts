// Scores become probabilities in two steps, both fitted to held-out documents: a softmax over all classes, then a
// logistic regression that corrects the winner's share. The softmax alone is overconfident among many close classes.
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
const MAX_DOCUMENTS = 10_000;

const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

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
  return { sharpness, coefficients: fitLogistic(examples) };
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

const NEWTON_STEPS = 20;

/** Minimises the log loss + ½‖c − UNCORRECTED‖², so that little evidence makes little correction. */
function fitLogistic(examples: { inputs: number[]; target: number }[]): number[] {
  let coefficients = UNCORRECTED;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    // Each row is the Hessian's, followed by the gradient's entry.
    const system = coefficients.map((value, i) => [
      ...coefficients.map((_, j) => Number(i === j)),
      value - UNCORRECTED[i]!,
    ]);
    for (const { inputs, target } of examples) {
      const p = sigmoid(dot(coefficients, inputs));
      system.forEach((row, i) => {
        for (let j = 0; j < inputs.length; j++) row[j]! += p * (1 - p) * inputs[i]! * inputs[j]!;
        row[inputs.length]! += (p - target) * inputs[i]!;
      });
    }
    const move = solve(system);
    const length = Math.hypot(...move);
    // Far from the minimum a full step can overshoot.
    coefficients = coefficients.map((value, i) => value - move[i]! / Math.max(1, 2 * length));
    if (length < 1e-3) break;
  }
  return coefficients;
}

/** Gauss–Jordan elimination; a positive definite system needs no pivoting. */
function solve(rows: number[][]): number[] {
  rows.forEach((pivot, i) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[i]! / pivot[i]!;
      pivot.forEach((value, j) => (row[j]! -= factor * value));
    }
  });
  return rows.map((row, i) => row.at(-1)! / row[i]!);
}
