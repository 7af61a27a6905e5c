// Fusing a source with the evidence before it. Their probabilities are multiplied,  p(k) ∝ before(k)^a · own(k)^b,  and
// held-out documents choose the powers a and b. Several labels are decided on scores, which are averaged with weights a and b.
import { probabilities, type Calibration } from '../decision/calibration';
import type { LabelSetRule } from '../decision/label-sets';
import type { Belief, Opinion } from '../decision/verdict';
import type { HeldOut } from '../held-out';
import { argmax } from '../math/matrix';
import { FUSION } from '../tuning';
import { SOURCES, type FittedOf, type SourceKind } from './sources';
import { mean, sum } from '../math/statistics';
import { pairedZ } from '../validation/significance';

export interface Powers {
  before: number;
  own: number;
}

/** A source that has shown, on held-out documents, that it tells the classes apart. */
export interface LearnedSource<Kind extends SourceKind = SourceKind> {
  kind: Kind;
  fitted: FittedOf<Kind>;
  /** The classes that only unreadable files have. They are numbered after the model's own. */
  otherClasses: string[];
  calibration: Calibration;
  /** It is left out for a document of which it gives no class this much. */
  leastChance: number;
  /** If it can tell novelty: a document whose best score is lower resembles no class, and any other resembles one. */
  leastAffinity?: number;
}

/** A source as a model holds it. */
export interface FusedSource extends LearnedSource {
  powers: Powers;
  /** For several labels: the rule for the documents where it counts. */
  labelSetRule?: LabelSetRule;
  /** How the held-out documents fared before it was fused. Documents where it does not count are judged by these. */
  heldOutBefore: HeldOut;
}

export function beliefOf(scores: Float32Array, calibration: Calibration): Belief {
  const { misleadingShare } = FUSION;
  const chances = probabilities(scores, calibration);
  return { scores, chances: chances.map((p) => (1 - misleadingShare) * p + misleadingShare / scores.length) };
}

export const clarityOf = ({ chances }: Belief): number => chances[argmax(chances)]!;

function multiply(before: Float32Array, own: Float32Array, powers: Powers): Float32Array {
  const products = before.map((p, k) => Math.max(p, 1e-9) ** powers.before * own[k]! ** powers.own);
  const total = products.reduce((sum, product) => sum + product, 0);
  return products.map((product) => product / total);
}

export function fuse(
  opinion: Opinion,
  own: Belief,
  { kind, powers, leastAffinity }: Pick<FusedSource, 'kind' | 'powers' | 'leastAffinity'>,
  hasSeveralLabels: boolean,
): Opinion {
  const share = powers.own / (powers.before + powers.own);
  function fused(before: Belief): Belief {
    const chances = multiply(before.chances, own.chances, powers);
    const scores = hasSeveralLabels ? before.scores.map((s, k) => s + share * (own.scores[k]! - s)) : chances;
    return { scores, chances };
  }
  const whole = fused(opinion.whole);
  return {
    size: opinion.size,
    whole,
    // A pretrained source has read the boilerplate too, so it cannot speak for the rest.
    rest: SOURCES[kind].isPretrained ? opinion.rest : opinion.rest && fused(opinion.rest),
    familiar:
      leastAffinity === undefined
        ? opinion.familiar || own.chances[argmax(whole.chances)]! >= FUSION.vouchingChance
        : own.scores[argmax(own.scores)]! >= leastAffinity,
  };
}

/** A held-out document, with what the evidence before a source says of it, and what the source does. */
export interface Pair {
  before: Belief;
  own: Belief;
  labels: number[];
}

function lossesOf(pairs: Pair[], powers: Powers): number[] {
  return pairs.slice(0, FUSION.maxTested).map(({ before, own, labels }) => {
    const chances = multiply(before.chances, own.chances, powers);
    return -mean(labels.map((label) => Math.log(chances[label]!)));
  });
}

/** By the log loss of held-out documents, with a penalty for leaving the usual powers. */
export function fitPowers(pairs: Pair[], { isPretrained = false, isAlone = false }): Powers {
  const { powers, pretrainedSum: total } = FUSION;
  const stiffness = isPretrained ? FUSION.pretrainedStiffness : FUSION.stiffness;
  // A pretrained source reads the same text as the terms and errs much as they do, so the two share their say.
  const [usual, grid] = isPretrained
    ? [
        { before: total / 2, own: total / 2 },
        [0.5, ...powers].map((share) => ({ before: total * (1 - share), own: total * share })),
      ]
    : [
        FUSION.usualPowers,
        (isAlone ? [0] : powers).flatMap((before) => powers.map((own) => ({ before, own }))),
      ];
  const lossOf = (tried: Powers): number =>
    sum(lossesOf(pairs, tried)) +
    stiffness * ((tried.before - usual.before) ** 2 + (tried.own - usual.own) ** 2);
  return grid[argmax(grid.map((tried) => -lossOf(tried)))]!;
}

/** Whether enough held-out documents show no clear gain from a source. */
export function isNeedless(pairs: Pair[], powers: Powers): boolean {
  if (pairs.length < FUSION.enoughTested) return !powers.own;
  const fused = lossesOf(pairs, powers);
  return pairedZ(lossesOf(pairs, { before: 1, own: 0 }).map((loss, i) => loss - fused[i]!)) < FUSION.minZ;
}
