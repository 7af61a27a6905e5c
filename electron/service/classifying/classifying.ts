import { EXPLAINED_CHARACTERS, type UnreadableReason } from '../../../shared/documents';
import type { Explanation, SimilarDocument } from '../../../shared/explanation';
import { DEFAULT_PRECISION, whyUnsure, type UnsureCause } from '../../../shared/threshold';
import type { Classifier, Decision } from '../../learn/classifier';
import { fingerprintOf } from '../../learn/features/corpus';
import type { Vector } from '../../learn/math/matrix';
import { explain } from '../../learn/explain/explanation';
import type { Entry } from '../../readers/entry';
import { entrySet, type DocumentSet, type Member } from '../documents/document-set';
import type { Progress } from '../jobs/progress';
import type { DocumentPool } from '../workers/document-pool';

export interface Classified extends Decision {
  status: 'sure' | 'unsure';
  reason?: UnsureCause;
  explanation?: Explanation;
  similar?: SimilarDocument[];
  fingerprint?: number;
}

export type Outcome =
  Classified | { status: 'unreadable'; label: null; confidence: null; reason: UnreadableReason };

export interface Wanted {
  precision?: number;
  explain?: boolean;
  fingerprint?: boolean;
  findSimilar?: (x: Vector) => SimilarDocument[];
}

/** Yields the results in the order of the documents, a chunk at a time. */
export async function* classifyDocuments<D extends Member>(
  set: DocumentSet<D>,
  classifier: Classifier,
  wanted: Wanted,
  progress: Progress,
): AsyncGenerator<[document: D, outcome: Outcome][]> {
  const { model } = classifier;
  const threshold = classifier.thresholdAt(wanted.precision ?? DEFAULT_PRECISION);
  const laidOut = wanted.explain ? EXPLAINED_CHARACTERS : 0;
  const chunks = set.count({ rules: [model.recipe.terms], laidOut, phase: 'classifying' }, progress);
  for await (const [documents, { counts, reasons, layouts }] of chunks) {
    yield documents.map((document, d) => {
      if (reasons[d])
        return [document, { status: 'unreadable', label: null, confidence: null, reason: reasons[d] }];
      const working = classifier.predict(counts[0]!, d);
      const reason = whyUnsure(working.decision, threshold);
      const explanation = layouts[d] && explain(model, working, layouts[d]);
      const fingerprint = wanted.fingerprint ? fingerprintOf(counts[0]!, d) : undefined;
      const similar = wanted.findSimilar?.(working.vector);
      return [
        document,
        {
          status: reason ? 'unsure' : 'sure',
          ...working.decision,
          reason,
          explanation,
          similar,
          fingerprint,
        },
      ];
    });
  }
}

/** The same for files, rows or texts. */
export function classifyEntries<E extends Entry>(
  workers: DocumentPool,
  classifier: Classifier,
  entries: E[],
  wanted: Wanted,
  progress: Progress,
): AsyncGenerator<[document: E, outcome: Outcome][]> {
  return classifyDocuments(entrySet(workers, entries), classifier, wanted, progress);
}
