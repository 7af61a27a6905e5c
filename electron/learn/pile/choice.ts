// When to learn from unsorted documents: first by the sizes of the library and the pile, then by held-out results.
import { argmax } from '../math/matrix';
import type { HeldOut } from '../model';
import type { Guessed } from './pile-scores';

/** Fewer unsorted documents than this, or than there are examples, show too little of the topics' shape. */
export const MIN_PILE = 100;
/** A larger pile is sampled. It would add little, and its graph costs time in the square of its size. */
export const MAX_PILE = 4000;
/** With more examples a class than this, guesses have nothing left to add. */
const MAX_MEAN_CLASS = 100;
/** Every step is repeated for each sixteen classes, and each guessed document keeps a score for every class. */
export const MAX_CLASSES = 200;

export type WhyUnused = 'method' | 'many-classes' | 'enough-examples' | 'small-pile' | 'harm';

/** Undefined where the sizes let a pile help. */
export function whyPileCannotHelp(
  examples: number,
  classes: number,
  unsorted: number,
): WhyUnused | undefined {
  if (classes > MAX_CLASSES) return 'many-classes';
  if (examples > Math.min(MAX_MEAN_CLASS * classes, MAX_PILE / 2)) return 'enough-examples';
  return unsorted < Math.max(MIN_PILE, examples) ? 'small-pile' : undefined;
}

/** In standard deviations. A pile nearly always helps, and a few dozen examples say little, so mere noise must not reject it. */
const HARM = 1.5;

type Results = Pick<HeldOut, 'actual' | 'predicted'>;

/**
 * A sign test on the held-out examples that only one of the two models gets right. A model that knows the pile's class
 * mix rightly gives up some of a rare class for more of a common one, so each class counts by the mean of an equal
 * share and its share of the pile.
 */
export function didPileHarm(without: Results, withPile: Results, { scores, known }: Guessed): boolean {
  const classCount = scores.length / known.length;
  const [guesses, examples] = [new Uint32Array(classCount), new Uint32Array(classCount)];
  for (let at = 0; at < scores.length; at += classCount)
    guesses[argmax(scores.subarray(at, at + classCount))]!++;
  for (const label of without.actual) examples[label]!++;
  let [loss, variance] = [0, 0];
  without.actual.forEach((label, i) => {
    const weight = (1 / classCount + guesses[label]! / known.length) / examples[label]!;
    const lost = weight * (Number(without.predicted[i] === label) - Number(withPile.predicted[i] === label));
    loss += lost;
    variance += lost ** 2;
  });
  return loss > HARM * Math.sqrt(variance);
}
