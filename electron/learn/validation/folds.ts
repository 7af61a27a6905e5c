import { groupCopies } from './copies';
import type { Corpus } from '../features/corpus';
import { range } from '../math/matrix';
import { createRandom, shuffle } from '../math/random';

/** The fold of a row that is always trained on. */
export const NEVER_HELD_OUT = -1;

/**
 * Deals each class's rows round the folds. A group of copies stays in one fold, or a model would be scored on text that it
 * has seen. A class with a single distinct document cannot be both learned and tested, so it is only learned.
 */
export function assignFolds(
  { labels, classCount }: Pick<Corpus, 'labels' | 'classCount'>,
  groupOf: ArrayLike<number>,
  rows: Uint32Array,
  foldCount: number,
  seed: number,
): Int8Array {
  const groups = Array.from({ length: classCount }, () => new Set<number>());
  for (const row of rows) groups[labels[row]!]!.add(groupOf[row]!);

  const foldOfGroup = new Map<number, number>();
  for (const group of groups) if (group.size === 1) foldOfGroup.set([...group][0]!, NEVER_HELD_OUT);
  const random = createRandom(seed);
  let dealt = 0;
  for (const group of groups) {
    const members = [...group].filter((member) => !foldOfGroup.has(member));
    const order = range(members.length);
    shuffle(order, random);
    for (const index of order) foldOfGroup.set(members[index]!, dealt++ % foldCount);
  }

  const folds = new Int8Array(labels.length).fill(NEVER_HELD_OUT);
  for (const row of rows) folds[row] = foldOfGroup.get(groupOf[row]!)!;
  return folds;
}

export interface Split {
  train: Uint32Array;
  test: Uint32Array;
}

/** The first `used` of `foldCount` splits, without those that have nothing to test. */
export function makeSplits(
  corpus: Corpus,
  rows: Uint32Array,
  foldCount: number,
  used: number,
  seed: number,
): Split[] {
  const folds = assignFolds(corpus, groupCopies(corpus, rows), rows, foldCount, seed);
  return Array.from({ length: used }, (_, fold) => ({
    train: rows.filter((row) => folds[row] !== fold),
    test: rows.filter((row) => folds[row] === fold),
  })).filter((split) => split.test.length);
}

export const FOLDS = 4;
/** From this many documents, one held-out quarter is large enough, and the other three are not scored. */
const LARGE_CORPUS = 20_000;

/** The 3/4 to 1/4 splits of training rows on which anything is tuned or calibrated. */
export function heldOutSplits(corpus: Corpus, rows: Uint32Array, seed: number): Split[] {
  return makeSplits(corpus, rows, FOLDS, rows.length < LARGE_CORPUS ? FOLDS : 1, seed);
}
