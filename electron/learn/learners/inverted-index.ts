import base64 from '../assembly/postings.ts?wasm';
import { compile, instantiate, type Scratch } from '../math/kernels';
import { rowOf, type Matrix, type Vector } from '../math/matrix';

/**
 * Documents numbered class by class, and for each term the documents that hold it. A term's postings are in
 * order too, so those of one class lie together and a search can pass over whole classes.
 */
export interface InvertedIndex {
  /** Class k's documents are numbered from classStarts[k] up to classStarts[k + 1]. */
  classStarts: Uint32Array;
  /** The postings of term t in class k start at starts[t · classes + k]. */
  starts: Uint32Array;
  documents: Uint32Array;
  values: Float32Array;
}

export interface Neighbour {
  document: number;
  label: number;
  similarity: number;
}

/** `members` lists each class's rows; document n is the n-th of them all. */
export function buildIndex(matrix: Matrix, members: number[][]): InvertedIndex {
  const classCount = members.length;
  const classStarts = new Uint32Array(classCount + 1);
  const starts = new Uint32Array(matrix.columns * classCount + 1);
  members.forEach((rows, k) => {
    classStarts[k + 1] = classStarts[k]! + rows.length;
    for (const row of rows) {
      const { indices } = rowOf(matrix, row);
      for (let i = 0; i < indices.length; i++) starts[indices[i]! * classCount + k + 1]!++;
    }
  });
  for (let i = 1; i < starts.length; i++) starts[i]! += starts[i - 1]!;

  const index = {
    classStarts,
    starts,
    documents: new Uint32Array(starts.at(-1)!),
    values: new Float32Array(starts.at(-1)!),
  };
  const next = starts.slice();
  members.forEach((rows, k) => {
    rows.forEach((row, n) => {
      const { indices, values } = rowOf(matrix, row);
      for (let i = 0; i < indices.length; i++) {
        const at = next[indices[i]! * classCount + k]!++;
        index.documents[at] = classStarts[k]! + n;
        index.values[at] = values[i]!;
      }
    });
  });
  return index;
}

type Kernels = Record<'accumulate', (...addressesAndSizes: number[]) => void>;
const module = compile(base64);

/**
 * Gives the exact similarity of x to every document of the given classes (in rising order), by document number.
 * The next call reuses the array.
 */
export type Measurer = (x: Vector, classes: number[]) => Float32Array;

export function createMeasurer(index: InvertedIndex, scratch?: Scratch): Measurer {
  const { classStarts } = index;
  const classCount = classStarts.length - 1;
  const terms = (index.starts.length - 1) / classCount;
  const { exports, arrays } = instantiate(
    module,
    {
      starts: [Uint32Array, index.starts.length],
      documents: [Uint32Array, index.documents.length],
      values: [Float32Array, index.values.length],
      rowIndices: [Uint32Array, terms],
      rowValues: [Float32Array, terms],
      runs: [Uint32Array, 2 * classCount],
      out: [Float32Array, classStarts[classCount]!],
    },
    scratch,
  );
  const { accumulate } = exports as Kernels;
  const { starts, documents, values, rowIndices, rowValues, runs, out } = arrays;
  starts.set(index.starts);
  documents.set(index.documents);
  values.set(index.values);
  return (x, classes) => {
    rowIndices.set(x.indices);
    rowValues.set(x.values);
    let runCount = 0;
    for (let n = 0; n < classes.length; n++, runCount++) {
      // Neighbouring classes make one run of postings.
      const first = (runs[2 * runCount] = classes[n]!);
      while (classes[n + 1] === classes[n]! + 1) n++;
      const end = (runs[2 * runCount + 1] = classes[n]! + 1);
      out.fill(0, classStarts[first], classStarts[end]);
    }
    accumulate(
      rowIndices.byteOffset,
      rowValues.byteOffset,
      x.indices.length,
      starts.byteOffset,
      classCount,
      runs.byteOffset,
      runCount,
      documents.byteOffset,
      values.byteOffset,
      out.byteOffset,
    );
    return out;
  };
}

/** The k most similar documents of the given classes, nearest first. One that shares no term is no neighbour. */
export function findNeighbours(
  { classStarts }: InvertedIndex,
  similarities: Float32Array,
  classes: number[],
  k: number,
  allowed?: Uint8Array,
): Neighbour[] {
  const found: Neighbour[] = [];
  let bar = 0;
  for (const label of classes) {
    for (let document = classStarts[label]!, end = classStarts[label + 1]!; document < end; document++) {
      const similarity = similarities[document]!;
      if (similarity <= bar || (allowed && !allowed[document])) continue;
      let at = Math.min(found.length, k - 1);
      for (; at > 0 && found[at - 1]!.similarity < similarity; at--) found[at] = found[at - 1]!;
      found[at] = { document, label, similarity };
      if (found.length === k) bar = found[k - 1]!.similarity;
    }
  }
  return found;
}
