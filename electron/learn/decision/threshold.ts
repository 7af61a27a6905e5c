// Which documents of a batch are sure. Each has a trust, its estimated chance of being right in this batch. The
// threshold is the lowest trust at which the documents at or above it are expected to reach the precision.
//
// Trust may be off, and two things correct it. Its log-odds are shifted by δ, taken at a cautious quantile of what the
// held-out documents and any spot check leave possible, and a spot check may also show them to be too spread out. And where the
// held-out documents at or above the threshold made more or fewer mistakes than their confidences foretold, the
// expected mistakes are scaled likewise.
import { lowerBound } from '../../../shared/evaluate/intervals';
import type { Threshold } from '../../../shared/threshold';
import { logit, sigmoid } from '../math/logistic';
import { THRESHOLD } from '../tuning';
import { sum } from '../math/statistics';

/** Documents are counted in bins of equal width in log-odds. The first takes all below it, and is never sure. */
const BINS = 261;
const [FIRST_LOG_ODDS, BIN_WIDTH] = [-4, 0.05];
const logOddsAt = (bin: number): number => FIRST_LOG_ODDS + bin * BIN_WIDTH;
const LOWER_EDGES = Array.from({ length: BINS }, (_, bin) => sigmoid(logOddsAt(bin)));

const SHIFTS = Array.from({ length: 601 }, (_, step) => -8 + step / 50);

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
}

/** What a person said of a random document of the batch. */
export interface Answer {
  trust: number;
  isRight: boolean;
}

export interface SpotCheck {
  answers: Answer[];
  /** False if the answers are not a whole random sample of the documents in question. They can then only raise the threshold. */
  isFair: boolean;
}

const trustAt = (bin: number): number => sigmoid(logOddsAt(bin + 0.5));
const errorOf = (chance: number): number => 1 - chance * (1 - THRESHOLD.leastError);
const bell = (x: number, deviation: number): number => Math.exp(-0.5 * (x / deviation) ** 2) / deviation;

/** The posterior of δ under one hypothesis: the logarithm of its whole weight, and its cautious quantile. */
function fitShift(
  { slope, alike, unlike }: (typeof THRESHOLD.hypotheses)[number],
  { mean, deviation }: { mean: number; deviation: number },
  answers: Answer[],
): { logWeight: number; shift: number } {
  // One slip of the finger on a near certainty must not outweigh all the other answers.
  const logOdds = answers.map(({ trust }) => slope * Math.max(-4, Math.min(5, logit(trust))));
  const logWeights = SHIFTS.map((shift) =>
    answers.reduce(
      (total, { isRight }, i) => total + Math.log(sigmoid((isRight ? 1 : -1) * (logOdds[i]! + shift))),
      Math.log(alike * bell(shift - mean, deviation) + unlike * bell(shift, THRESHOLD.unlikeDeviation)),
    ),
  );
  const heaviest = Math.max(...logWeights);
  const weights = logWeights.map((logWeight) => Math.exp(logWeight - heaviest));
  let below = THRESHOLD.caution * sum(weights);
  const shift = SHIFTS[weights.findIndex((weight) => (below -= weight) <= 0)]!;
  return { logWeight: heaviest + Math.log(sum(weights)), shift };
}

/** Returns the function from a bin to its documents' corrected chance of being right. */
function fitChances(
  { heldOut, typicalShare = 0 }: HeldOutCounts,
  answers: Answer[],
): (bin: number) => number {
  // The held-out documents fix δ as closely as their Fisher information allows.
  const information = sum(heldOut.map((count, bin) => count * trustAt(bin) * (1 - trustAt(bin))));
  const deviation = Math.max(0.02, 1 / Math.sqrt(information + 0.5));
  const hypotheses = answers.length ? THRESHOLD.hypotheses : [{ slope: 1, alike: 1, unlike: 0 }];
  const fits = hypotheses.map((hypothesis) => ({
    ...hypothesis,
    ...fitShift(hypothesis, { mean: THRESHOLD.typicalShift * typicalShare, deviation }, answers),
  }));
  const heaviest = Math.max(...fits.map(({ logWeight }) => logWeight));
  const weights = fits.map(({ logWeight }) => Math.exp(logWeight - heaviest));
  return (bin) =>
    sum(fits.map(({ slope, shift }, i) => weights[i]! * sigmoid(slope * logOddsAt(bin + 0.5) + shift))) /
    sum(weights);
}

/** However well the others do, a document that is about as likely wrong as right is not sure. */
const leastChance = (precision: number): number => 0.5 + 0.4 * Math.max(0, precision - 0.7);

const UNCHECKED: SpotCheck = { answers: [], isFair: false };

/** From the highest bin down: its documents' chance of being right, and the held-out excess of mistakes down to it. */
function correctBins(
  counts: HeldOutCounts,
  { answers, isFair }: SpotCheck,
): Record<'bin' | 'chance' | 'error' | 'excess', number>[] {
  const { heldOut, mistakes } = counts;
  const checked = fitChances(counts, answers);
  const bound = isFair || !answers.length ? checked : fitChances(counts, []);

  let [made, foretold] = [THRESHOLD.foretoldMistakes, THRESHOLD.foretoldMistakes];
  return Array.from({ length: BINS - 1 }, (_, i) => {
    const bin = BINS - 1 - i;
    made += mistakes[bin]!;
    foretold += heldOut[bin]! * errorOf(trustAt(bin));
    const chance = Math.min(checked(bin), bound(bin));
    return { bin, chance, error: errorOf(chance), excess: made / foretold };
  });
}

export function thresholdOf(counts: TrustCounts, precision: number, check = UNCHECKED): Threshold {
  const { heldOut, batch } = counts;
  const none = { precision, threshold: null, reviewShare: 1 };
  const sampleSize = sum(heldOut) + (check.isFair ? check.answers.length : 0);
  // Even if all were right, so few could not show the precision.
  if (lowerBound(sampleSize, sampleSize) < precision) return { ...none, obstacle: 'too-few-examples' };

  const size = sum(batch);
  const filler = Math.max(0, THRESHOLD.smallBatch - size) / (sum(heldOut) || 1);
  let [documents, errors, sure] = [0, 0, 0];
  let lowest: { bin: number; sure: number } | undefined;
  for (const { bin, chance, error, excess } of correctBins(counts, check)) {
    if (chance < leastChance(precision)) break;
    const count = batch[bin]! + filler * heldOut[bin]!;
    documents += count;
    errors += count * error;
    sure += batch[bin]!;
    if (documents && errors * excess <= (1 - precision) * documents) lowest = { bin, sure };
  }
  if (!lowest) return { ...none, obstacle: 'out-of-reach' };
  return {
    precision,
    threshold: LOWER_EDGES[lowest.bin]!,
    obstacle: null,
    reviewShare: 1 - lowest.sure / (size || 1),
  };
}
