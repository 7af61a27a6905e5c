// When to learn from unsorted documents: first by the sizes of the library and the pile, then by held-out results.
import { argmax } from '../math/matrix';
import type { HeldOut } from '../model';
import type { PileScores } from './pile-scores';
import { PILE } from '../tuning';
import { pairedZ } from '../validation/significance';

export type WhyUnused = 'method' | 'many-classes' | 'enough-examples' | 'small-pile' | 'harm';

/** Undefined where the sizes let a pile help. */
export function whyPileCannotHelp(
  examples: number,
  classes: number,
  unsorted: number,
  hasUnseenClass: boolean,
): WhyUnused | undefined {
  if (classes > PILE.maxClasses) return 'many-classes';
  if (examples > Math.min(PILE.maxMeanClass * classes, PILE.maxSize / 2)) return 'enough-examples';
  return unsorted < (hasUnseenClass ? PILE.minSizeForList : Math.max(PILE.minSize, examples))
    ? 'small-pile'
    : undefined;
}

type Results = Pick<HeldOut, 'actual' | 'predicted'>;

/**
 * A paired test on the held-out examples. A model that knows the pile's class
 * mix rightly gives up some of a rare class for more of a common one, so each class counts by the mean of an equal
 * share and its share of the pile.
 */
export function didPileHarm(without: Results, withPile: Results, { scores, known }: PileScores): boolean {
  const classCount = scores.length / known.length;
  const [inPile, examples] = [new Uint32Array(classCount), new Uint32Array(classCount)];
  for (let at = 0; at < scores.length; at += classCount)
    inPile[argmax(scores.subarray(at, at + classCount))]!++;
  for (const label of without.actual) examples[label]!++;
  const losses = Array.from(without.actual, (label, i) => {
    const weight = (1 / classCount + inPile[label]! / known.length) / examples[label]!;
    return weight * (Number(without.predicted[i] === label) - Number(withPile.predicted[i] === label));
  });
  return pairedZ(losses) > PILE.harmZ;
}
