// Documents as short sparse vectors that owe nothing to labels: TF-IDF, cut down to each document's heaviest terms.
// Long documents keep their neighbours, and every later step then costs the same for them as for short ones.
import type { Corpus } from '../features/corpus';
import { featuriserOf } from '../features/featuriser';
import { documentFrequencies } from '../features/frequencies';
import { smoothedIdf, type Scaling } from '../features/weighting';
import { normalise } from '../math/dense';
import { barFor } from '../math/heaviest';
import { range, rowOf, type Matrix } from '../math/matrix';
import { EMBEDDING } from '../tuning';

const TERMS_PER_DOCUMENT = 400;

export interface Vectors {
  /** Every row of the corpus, at unit length. */
  matrix: Matrix;
  /** For each column: its place in the corpus's vocabulary, the number of rows that hold it, and its IDF. */
  terms: Uint32Array;
  frequencies: Uint32Array;
  termWeights: Float32Array;
}

export function documentVectors(corpus: Corpus, scaling: Scaling, quota = TERMS_PER_DOCUMENT): Vectors {
  const rows = range(corpus.offsets.length - 1);
  const frequencies = documentFrequencies(corpus, rows);
  const byFrequency = (valueOf: (frequency: number) => number): Float32Array => {
    const table = Float32Array.from({ length: rows.length + 1 }, (_, frequency) => valueOf(frequency));
    return new Float32Array(frequencies.length).map((_, term) => table[frequencies[term]!]!);
  };
  const termWeights = byFrequency((frequency) => smoothedIdf(rows.length, frequency));
  const whole = featuriserOf(corpus, scaling, { termWeights }).transform(rows);
  const matrix = keepHeaviest(
    whole,
    byFrequency((frequency) => (frequency / rows.length) ** EMBEDDING.commonness),
    quota,
  );
  const terms = dropEmptyColumns(matrix);
  return {
    matrix: { ...matrix, columns: terms.length },
    terms,
    frequencies: terms.map((term) => frequencies[term]!),
    termWeights: new Float32Array(terms.length).map((_, column) => termWeights[terms[column]!]!),
  };
}

function keepHeaviest(matrix: Matrix, factors: Float32Array, quota: number): Matrix {
  const offsets = new Uint32Array(matrix.offsets.length);
  const room = Math.min(matrix.values.length, quota * offsets.length);
  const [keptIndices, keptValues] = [new Uint32Array(room), new Float32Array(room)];
  const ranks = new Float32Array(matrix.columns);
  for (let row = 0, size = 0; row + 1 < offsets.length; row++) {
    const { indices, values } = rowOf(matrix, row);
    for (let i = 0; i < values.length; i++) ranks[i] = values[i]! * factors[indices[i]!]!;
    const bar = values.length > quota ? barFor(ranks.subarray(0, values.length), quota) : 0;
    for (let i = 0; i < values.length; i++) {
      if (!ranks[i] || ranks[i]! < bar) continue;
      keptIndices[size] = indices[i]!;
      keptValues[size++] = values[i]!;
    }
    normalise(keptValues.subarray(offsets[row], (offsets[row + 1] = size)));
  }
  const size = offsets.at(-1);
  return { ...matrix, offsets, indices: keptIndices.subarray(0, size), values: keptValues.subarray(0, size) };
}

/** Renumbers the indices in place, and returns the old number of each column that is left. */
function dropEmptyColumns({ indices, columns }: Matrix): Uint32Array {
  const numbers = new Uint32Array(columns);
  for (let i = 0; i < indices.length; i++) numbers[indices[i]!] = 1;
  const used = range(columns).filter((column) => numbers[column]);
  used.forEach((column, number) => (numbers[column] = number));
  for (let i = 0; i < indices.length; i++) indices[i] = numbers[indices[i]!]!;
  return used;
}
