// From term counts to vectors of unit length. `fitFeaturiser` learns a vocabulary from examples and transforms rows of
// their corpus; `createTransformer` transforms new documents with a vocabulary that was learned earlier.
import { Scratch } from '../math/kernels';
import type { Examples, LazyMatrix, Matrix, Vector } from '../math/matrix';
import { PANEL } from '../math/weight-table';
import type { Corpus } from './corpus';
import { Numbering, type Rows } from './numbering';
import { schemeOf, type Scheme, type Weighting } from './schemes';
import type { TermCounts } from './terms';
import { createWeigher, type Scaling, type Vocabulary } from './weighting';

export interface Featuriser {
  vocabulary: Vocabulary;
  /** A matrix with a row for each of the corpus's, of which only the given ones are filled. */
  transform: (...rows: Uint32Array[]) => Matrix;
  /** The same for a learner that reads a row at a time, and is done before anything else is transformed. */
  transformLazily: (...rows: Uint32Array[]) => Matrix | LazyMatrix;
}

const MAX_HELD_VALUES = 2 ** 24;

/**
 * In a large corpus, the values of the folds under way would take most of the memory. But with more than one panel of
 * classes the weights take more, and each row is read too often to be weighed every time.
 */
const shouldHoldValues = ({ indices, classCount }: Corpus): boolean =>
  indices.length <= MAX_HELD_VALUES || classCount > PANEL;

type CountMatrix = Pick<Corpus, 'offsets' | 'indices' | 'counts'>;

/** Selects and weights terms from the examples alone. */
export function fitFeaturiser(corpus: Corpus, examples: Examples, weighting: Weighting): Featuriser {
  const scheme = schemeOf(weighting);
  return featuriserOf(corpus, scheme, scheme.fit(corpus, examples));
}

/** For terms that are chosen and weighted already. */
export function featuriserOf(
  corpus: Corpus,
  scaling: Scaling,
  { terms, termWeights }: ReturnType<Scheme['fit']>,
): Featuriser {
  const vocabulary = { keys: terms?.map((term) => corpus.keys[term]!) ?? corpus.keys, termWeights };
  function transform(...lists: Uint32Array[]): Matrix {
    const rows = joinRows(lists);
    // Without selection the matrix shares the corpus's indices, and a term of weight 0 stays in it with the value 0.
    return weighRows(terms ? keepTerms(corpus, rows, terms) : corpus, rows, scaling, vocabulary);
  }
  return {
    vocabulary,
    transform,
    transformLazily: (...lists) =>
      terms || shouldHoldValues(corpus) ? transform(...lists) : lazyMatrix(corpus, scaling, vocabulary),
  };
}

/** For a model's vocabulary, all of whose terms the corpus has. */
export function featuriserFor(
  corpus: Corpus,
  { keys, termWeights }: Vocabulary,
  weighting: Weighting,
): Featuriser {
  if (keys === corpus.keys) return featuriserOf(corpus, schemeOf(weighting), { termWeights });
  const columns = new Map(Array.from(keys, (key, column) => [key, column]));
  const terms = new Uint32Array(keys.length);
  corpus.keys.forEach((key, term) => columns.has(key) && (terms[columns.get(key)!] = term));
  return featuriserOf(corpus, schemeOf(weighting), { terms, termWeights });
}

/** Gives the vector of document `d`. The next call reuses its arrays. */
export type Transformer = (documents: TermCounts, d: number) => Vector;

export function createTransformer(vocabulary: Vocabulary, weighting: Weighting): Transformer {
  const numbering = Numbering.of(vocabulary.keys);
  const weigh = createWeigher(schemeOf(weighting), vocabulary);
  let scratch = scratchFor(0);
  return ({ offsets, keys, counts }, d) => {
    const [start, end] = [offsets[d]!, offsets[d + 1]!];
    if (end - start > scratch.indices.length) scratch = scratchFor(2 * (end - start));
    const size = numbering.writeKnown(keys.subarray(start, end), counts.subarray(start, end), scratch, 0);
    return weigh(scratch.indices.subarray(0, size), scratch.counts.subarray(0, size));
  };
}

function scratchFor(terms: number): Rows {
  return { indices: new Uint32Array(terms), counts: new Uint16Array(terms) };
}

/** Lists that share no row, merged in the corpus's order. */
function joinRows(lists: Uint32Array[]): Uint32Array {
  const rows = new Uint32Array(lists.reduce((sum, list) => sum + list.length, 0));
  let at = 0;
  for (const list of lists) {
    rows.set(list, at);
    at += list.length;
  }
  return rows.sort();
}

/** The given rows, which are in order, with only the given terms, renumbered by their place in that list. */
function keepTerms(corpus: Corpus, rows: Uint32Array, terms: Uint32Array): CountMatrix {
  const columns = new Int32Array(corpus.keys.length).fill(-1);
  terms.forEach((term, column) => (columns[term] = column));
  const room = rows.reduce(
    (sum, row) => sum + Math.min(terms.length, corpus.offsets[row + 1]! - corpus.offsets[row]!),
    0,
  );
  const kept = {
    offsets: new Uint32Array(corpus.offsets.length),
    indices: new Uint32Array(room),
    counts: new Uint16Array(room),
  };
  for (let row = 0, next = 0, size = 0; row + 1 < corpus.offsets.length; row++) {
    if (row === rows[next]) {
      next++;
      for (let i = corpus.offsets[row]!, end = corpus.offsets[row + 1]!; i < end; i++) {
        const column = columns[corpus.indices[i]!]!;
        if (column < 0) continue;
        kept.indices[size] = column;
        kept.counts[size++] = corpus.counts[i]!;
      }
    }
    kept.offsets[row + 1] = size;
  }
  return kept;
}

const weighing = new Scratch();

function lazyMatrix(
  { offsets, indices, counts }: CountMatrix,
  scaling: Scaling,
  vocabulary: Vocabulary,
): LazyMatrix {
  const weigh = createWeigher(scaling, vocabulary, weighing);
  return {
    columns: vocabulary.keys.length,
    readRow(row) {
      const start = offsets[row];
      const end = offsets[row + 1];
      return weigh(indices.subarray(start, end), counts.subarray(start, end));
    },
  };
}

function weighRows(
  counted: CountMatrix,
  rows: Uint32Array,
  scaling: Scaling,
  vocabulary: Vocabulary,
): Matrix {
  const { offsets, indices } = counted;
  const { columns, readRow } = lazyMatrix(counted, scaling, vocabulary);
  // Pages that no row touches cost no memory.
  const values = new Float32Array(offsets.at(-1)!);
  for (const row of rows) values.set(readRow(row).values, offsets[row]);
  return { offsets, indices, values, columns };
}
