import type { Meanings } from '../evidence/meaning/vectors';
import { createBoilerplateCounter } from '../features/rest';
import { selectRows, type Corpus } from '../features/corpus';
import { classSizesOf, examplesOf, range } from '../math/matrix';
import type { Split } from '../validation/folds';
import { PILE } from '../tuning';
import { whyPileCannotHelp } from './choice';

/** A corpus that has the unsorted documents among its rows: those whose origin is `start` or more. */
export interface WithPile {
  corpus: Corpus;
  start: number;
}

/** Examples and unsorted documents as rows of one corpus, which has no others. */
export interface Pile {
  corpus: Corpus;
  examples: Uint32Array;
  /** The same examples, as rows of the corpus without the pile. */
  sortedRows: Uint32Array;
  /** One row for each text that is unsorted, has terms of its own, and is not an example too. */
  unsorted: Uint32Array;
  /** Of the examples. */
  splits: Split[];
  /** Whether some class has no examples, and is known only by its name and description. */
  hasUnseenClass: boolean;
  /** By origin, if there is a language pack. */
  meanings?: Meanings;
}

/** `rows` and `splits` are of `sorted`. Gives nothing if too few of the unsorted documents turn out to be readable and distinct. */
export function pileOf(
  sorted: Corpus,
  { corpus: whole, start }: WithPile,
  rows: Uint32Array,
  splits: Split[],
): Pile | undefined {
  const sortedRowOf = new Map(Array.from(rows, (row) => [sorted.origins[row]!, row]));
  const corpus = selectRows(
    whole,
    (row) => whole.origins[row]! >= start || sortedRowOf.has(whole.origins[row]!),
  );
  const { origins, fingerprints, sizes } = corpus;
  const examples = range(origins.length).filter((row) => origins[row]! < start);
  const seen = new Set(Array.from(examples, (row) => fingerprints[row]!));
  const isNew = (fingerprint: number): boolean => seen.size < seen.add(fingerprint).size;
  // Boilerplate would decide such a document's pseudo-label, and the student would learn to tell that class by its text.
  const countShared = createBoilerplateCounter(corpus, sorted.boilerplate);
  const unsorted = range(origins.length).filter(
    (row) => sizes[row] && countShared(row) <= PILE.maxBoilerplate * sizes[row] && isNew(fingerprints[row]!),
  );
  const hasUnseenClass = classSizesOf(examplesOf(sorted, rows)).includes(0);
  if (whyPileCannotHelp(examples.length, corpus.classCount, unsorted.length, hasUnseenClass))
    return undefined;
  const sortedRows = examples.map((row) => sortedRowOf.get(origins[row]!)!);
  const inPile = (some: Uint32Array): Uint32Array => some.map((row) => examples[sortedRows.indexOf(row)]!);
  return {
    corpus: { ...corpus, boilerplate: sorted.boilerplate },
    examples,
    sortedRows,
    unsorted,
    hasUnseenClass,
    splits: splits.map(({ train, test }) => ({ train: inPile(train), test: inPile(test) })),
  };
}
