import type { Corpus } from './corpus';
import { documentFrequencies } from './frequencies';
import type { Examples, Matrix } from '../math/matrix';
import type { Weighting } from '../recipe';
import { scoreTerms, selectTerms } from './selection';
import { createWeigher, entropyWeights, paperIdf, type Vocabulary } from './weighting';

export interface Features {
  vocabulary: Vocabulary;
  /** A matrix with a row for each of the corpus's, of which only the given ones are filled. */
  vectorise: (...rows: Uint32Array[]) => Matrix;
}

type CountMatrix = Pick<Corpus, 'offsets' | 'indices' | 'counts'>;

/** Selects and weights terms from the examples alone. */
export function fitFeatures(corpus: Corpus, examples: Examples, weighting: Weighting): Features {
  if (weighting.kind === 'entropy') {
    // The matrix shares the corpus's indices; a term of weight 0 stays in it with the value 0.
    const vocabulary = { keys: corpus.keys, termWeights: entropyWeights(corpus, examples) };
    return {
      vocabulary,
      vectorise: (...rows) => weighRows(corpus, joinRows(rows), weighting, vocabulary),
    };
  }
  const frequencies = documentFrequencies(corpus, examples.rows);
  const scores = scoreTerms(corpus, examples, frequencies, weighting.selection);
  const terms = selectTerms(corpus.keys, scores, frequencies, weighting.features);
  const vocabulary = {
    keys: terms.map((term) => corpus.keys[term]!),
    termWeights: Float32Array.from(terms, (term) => paperIdf(examples.rows.length, frequencies[term]!)),
  };
  return {
    vocabulary,
    vectorise(...lists) {
      const rows = joinRows(lists);
      return weighRows(keepTerms(corpus, rows, terms), rows, weighting, vocabulary);
    },
  };
}

/** The rows of lists that share none, in the corpus's order. */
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

function weighRows(
  { offsets, indices, counts }: CountMatrix,
  rows: Uint32Array,
  weighting: Weighting,
  vocabulary: Vocabulary,
): Matrix {
  const weigh = createWeigher(weighting, vocabulary);
  // Pages that no row touches cost no memory.
  const values = new Float32Array(offsets.at(-1)!);
  for (const row of rows) {
    const start = offsets[row];
    const end = offsets[row + 1];
    weigh(counts.subarray(start, end), {
      indices: indices.subarray(start, end),
      values: values.subarray(start, end),
    });
  }
  return { offsets, indices, values, columns: vocabulary.keys.length };
}
