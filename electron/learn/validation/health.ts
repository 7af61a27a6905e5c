// The splits behind the health check and the learning curve.
import { groupCopies } from './copies';
import type { Corpus } from '../features/corpus';
import { heldOutSplits, makeSplits, type Split } from './folds';
import { range, rowsByClass } from '../math/matrix';
import { createRandom, shuffle } from '../math/random';
import { FOLDS } from '../tuning';

/** Splits that hold every document out once, however many there are; and each row's family of copies. */
export function planCheck(corpus: Corpus, seed: number): { splits: Split[]; families: Float64Array } {
  const rows = range(corpus.labels.length);
  return {
    splits: makeSplits(corpus, rows, FOLDS.count, FOLDS.count, seed, FOLDS.room),
    families: groupCopies(corpus, rows),
  };
}

const CURVE_SHARES = [1 / 8, 1 / 4, 1 / 2, 3 / 4, 1];

/** For each point of the curve, the usual splits with only a share of each class to train on. A share holds the smaller ones. */
export function planCurve(corpus: Corpus, seed: number): Split[][] {
  const random = createRandom(seed);
  const shuffled = heldOutSplits(corpus, range(corpus.labels.length), seed).map(({ train, test }) => {
    const rows = train.slice();
    shuffle(rows, random);
    // A row with several classes counts under its first, so that it is taken once.
    return { classes: rowsByClass({ rows, labels: corpus.labels, classCount: corpus.classCount }), test };
  });
  return CURVE_SHARES.map((share) =>
    shuffled.map(({ classes, test }) => ({
      train: Uint32Array.from(
        classes.flatMap((rows) => rows.slice(0, Math.ceil(share * rows.length))),
      ).sort(),
      test: test.slice(),
    })),
  );
}
