// Fusing a source with the evidence before it. Their probabilities are multiplied,  p(k) ∝ before(k)^a · own(k)^b,  and
// held-out documents choose the powers a and b. Several labels are decided on scores, which are averaged with weights a and b.
import { probabilities, type Calibration } from '../decision/calibration';
import type { LabelSetRule } from '../decision/label-sets';
import type { Belief, Opinion } from '../decision/verdict';
import type { HeldOut } from '../held-out';
import { argmax } from '../math/matrix';
import { FUSION } from '../tuning';
import type { FittedOf, SourceKind } from './sources';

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

export function fuse(opinion: Opinion, own: Belief, powers: Powers, hasSeveralLabels: boolean): Opinion {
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
    rest: opinion.rest && fused(opinion.rest),
    familiar: opinion.familiar || own.chances[argmax(whole.chances)]! >= FUSION.vouchingChance,
  };
}

/** By the log loss of held-out documents, with a penalty for leaving the usual powers. */
export function fitPowers(
  tested: { before: Belief; own: Belief; labels: number[] }[],
  powersBefore = FUSION.powers,
): Powers {
  const { usualPowers: usual, stiffness, maxTested } = FUSION;
  function lossOf(powers: Powers): number {
    let loss = stiffness * ((powers.before - usual.before) ** 2 + (powers.own - usual.own) ** 2);
    for (const { before, own, labels } of tested.slice(0, maxTested)) {
      const chances = multiply(before.chances, own.chances, powers);
      for (const label of labels) loss -= Math.log(chances[label]!) / labels.length;
    }
    return loss;
  }
  const grid = powersBefore.flatMap((before) => FUSION.powers.map((own) => ({ before, own })));
  return grid[argmax(grid.map((powers) => -lossOf(powers)))]!;
}
