import { EXPLAINED_CHARACTERS, type UnreadableReason } from '../../../shared/documents';
import type { Explanation, SimilarDocument } from '../../../shared/explanation';
import { DEFAULT_PRECISION, whyUnsure, type UnsureCause } from '../../../shared/threshold';
import type { Classifier, Decision } from '../../learn/classifier';
import { fingerprintOf } from '../../learn/features/corpus';
import type { Vector } from '../../learn/math/matrix';
import { explain } from '../../learn/explain/explanation';
import type { Entry } from '../../readers/entry';
import type { Progress } from '../jobs/progress';
import { inChunks, type Entries } from '../workers/chunks';
import type { DocumentPool } from '../workers/document-pool';
import type { CountedChunk } from '../workers/document-worker';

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

/** Yields batches of results in the order of the entries. */
export async function* classifyEntries<E extends Entry>(
  workers: DocumentPool,
  classifier: Classifier,
  entries: Entries<E>,
  wanted: Wanted,
  progress: Progress,
): AsyncGenerator<[entry: E, outcome: Outcome][]> {
  const { model } = classifier;
  const assurance = classifier.thresholdAt(wanted.precision ?? DEFAULT_PRECISION);
  const count = (batch: E[]): Promise<CountedChunk> =>
    workers.count(batch, [model.recipe.terms], progress.signal, wanted.explain ? EXPLAINED_CHARACTERS : 0);
  for await (const [batch, { counts, reasons, layouts }] of inChunks(
    workers,
    entries,
    'classifying',
    progress,
    count,
  )) {
    yield batch.map((entry, d) => {
      if (reasons[d])
        return [entry, { status: 'unreadable', label: null, confidence: null, reason: reasons[d] }];
      const working = classifier.decide(counts[0]!, d);
      const reason = whyUnsure(working.decision, assurance);
      const explanation = layouts[d] && explain(model, working, layouts[d]);
      const fingerprint = wanted.fingerprint ? fingerprintOf(counts[0]!, d) : undefined;
      const similar = wanted.findSimilar?.(working.vector);
      return [
        entry,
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
