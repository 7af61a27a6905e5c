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

/** Documents are counted in bins of equal width in log-odds. The first takes all below it, and is never sure. */
const BINS = 261;
const [FIRST_LOG_ODDS, BIN_WIDTH] = [-4, 0.05];
const logOddsAt = (bin: number): number => FIRST_LOG_ODDS + bin * BIN_WIDTH;
const LOWER_EDGES = Array.from({ length: BINS }, (_, bin) => sigmoid(logOddsAt(bin)));

/** So many documents are wrong however confident the model is: people disagree about them. */
const LEAST_ERROR = 0.005;
/** The held-out documents' excess of mistakes is believed as if this many more had come out as foretold. */
const FORETOLD_MISTAKES = 3;
/** A batch smaller than this is made up with documents like the held-out ones. */
const SMALL_BATCH = 20;
/** δ is lower than the one used with this probability. */
const CAUTION = 0.15;
/**
 * What a spot check chooses among, with their prior chances. Either the log-odds are as good as the held-out documents
 * say, or the batch is unlike those: δ is then anywhere in about ±4, and the log-odds may have to be flattened too.
 */
const HYPOTHESES = [
  { slope: 1, alike: 0.65, unlike: 0.1 },
  { slope: 0.6, alike: 0, unlike: 0.15 },
  { slope: 0.25, alike: 0, unlike: 0.1 },
];
const UNLIKE_DEVIATION = 2;
/** Where δ is expected if every example was a group's most typical: such documents are easier than the rest. */
const TYPICAL_SHIFT = -1;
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
export interface ModelEvidence {
  heldOut: Histogram;
  /** Those of the held-out documents that were wrong. */
  mistakes: Histogram;
  /** The share of the examples that were labelled as the most typical of a group. */
  typicalShare?: number;
}

export interface Evidence extends ModelEvidence {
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

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const trustAt = (bin: number): number => sigmoid(logOddsAt(bin + 0.5));
const errorOf = (chance: number): number => 1 - chance * (1 - LEAST_ERROR);
const bell = (x: number, deviation: number): number => Math.exp(-0.5 * (x / deviation) ** 2) / deviation;

/** The posterior of δ under one hypothesis: the logarithm of its whole weight, and its cautious quantile. */
function fitShift(
  { slope, alike, unlike }: (typeof HYPOTHESES)[number],
  { mean, deviation }: { mean: number; deviation: number },
  answers: Answer[],
): { logWeight: number; shift: number } {
  // One slip of the finger on a near certainty must not outweigh all the other answers.
  const logOdds = answers.map(({ trust }) => slope * Math.max(-4, Math.min(5, logit(trust))));
  const logWeights = SHIFTS.map((shift) =>
    answers.reduce(
      (total, { isRight }, i) => total + Math.log(sigmoid((isRight ? 1 : -1) * (logOdds[i]! + shift))),
      Math.log(alike * bell(shift - mean, deviation) + unlike * bell(shift, UNLIKE_DEVIATION)),
    ),
  );
  const heaviest = Math.max(...logWeights);
  const weights = logWeights.map((logWeight) => Math.exp(logWeight - heaviest));
  let below = CAUTION * sum(weights);
  const shift = SHIFTS[weights.findIndex((weight) => (below -= weight) <= 0)]!;
  return { logWeight: heaviest + Math.log(sum(weights)), shift };
}

/** Returns the function from a bin to its documents' corrected chance of being right. */
function fitChances(
  { heldOut, typicalShare = 0 }: ModelEvidence,
  answers: Answer[],
): (bin: number) => number {
  // The held-out documents fix δ as closely as their Fisher information allows.
  const information = sum(heldOut.map((count, bin) => count * trustAt(bin) * (1 - trustAt(bin))));
  const deviation = Math.max(0.02, 1 / Math.sqrt(information + 0.5));
  const hypotheses = answers.length ? HYPOTHESES : [{ slope: 1, alike: 1, unlike: 0 }];
  const fits = hypotheses.map((hypothesis) => ({
    ...hypothesis,
    ...fitShift(hypothesis, { mean: TYPICAL_SHIFT * typicalShare, deviation }, answers),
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
  evidence: ModelEvidence,
  { answers, isFair }: SpotCheck,
): Record<'bin' | 'chance' | 'error' | 'excess', number>[] {
  const { heldOut, mistakes } = evidence;
  const checked = fitChances(evidence, answers);
  const bound = isFair || !answers.length ? checked : fitChances(evidence, []);

  let [made, foretold] = [FORETOLD_MISTAKES, FORETOLD_MISTAKES];
  return Array.from({ length: BINS - 1 }, (_, i) => {
    const bin = BINS - 1 - i;
    made += mistakes[bin]!;
    foretold += heldOut[bin]! * errorOf(trustAt(bin));
    const chance = Math.min(checked(bin), bound(bin));
    return { bin, chance, error: errorOf(chance), excess: made / foretold };
  });
}

/** Returns the function from a trust to the precision that can be promised of documents with just that trust. */
export function fitPrecisions(evidence: ModelEvidence): (trust: number) => number {
  const most = lowerBound(sum(evidence.heldOut), sum(evidence.heldOut));
  const precisions = new Map(
    correctBins(evidence, UNCHECKED).map(({ bin, error, excess }) => [
      bin,
      Math.min(most, 1 - error * Math.max(1, excess)),
    ]),
  );
  return (trust) => precisions.get(binOf(trust)) ?? 0;
}

/** Returns the function from a batch and a precision to the threshold. */
export function fitThresholds(
  evidence: ModelEvidence,
  check = UNCHECKED,
): (batch: Histogram, precision: number) => Threshold {
  const { heldOut } = evidence;
  const heldOutSize = sum(heldOut);
  const witnesses = heldOutSize + (check.isFair ? check.answers.length : 0);
  const bins = correctBins(evidence, check);

  return (batch, precision) => {
    const none = { precision, threshold: null, reviewShare: 1 };
    // Even if all were right, so few could not show the precision.
    if (lowerBound(witnesses, witnesses) < precision) return { ...none, obstacle: 'too-few-examples' };
    const size = sum(batch);
    const filler = Math.max(0, SMALL_BATCH - size) / (heldOutSize || 1);
    let [documents, errors, sure] = [0, 0, 0];
    let lowest: { bin: number; sure: number } | undefined;
    for (const { bin, chance, error, excess } of bins) {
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
  };
}
