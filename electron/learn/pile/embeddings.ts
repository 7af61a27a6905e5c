// A document's embedding: its latent vector and, with the language pack, its meaning, each smoothed over the neighbour graph.
import { neighbourGraph, smooth } from '../embedding/graph';
import { latentVectors } from '../embedding/lsa';
import {
  columnMeans,
  denseRow,
  denseRows,
  sideBySide,
  firstColumns,
  normalise,
  normaliseRows,
  zeros,
  type Dense,
} from '../math/dense';
import { rowOf, type Matrix } from '../math/matrix';
import { EMBEDDING, MEANING, TEACHER } from '../tuning';

/** This thread's last result. It owes nothing to labels, so it serves again when a review has only labelled more of the pile. */
let last: { inputs: ArrayLike<number>[]; embeddings: Dense } | undefined;

/** The result may be shared, and must not be changed. */
export function embeddingsOf(matrix: Matrix, classCount: number, seed: number, meaning?: Dense): Dense {
  const { columns, offsets, indices, values } = matrix;
  const inputs = [[classCount, seed, columns], offsets, indices, values, meaning?.values ?? []];
  if (!last?.inputs.every((numbers, i) => areEqual(numbers, inputs[i]!)))
    last = { inputs, embeddings: embed(matrix, classCount, seed, meaning) };
  return last.embeddings;
}

function areEqual(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  return same === a.length && same === b.length;
}

/**
 * One for each row of the matrix, and of `meaning`. The last rows are class names, which are too short to have neighbours: each
 * one's latent vector lies at the mean of the documents that share its terms.
 */
function embed(matrix: Matrix, classCount: number, seed: number, meaning?: Dense): Dense {
  const documents = matrix.offsets.length - 1 - classCount;
  const documentRows = { ...matrix, offsets: matrix.offsets.subarray(0, documents + 1) };
  const latent = latentVectors(documentRows, seed);
  const dimensions = Math.max(EMBEDDING.minComponents, EMBEDDING.componentsPerClass * classCount);
  const ofDocuments = meaning && denseRows(meaning, 0, documents);
  const graph = neighbourGraph(documentRows, latent, { meaning: ofDocuments });
  const smoothed = smooth(graph, normaliseRows(firstColumns(latent, dimensions)));
  const smoothedMeaning = meaning && { ...meaning, values: meaning.values.slice() };
  smoothedMeaning?.values.set(smooth(graph, ofDocuments!, MEANING.spread).values);
  const embeddings = zeros(matrix.offsets.length - 1, smoothed.columns);
  embeddings.values.set(smoothed.values);

  const namesWith = new Map<number, { embedding: Float32Array; value: number }[]>();
  const isInName = new Uint8Array(matrix.columns);
  for (let row = documents; row < embeddings.rows; row++) {
    const { indices, values } = rowOf(matrix, row);
    indices.forEach((term, i) => {
      isInName[term] = 1;
      namesWith.set(term, [
        ...(namesWith.get(term) ?? []),
        { embedding: denseRow(embeddings, row), value: values[i]! },
      ]);
    });
  }
  const mean = columnMeans(smoothed);
  for (let row = 0; row < documents; row++) {
    const { indices, values } = rowOf(matrix, row);
    const own = denseRow(smoothed, row);
    for (let i = 0; i < indices.length; i++) {
      if (!isInName[indices[i]!]) continue;
      for (const { embedding, value } of namesWith.get(indices[i]!)!)
        for (let k = 0; k < own.length; k++) embedding[k]! += value * values[i]! * (own[k]! - mean[k]!);
    }
  }
  for (let row = documents; row < embeddings.rows; row++) normalise(denseRow(embeddings, row));
  const parts: [Dense, number][] = [[embeddings, TEACHER.embeddingWeight]];
  return sideBySide(smoothedMeaning ? [...parts, [smoothedMeaning, MEANING.teacherWeight]] : parts);
}
