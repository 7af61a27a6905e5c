// A softmax must share all its belief among the classes, so it can be confident of a document that belongs to none.
// Such a document is told instead by how it compares with the held-out training documents.
import type { Vector } from '../math/matrix';

export interface NoveltyMeasures {
  /** How well it fits its best class: that class's score, or for KNN the nearest neighbour's similarity. */
  affinity: number;
  /** Its distinct terms that the model knows, as a count and as a share of all. */
  known: number;
  knownShare: number;
}

export function measureNovelty({ values }: Vector, distinctTerms: number, affinity: number): NoveltyMeasures {
  let known = 0;
  for (let i = 0; i < values.length; i++) if (values[i]) known++;
  return { affinity, known, knownShare: known / (distinctTerms || 1) };
}

/** The price of noticing other topics: this share of ordinary documents, those that fit worst, is doubted too. */
const AFFINITY_QUANTILE = 0.09;

/** The least of each sign that is still familiar. Those for language and length lie well below any ordinary document. */
export function fitNoveltyLimits(heldOut: NoveltyMeasures[]): NoveltyMeasures {
  const quantile = (sign: keyof NoveltyMeasures, share: number): number =>
    Float64Array.from(heldOut, (signs) => signs[sign]).sort()[Math.floor(share * heldOut.length)] ?? 0;
  return {
    // Where all documents fit well, the worst of them are no strangers.
    affinity: Math.min(quantile('affinity', AFFINITY_QUANTILE), quantile('affinity', 0.5) * 0.75),
    known: Math.max(1, quantile('known', 0.01) / 4),
    knownShare: quantile('knownShare', 0.01) * 0.75,
  };
}

export function isFamiliar(signs: NoveltyMeasures, floors: NoveltyMeasures): boolean {
  return (
    signs.affinity >= floors.affinity && signs.known >= floors.known && signs.knownShare >= floors.knownShare
  );
}
