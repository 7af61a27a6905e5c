// Which documents of a batch are sure. Each has a trust, its estimated chance of being right in this batch. The
// threshold is the lowest trust at which the documents at or above it are expected to reach the precision.
//
// Trust may be off, so its log-odds z are taken to be worth  slope · z + shift.  Before any answer, the batch is either like the
// examples, with a shift as small as the held-out documents allow, or unlike them, with any shift and perhaps a flatter slope.
// Each answer on a random document weighs these by Bayes's rule, and a document's chance is the mean over them.
import type { Threshold } from '../../../shared/threshold';
import { logit, sigmoid } from '../math/logistic';
import { sum } from '../math/statistics';
import { THRESHOLD } from '../tuning';

/** Documents are counted in bins of equal width in log-odds. The first takes all below it, and is never sure. */
const BINS = 261;
const [FIRST_LOG_ODDS, BIN_WIDTH] = [-4, 0.05];
const logOddsAt = (bin: number): number => FIRST_LOG_ODDS + bin * BIN_WIDTH;
const LOWER_EDGES = Array.from({ length: BINS }, (_, bin) => sigmoid(logOddsAt(bin)));

/** Documents by bin of trust. */
export type Histogram = number[];

function binOf(trust: number): number {
  const bin = Math.max(0, Math.min(BINS - 1, Math.round((logit(trust) - FIRST_LOG_ODDS) / BIN_WIDTH)));
  // The edges themselves decide, so that a bin holds exactly the documents that its threshold admits.
  return bin && trust < LOWER_EDGES[bin]! ? bin - 1 : bin;
}

export function histogramOf(trusts: Iterable<number>): Histogram {
  const counts = new Array<number>(BINS).fill(0);
  for (const trust of trusts) counts[binOf(trust)]!++;
  return counts;
}

/** All that a threshold needs to know of a model. */
export interface HeldOutCounts {
  heldOut: Histogram;
  /** Those of the held-out documents that were wrong. */
  mistakes: Histogram;
  /** The share of the examples that were labelled as the most typical of a group. */
  typicalShare?: number;
}

export interface TrustCounts extends HeldOutCounts {
  batch: Histogram;
  /** See `Outliers`. */
  outlierShare?: number;
  doubt?: number;
  /** How many classes the batch is spread over, as if they were of equal size. */
  classSpread?: number;
}

/** What a person said of a random document of the batch, and the trust that it had before a model learned the answer. */
export interface Answer {
  trust: number;
  isRight: boolean;
}

interface Hypothesis {
  slope: number;
  shift: number;
  weight: number;
}

const trustAt = (bin: number): number => sigmoid(logOddsAt(bin + 0.5));

/** A normal distribution of the shift, at so many steps to either side. It is cut off at two deviations. */
function spread(slope: number, mean: number, deviation: number, steps: number, weight: number): Hypothesis[] {
  const reach = Math.min(2, THRESHOLD.mostShift / deviation);
  const places = Array.from({ length: 2 * steps + 1 }, (_, i) => (reach * (i - steps)) / steps);
  const bell = places.map((place) => Math.exp(-0.5 * place ** 2));
  return places.map((place, i) => ({
    slope,
    shift: mean + place * deviation,
    weight: (weight * bell[i]!) / sum(bell),
  }));
}

function posteriorOf({ heldOut, typicalShare = 0, doubt = 0 }: TrustCounts, answers: Answer[]): Hypothesis[] {
  const { leastDoubt, mostDoubt, unlikeDeviation, flatShare, flatSlope, slip } = THRESHOLD;
  // The held-out documents fix the shift as closely as their Fisher information allows.
  const information = sum(heldOut.map((count, bin) => count * trustAt(bin) * (1 - trustAt(bin))));
  const deviation = 1 / Math.sqrt(information + THRESHOLD.priorInformation);
  const unlike = Math.min(mostDoubt, leastDoubt + doubt);
  const prior = [
    ...spread(1, THRESHOLD.typicalShift * typicalShare, deviation, 4, 1 - unlike),
    ...spread(1, 0, unlikeDeviation, 8, unlike * (1 - flatShare)),
    ...spread(flatSlope, 0, unlikeDeviation, 8, unlike * flatShare),
  ];
  const logOdds = answers.map(({ trust }) => Math.max(THRESHOLD.leastLogOdds, logit(trust)));
  const logWeights = prior.map(({ slope, shift, weight }) =>
    answers.reduce((total, { isRight }, i) => {
      const agrees = sigmoid(slope * logOdds[i]! + shift) * (1 - slip);
      return total + Math.log(isRight ? agrees : 1 - agrees);
    }, Math.log(weight)),
  );
  const heaviest = Math.max(...logWeights);
  const weights = logWeights.map((logWeight) => Math.exp(logWeight - heaviest));
  return prior.map((hypothesis, i) => ({ ...hypothesis, weight: weights[i]! / sum(weights) }));
}

/** However well the others do, a document that is about as likely wrong as right is not sure. */
const leastChance = (precision: number): number => 0.5 + 0.4 * Math.max(0, precision - 0.7);

/** Whether the batch differs from the examples, and has too few answers to show what that does. */
export const needsAnswers = ({ doubt = 0 }: TrustCounts, answers: number): boolean =>
  doubt >= THRESHOLD.plainDoubt && answers < THRESHOLD.settlingAnswers;

function lowestSure(counts: TrustCounts, precision: number, answers: Answer[]): Threshold {
  const { heldOut, mistakes, batch, classSpread = 0 } = counts;
  const none = { precision, threshold: null, reviewShare: 1 };
  const sampleSize = Math.max(sum(heldOut), answers.length);
  // Mistakes come in runs, where one class is taken for another. A sample smaller than the classes would miss most of those.
  if (sampleSize * (1 - precision) < THRESHOLD.leastMistakes || sampleSize < Math.round(classSpread))
    return { ...none, obstacle: 'too-few-examples' };

  const posterior = posteriorOf(counts, answers);
  const size = sum(batch);
  const filler = Math.max(0, THRESHOLD.smallBatch - size) / (sum(heldOut) || 1);
  let [documents, errors, sure] = [0, 0, 0];
  // Where the held-out documents made more or fewer mistakes than their confidences foretold, so will these.
  let [made, foretold] = [THRESHOLD.foretoldMistakes, THRESHOLD.foretoldMistakes];
  let lowest: { bin: number; sure: number } | undefined;
  for (let bin = BINS - 1; bin > 0; bin--) {
    let chance = 0;
    for (const { slope, shift, weight } of posterior)
      chance += weight * sigmoid(slope * logOddsAt(bin + 0.5) + shift);
    if (chance < leastChance(precision)) break;
    const count = batch[bin]! + filler * heldOut[bin]!;
    documents += count;
    errors += count * (1 - chance);
    sure += batch[bin]!;
    made += mistakes[bin]!;
    foretold += heldOut[bin]! * (1 - trustAt(bin));
    const isThin = documents < THRESHOLD.leastShare * Math.max(size, THRESHOLD.smallBatch);
    if (isThin && 1 - chance > THRESHOLD.thinError * (1 - precision)) continue;
    if (documents && (errors * made) / foretold <= (1 - precision) * documents) lowest = { bin, sure };
  }
  if (!lowest)
    return { ...none, obstacle: needsAnswers(counts, answers.length) ? 'unlike-examples' : 'out-of-reach' };
  return {
    precision,
    threshold: LOWER_EDGES[lowest.bin]!,
    obstacle: null,
    reviewShare: 1 - lowest.sure / (size || 1),
  };
}

export function thresholdOf(counts: TrustCounts, precision: number, answers: Answer[] = []): Threshold {
  const found = lowestSure(counts, precision, answers);
  const { threshold } = counts.doubt ? lowestSure({ ...counts, doubt: 0 }, precision, answers) : found;
  return threshold !== null && threshold < (found.threshold ?? 1) ? { ...found, forForms: threshold } : found;
}
