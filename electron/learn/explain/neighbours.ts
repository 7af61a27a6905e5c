// Similar documents by meaning as well as by terms, so that a document finds its like in the other language.
import type { MeaningModel } from '../evidence/meaning/source';
import { centredVectors, centreInto, hasVector, type Meanings } from '../evidence/meaning/vectors';
import { denseRow } from '../math/dense';
import { range } from '../math/matrix';
import type { Model } from '../model';

export interface Neighbour {
  document: number;
  similarity: number;
}

/** Given the neighbours by terms of document `d` of `own`, gives its neighbours by both, the nearest first. */
export type Reranker = (byTerms: Neighbour[], own: Meanings, d: number) => Neighbour[];

/** The similarity is the mean of the two cosines. The model must use meaning, and `ids` are the examples' numbers. */
export function createReranker({ sources }: Model, examples: Meanings, ids: number[]): Reranker {
  const { centres } = sources.find(({ kind }) => kind === 'meaning')!.fitted as MeaningModel;
  const vectors = centredVectors(examples, range(ids.length), centres);
  const rows = [...ids.keys()].filter((row) => hasVector(examples, row));
  const x = new Float32Array(vectors.columns);
  return (byTerms, own, d) => {
    centreInto(x, own, d, centres);
    const sums = new Map(byTerms.map(({ document, similarity }) => [document, similarity]));
    for (const row of rows) {
      const vector = denseRow(vectors, row);
      let sum = sums.get(ids[row]!) ?? 0;
      for (let i = 0; i < x.length; i++) sum += x[i]! * vector[i]!;
      sums.set(ids[row]!, sum);
    }
    return Array.from(sums, ([document, sum]) => ({ document, similarity: sum / 2 }))
      .filter(({ similarity }) => similarity > 0)
      .sort((a, b) => b.similarity - a.similarity);
  };
}
