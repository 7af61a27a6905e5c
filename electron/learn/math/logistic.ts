// Logistic regression on a handful of inputs, by Newton's method.

export const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

/** Confidences are stored in 32 bits, which cannot tell odds longer than these apart. */
const EXTREME = 1e-6;

/** The log-odds of a probability; finite for 0 and 1 too. */
export function logit(p: number): number {
  const bounded = Math.min(1 - EXTREME, Math.max(EXTREME, p));
  return Math.log(bounded / (1 - bounded));
}

export function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/**
 * Platt's smoothing of a target: one document's worth is spread over all outcomes, so that a few documents that are all
 * right do not claim certainty.
 */
export const smoothTarget = (isRight: boolean, documents: number, outcomes = 2): number =>
  (documents * Number(isRight) + 1 / outcomes) / (documents + 1);

export interface LogisticExample {
  inputs: number[];
  /** From 0 to 1. */
  target: number;
  /** Log-odds that are known already, to which the fitted part is added. */
  base?: number;
}

const NEWTON_STEPS = 20;

/**
 * Minimises the log loss + ½·stiffness·‖c − prior‖², so that little evidence leaves the coefficients c near the prior.
 * A `start` near the answer saves steps.
 */
export function fitLogistic(
  examples: LogisticExample[],
  prior: number[],
  { start = prior, stiffness = 1 } = {},
): number[] {
  let coefficients = start;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    // Each row is the Hessian's, followed by the gradient's entry.
    const system = coefficients.map((value, i) => [
      ...coefficients.map((_, j) => stiffness * Number(i === j)),
      stiffness * (value - prior[i]!),
    ]);
    for (const { inputs, target, base = 0 } of examples) {
      const p = sigmoid(base + dot(coefficients, inputs));
      for (let i = 0; i < inputs.length; i++) {
        const row = system[i]!;
        const curvature = p * (1 - p) * inputs[i]!;
        for (let j = 0; j < inputs.length; j++) row[j]! += curvature * inputs[j]!;
        row[inputs.length]! += (p - target) * inputs[i]!;
      }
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
