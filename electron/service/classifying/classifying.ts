import { EXPLAINED_CHARACTERS, type UnreadableReason } from '../../../shared/documents';
import type { Explanation, SimilarDocument } from '../../../shared/explanation';
import { DEFAULT_PRECISION, whyUnsure, type Threshold, type UnsureCause } from '../../../shared/threshold';
import type { Classifier, Decision } from '../../learn/classifier';
import { fingerprintOf } from '../../learn/features/corpus';
import type { Vector } from '../../learn/math/matrix';
import { explain } from '../../learn/explain/explanation';
import type { Entry } from '../../readers/entry';
import { entrySet, type DocumentSet, type Member } from '../documents/document-set';
import type { Progress } from '../jobs/progress';
import type { DocumentPool } from '../workers/document-pool';

/** What a model says of a document, whatever batch it is in. */
export interface Prediction extends Decision {
  explanation?: Explanation;
  similar?: SimilarDocument[];
  fingerprint?: number;
}

export interface Classified extends Prediction {
  status: 'sure' | 'unsure';
  reason?: UnsureCause;
}

interface Unread {
  status: 'unreadable';
  label: null;
  confidence: null;
  reason: UnreadableReason;
}

export type Outcome = Classified | Unread;

export interface Wanted {
  precision?: number;
  explain?: boolean;
  fingerprint?: boolean;
  findSimilar?: (x: Vector) => SimilarDocument[];
}

/** Yields the predictions in the order of the documents, a chunk at a time. */
export async function* predictDocuments<D extends Member>(
  set: DocumentSet<D>,
  classifier: Classifier,
  wanted: Wanted,
  progress: Progress,
): AsyncGenerator<[document: D, prediction: Prediction | Unread][]> {
  const { model } = classifier;
  const laidOut = wanted.explain ? EXPLAINED_CHARACTERS : 0;
  const chunks = set.count({ rules: [model.recipe.terms], laidOut, phase: 'classifying' }, progress);
  for await (const [documents, { counts, reasons, layouts }] of chunks) {
    yield documents.map((document, d) => {
      if (reasons[d])
        return [document, { status: 'unreadable', label: null, confidence: null, reason: reasons[d] }];
      const working = classifier.predict(counts[0]!, d);
      const explanation = layouts[d] && explain(model, working, layouts[d]);
      const fingerprint = wanted.fingerprint ? fingerprintOf(counts[0]!, d) : undefined;
      const similar = wanted.findSimilar?.(working.vector);
      return [document, { ...working.decision, explanation, similar, fingerprint }];
    });
  }
}

export interface ClassifiedBatch<D> {
  results: [document: D, outcome: Outcome][];
  threshold: Threshold;
}

/** Marks each prediction sure or unsure, by what they show together. */
function markSure<D>(
  predictions: [D, Prediction | Unread][],
  { assessor }: Classifier,
  { precision = DEFAULT_PRECISION }: Wanted,
): ClassifiedBatch<D> {
  const assessments = assessor.assess(
    predictions.flatMap(([, found]) => (found.label === null ? [] : found)),
  );
  const threshold = assessor.thresholdFor(assessments, precision);
  let next = 0;
  const results = predictions.map(([document, found]): [D, Outcome] => {
    if (found.label === null) return [document, found];
    const reason = whyUnsure(assessments[next++]!, threshold);
    return [document, { status: reason ? 'unsure' : 'sure', ...found, reason }];
  });
  return { results, threshold };
}

/** Classifies the documents as one batch, so no status is known before the last has been read. */
export async function classifyBatch<D extends Member>(
  set: DocumentSet<D>,
  classifier: Classifier,
  wanted: Wanted,
  progress: Progress,
): Promise<ClassifiedBatch<D>> {
  const predictions: [D, Prediction | Unread][] = [];
  for await (const chunk of predictDocuments(set, classifier, wanted, progress)) predictions.push(...chunk);
  return markSure(predictions, classifier, wanted);
}

/** Classifies each document as a batch of one, and yields the results a chunk at a time. */
export async function* classifyDocuments<D extends Member>(
  set: DocumentSet<D>,
  classifier: Classifier,
  wanted: Wanted,
  progress: Progress,
): AsyncGenerator<[document: D, outcome: Outcome][]> {
  for await (const chunk of predictDocuments(set, classifier, wanted, progress))
    yield chunk.flatMap((prediction) => markSure([prediction], classifier, wanted).results);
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
