// A model that has learned a class by its letterhead has learned little else of it, so the text under that letterhead scores
// too low for the class. Such scores still rank the texts, and a logistic regression for each class makes chances of them: it
// tells the held-out documents of the class, without their boilerplate, from the documents of other classes.
import { groupBy } from '../../../shared/group-by';
import { fitLogistic, logit, sigmoid, smoothTarget } from '../math/logistic';
import { argmax } from '../math/matrix';
import { mean } from '../math/statistics';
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

/**
 * Shared text may be all that documents say, as in a hotline's stock phrases. Then several classes have some, and the rest of
 * their texts, unlike that under a letterhead, does not tell them apart. Skill is the mean recall, from 0 by chance to 1.
 */
export function areStockPhrases(heldOut: { label: number; opinion: Opinion }[]): boolean {
  const holders = heldOut.filter(({ opinion }) => opinion.rest);
  const byClass = [...groupBy(holders, ({ label }) => label)].filter(
    ([, some]) => some.length >= BOILERPLATE.minHolders,
  );
  if (byClass.length < 2) return false;
  const recalls = byClass.map(([, some], n) =>
    mean(some.map(({ opinion }) => Number(argmax(byClass.map(([k]) => opinion.rest!.chances[k]!)) === n))),
  );
  const chance = 1 / byClass.length;
  // A recall's variance is at most ¼ ÷ its documents.
  const error = Math.sqrt(mean(byClass.map(([, some]) => 0.25 / some.length)) / byClass.length);
  return (mean(recalls) + 2 * error - chance) / (1 - chance) < BOILERPLATE.leastSkill;
}
