// A model that has learned a class by its letterhead has learned little else of it, so the text under that letterhead scores
// too low for the class. Such scores still rank the texts, and a logistic regression for each class makes chances of them: it
// tells the held-out documents of the class, without their boilerplate, from the documents of other classes.
import { fitLogistic, logit, sigmoid, smoothTarget } from '../math/logistic';
import { BOILERPLATE } from '../tuning';
import type { Belief, Opinion } from './verdict';

/** For each class, the slope and the intercept on its log-odds. */
export type RestCalibration = number[][];

const UNCORRECTED = [1, 0];
const MAX_DOCUMENTS = 1500;

export function fitRestCalibration(
  heldOut: { label: number; opinion: Opinion }[],
  classCount: number,
): RestCalibration | undefined {
  if (!heldOut.some(({ opinion }) => opinion.rest)) return undefined;
  const sample = heldOut.filter((_, i) => i % Math.ceil(heldOut.length / MAX_DOCUMENTS) === 0);
  return Array.from({ length: classCount }, (_, k) => {
    const holders = sample.filter(({ label, opinion }) => label === k && opinion.rest);
    if (holders.length < BOILERPLATE.minHolders) return UNCORRECTED;
    const documents = [...holders, ...sample.filter(({ label }) => label !== k)];
    return fitLogistic(
      documents.map(({ label, opinion: { rest, whole } }) => ({
        inputs: [logit((rest ?? whole).chances[k]!), 1],
        target: smoothTarget(label === k, documents.length),
      })),
      UNCORRECTED,
    );
  });
}

export function correctRest(rest: Belief, calibration: RestCalibration | undefined): Belief {
  if (!calibration) return rest;
  const chances = rest.chances.map((p, k) => sigmoid(calibration[k]![0]! * logit(p) + calibration[k]![1]!));
  return { ...rest, chances };
}
