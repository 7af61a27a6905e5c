import { rowOf, type Matrix, type Vector } from './matrix';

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
    for (const row of rows)
      for (const term of rowOf(matrix, row).indices) starts[term * classCount + k + 1]!++;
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

/** Writes to `out` the exact similarity of x to every document of the given classes (in rising order). */
export function measureSimilarities(
  index: InvertedIndex,
  x: Vector,
  classes: number[],
  out: Float32Array,
): void {
  const { classStarts, starts, documents, values } = index;
  const classCount = classStarts.length - 1;
  for (let n = 0; n < classes.length; n++) {
    // Neighbouring classes make one run of postings.
    const first = classes[n]!;
    while (classes[n + 1] === classes[n]! + 1) n++;
    const end = classes[n]! + 1;
    out.fill(0, classStarts[first], classStarts[end]);
    for (let i = 0; i < x.indices.length; i++) {
      const base = x.indices[i]! * classCount;
      const value = x.values[i]!;
      for (let at = starts[base + first]!, stop = starts[base + end]!; at < stop; at++)
        out[documents[at]!]! += value * values[at]!;
    }
  }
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
