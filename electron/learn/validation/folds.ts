import { groupCopies } from './copies';
import type { Corpus } from '../features/corpus';
import { mix } from '../math/random';
import { FOLDS } from '../tuning';

/** The fold of a row that is always trained on. */
export const NEVER_HELD_OUT = -1;

/**
 * Gives each row a fold that depends on its own content, so that it stays there when other rows come, go or change
 * class. Only when that fold already has its fill of the class does the row take the next: this is consistent hashing
 * with bounded loads (Mirrokni, Thorup and Zadimoghaddam, 2018), and it spreads a small class over the folds.
 *
 * A group of copies stays in one fold, or a model would be scored on text that it has seen. A class with a single
 * distinct document cannot be both learned and tested, so it is only learned.
 */
export function assignFolds(
  { labels, classCount }: Pick<Corpus, 'labels' | 'classCount'>,
  groupOf: ArrayLike<number>,
  rows: Uint32Array,
  foldCount: number,
  seed: number,
  room: number,
): Int8Array {
  const groups = Array.from({ length: classCount }, () => new Set<number>());
  for (const row of rows) groups[labels[row]!]!.add(groupOf[row]!);

  const foldOfGroup = new Map<number, number>();
  for (const group of groups) if (group.size === 1) foldOfGroup.set([...group][0]!, NEVER_HELD_OUT);
  const hashOf = (group: number): number => mix(mix(group / 2 ** 32 + mix(seed)) ^ group);
  let dealt = 0;
  for (const members of groups) {
    const even = members.size / foldCount;
    // Even folds are filled as cards are dealt: the deal of a class goes on from the fold where the last one stopped.
    const fills = new Uint32Array(foldCount);
    if (room > 1) fills.fill(Math.max(Math.ceil(even), Math.floor(room * even)));
    else for (let card = 0; card < members.size; card++) fills[dealt++ % foldCount]!++;
    const loads = new Uint32Array(foldCount);
    for (const member of [...members].sort((a, b) => a - b)) {
      if (foldOfGroup.has(member)) continue;
      let fold = hashOf(member) % foldCount;
      while (loads[fold]! >= fills[fold]!) fold = (fold + 1) % foldCount;
      loads[fold]!++;
      foldOfGroup.set(member, fold);
    }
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
  room = 1,
): Split[] {
  const folds = assignFolds(corpus, groupCopies(corpus, rows), rows, foldCount, seed, room);
  return Array.from({ length: used }, (_, fold) => ({
    train: rows.filter((row) => folds[row] !== fold),
    test: rows.filter((row) => folds[row] === fold),
  })).filter((split) => split.test.length);
}

/** The 3/4 to 1/4 splits of training rows on which anything is tuned or calibrated. */
export function heldOutSplits(corpus: Corpus, rows: Uint32Array, seed: number): Split[] {
  return makeSplits(
    corpus,
    rows,
    FOLDS.count,
    rows.length < FOLDS.largeCorpus ? FOLDS.count : 1,
    seed,
    FOLDS.room,
  );
}
