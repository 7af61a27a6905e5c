// A model that was fitted to a document's pseudo-label would echo it, with a confidence that it has not earned.
// So for each such document it keeps the scores from the fit that left the document out, and answers with those.
import { fingerprintOf } from '../features/corpus';
import type { TermCounts } from '../features/terms';

/** The unsorted documents that a model learned from. */
export interface PileScores {
  fingerprints: Float64Array;
  /** [document][class] */
  scores: Float32Array;
  /** How many of its terms the model would know without it. */
  known: Uint32Array;
}

/** Undefined for a document that the model did not learn from. */
export type PileFinder = (
  documents: TermCounts,
  d: number,
) => { scores: Float32Array; known: number } | undefined;

export function createPileFinder(pile: PileScores | undefined, classCount: number): PileFinder {
  if (!pile) return () => undefined;
  const { fingerprints, scores, known } = pile;
  const positions = new Map(Array.from(fingerprints, (fingerprint, i) => [fingerprint, i]));
  return (documents, d) => {
    const i = positions.get(fingerprintOf(documents, d));
    if (i === undefined) return undefined;
    return { scores: scores.slice(i * classCount, (i + 1) * classCount), known: known[i]! };
  };
}
