// A model may be torn between 财务/报销 and 财务/预算, and still be sure of 财务. Each depth of the class tree is taken as a
// coarser classification of its own: a branch's confidence is the sum of its classes' probabilities, and it is judged
// by how the held-out documents fared at that depth.
import { dot, fitLogistic, logit, sigmoid } from '../math/logistic';
import { classKey, classPath, levelsOf } from '../../../shared/classes/class-paths';
import type { Guess } from '../../../shared/explanation';
import type { HeldOut } from '../held-out';
import type { Answer } from './threshold';

/** For each depth above the deepest, from 1: each class's branch there, as the number of that branch's first class. */
export type Branches = Uint16Array[];

export function branchesOf(classes: string[]): Branches {
  const paths = classes.map(levelsOf);
  const deepest = Math.max(...paths.map(({ length }) => length));
  return Array.from({ length: deepest - 1 }, (_, above) => {
    const keys = paths.map((levels) => classPath(levels.slice(0, above + 1).map(classKey)));
    return Uint16Array.from(keys, (key) => keys.indexOf(key));
  });
}

/** The probability of the class's branch at each depth. Undefined if no class is nested. */
export function branchConfidencesOf(
  branches: Branches,
  chances: Float32Array,
  label: number,
): number[] | undefined {
  if (!branches.length) return undefined;
  return branches.map((branchOf) =>
    Math.min(
      1,
      chances.reduce((sum, chance, k) => (branchOf[k] === branchOf[label] ? sum + chance : sum), 0),
    ),
  );
}

/** `chances` are the held-out documents' probabilities, [result][class]. */
export function withBranchConfidences(heldOut: HeldOut, chances: Float32Array, classes: string[]): HeldOut {
  const branches = branchesOf(classes);
  if (!branches.length || heldOut.sets) return heldOut;
  const confidences = Array.from(heldOut.predicted, (label, i) =>
    branchConfidencesOf(branches, chances.subarray(i * classes.length, (i + 1) * classes.length), label)!,
  );
  return { ...heldOut, branchConfidences: Float32Array.from(confidences.flat()) };
}

/** Two numbers are fitted well enough by this many documents. */
const MAX_CALIBRATED = 10_000;

/**
 * The results as they are at the `n`th of the branches' depths, where a mistake within a branch is none. Probabilities
 * that are right for classes need not add up rightly for branches: confused siblings flatten them all. So `calibrate`
 * corrects a sum by a logistic regression on its log-odds, and the results hold corrected confidences.
 */
export function foldResults(
  { branchConfidences, ...heldOut }: HeldOut,
  branches: Branches,
  n: number,
): { heldOut: HeldOut; calibrate: (sum: number) => number } {
  const branchOf = (label: number): number => branches[n]![label]!;
  const [actual, predicted] = [heldOut.actual.map(branchOf), heldOut.predicted.map(branchOf)];
  const sums = heldOut.confidences.map((_, i) => branchConfidences![i * branches.length + n]!);
  const inputsOf = (sum: number): number[] => [logit(sum), 1];
  // As in Platt's method, a few documents that are all right do not claim certainty.
  const doubt = 1 / (sums.length + 2);
  const examples = [...sums.keys()]
    .filter((i) => i % Math.ceil(sums.length / MAX_CALIBRATED) === 0)
    .map((i) => ({ inputs: inputsOf(sums[i]!), target: actual[i] === predicted[i] ? 1 - doubt : doubt }));
  const coefficients = fitLogistic(examples, [1, 0]);
  const calibrate = (sum: number): number => sigmoid(dot(coefficients, inputsOf(sum)));
  return { heldOut: { ...heldOut, actual, predicted, confidences: sums.map(calibrate) }, calibrate };
}

/** A branch that the label lies in. */
export interface Branch extends Guess {
  /** The highest precision at which it is sure. */
  precision: number;
}

/**
 * The lowest branch that is sure. Branches are judged by the held-out documents alone, so none is sure in a batch whose
 * spot check found more mistakes than were foretold, by over a standard deviation.
 */
export function sureBranch(
  branches: Branch[] = [],
  precision: number,
  answers: Answer[] = [],
): Guess | undefined {
  const branch = branches.findLast((one) => one.precision >= precision);
  if (!branch) return undefined;
  const excess = answers.reduce((sum, { trust, isRight }) => sum + trust - Number(isRight), 0);
  const variance = answers.reduce((sum, { trust }) => sum + trust * (1 - trust), 0);
  return excess > Math.sqrt(variance) ? undefined : { label: branch.label, confidence: branch.confidence };
}
