import type { Corpus } from '../features/corpus';
import { range } from '../math/matrix';
import type { Split } from '../validation/folds';
import { whyPileCannotHelp } from './choice';

/** Examples and unsorted documents as rows of one corpus. */
export interface Pile {
  corpus: Corpus;
  examples: Uint32Array;
  /** One row for each text that is unsorted, has terms, and is not an example too. */
  unsorted: Uint32Array;
  /** Of the examples. */
  splits: Split[];
}

/**
 * `whole` has the rows of `sorted` in the same order, and among them the unsorted documents, whose label is the number of
 * classes. The given splits are in the rows of `sorted`. Gives nothing if too few of the unsorted documents turn out to be
 * readable and distinct.
 */
export function pileOf(sorted: Corpus, whole: Corpus, splits: Split[]): Pile | undefined {
  const { classCount, labels, fingerprints, sizes } = whole;
  const examples = range(labels.length).filter((row) => labels[row]! < classCount);
  const seen = new Set(sorted.fingerprints);
  const isNew = (fingerprint: number): boolean => seen.size < seen.add(fingerprint).size;
  const unsorted = range(labels.length).filter((row) => sizes[row] && isNew(fingerprints[row]!));
  if (whyPileCannotHelp(examples.length, classCount, unsorted.length)) return undefined;
  const inWhole = (rows: Uint32Array): Uint32Array => rows.map((row) => examples[row]!);
  return {
    corpus: { ...whole, passages: sorted.passages },
    examples,
    unsorted,
    splits: splits.map(({ train, test }) => ({ train: inWhole(train), test: inWhole(test) })),
  };
}
