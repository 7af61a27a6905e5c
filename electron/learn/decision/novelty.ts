// A softmax must share all its belief among the classes, so it can be confident of a document that belongs to none.
// Such a document is told instead by how it compares with the held-out training documents.
import type { Vector } from '../math/matrix';
import { NOVELTY } from '../tuning';

export interface NoveltyMeasures {
  /** How well it fits its best class: that class's score, or for KNN the nearest neighbour's similarity. */
  affinity: number;
  /** Its distinct terms that the model knows, as a count and as a share of all. */
  known: number;
  knownShare: number;
}

export function countKnown({ values }: Vector): number {
  let known = 0;
  for (let i = 0; i < values.length; i++) if (values[i]) known++;
  return known;
}

export function measureNovelty(known: number, distinctTerms: number, affinity: number): NoveltyMeasures {
  return { affinity, known, knownShare: known / (distinctTerms || 1) };
}

const quantile = (values: number[], share: number): number =>
  values.length < NOVELTY.minDocuments
    ? 0
    : Float64Array.from(values).sort()[Math.floor(share * values.length)]!;

/** If every held-out document fits well, a quantile would be too strict, so it is capped relative to the median. */
export const affinityLimit = (heldOut: number[]): number =>
  Math.min(quantile(heldOut, NOVELTY.quantile), quantile(heldOut, 0.5) * NOVELTY.affinity);

/** The lowest familiar value of each measure. The limits on known terms lie well below any ordinary document. */
export function fitNoveltyLimits(heldOut: NoveltyMeasures[]): NoveltyMeasures {
  const low = (measure: 'known' | 'knownShare'): number =>
    quantile(
      heldOut.map((measures) => measures[measure]),
      NOVELTY.quantile,
    ) * NOVELTY[measure];
  return {
    affinity: affinityLimit(heldOut.map(({ affinity }) => affinity)),
    known: Math.max(1, low('known')),
    knownShare: low('knownShare'),
  };
}

export function isFamiliar(measures: NoveltyMeasures, limits: NoveltyMeasures): boolean {
  return (
    measures.affinity >= limits.affinity &&
    measures.known >= limits.known &&
    measures.knownShare >= limits.knownShare
  );
}
