// Models that are learned in the background while a batch is reviewed. Such an interim model first writes its predictions
// beside those on show, and then its lesson; so one that has a lesson is complete, and showing it is one quick step.
import type { Lesson } from '../../../shared/groups';
import type { TrustCounts } from '../../learn/decision/threshold';
import type { Library } from '../database/library';
import { currentNames } from '../documents/classes';
import { sumOf } from '../queries/kept';
import { IS_OPEN, TRAINED_ON, WITH_PREDICTIONS } from '../queries/scopes';
import { putTrustCounts } from './batch-thresholds';
import { activateModel } from './models';
import { showModel } from './predictions';
import { staleClasses } from './stale';

export interface StoredLesson extends Lesson {
  modelId: number;
  batchId: number;
  /** The model that was in use while it was learned. */
  baseId: number | null;
  /** How many models in a row, up to this one, changed next to nothing. */
  levelRounds: number;
}

const LESSON = `SELECT l.model_id AS modelId, batch_id AS batchId, base_id AS baseId, decisions, changed, gained,
  level_rounds AS levelRounds FROM lessons AS l JOIN sources AS s ON s.id = batch_id`;

export function putLesson(library: Library, lesson: StoredLesson, counts: TrustCounts): void {
  const { modelId, batchId, baseId, decisions, changed, gained, levelRounds } = lesson;
  library.run(
    'INSERT INTO lessons VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
    ...[modelId, batchId, baseId, decisions, changed, gained, levelRounds, JSON.stringify(counts)],
  );
}

export const shownLesson = (library: Library, batchId: number): StoredLesson | undefined =>
  library.get(`${LESSON} WHERE s.id = ? AND l.model_id = s.model_id`, batchId);

/**
 * The background model that waits to be shown. It no longer counts if another model has been put in use since, the batch
 * has documents that it has not seen, or it is stale already.
 */
export function preparedLesson(library: Library): StoredLesson | undefined {
  const prepared = library.all<StoredLesson>(
    `${LESSON} WHERE evidence IS NOT NULL AND NOT s.closed AND base_id IS (SELECT id FROM models WHERE active)
       AND NOT EXISTS (
         SELECT 1 FROM documents AS d WHERE d.source_id = s.id AND ${IS_OPEN} AND d.filed_as IS NULL
           AND NOT EXISTS (SELECT 1 FROM predictions WHERE document_id = d.id AND model_id = l.model_id))`,
  );
  return prepared.find(({ modelId }) => !staleClasses(library, modelId).length);
}

export function showLesson(library: Library, { modelId, batchId }: StoredLesson): void {
  library.transaction(() => {
    const { evidence } = library.get<{ evidence: string }>(
      'SELECT evidence FROM lessons WHERE model_id = ?',
      modelId,
    )!;
    activateModel(library, modelId);
    showModel(library, batchId, modelId);
    putTrustCounts(library, batchId, modelId, JSON.parse(evidence) as TrustCounts);
    library.run('UPDATE lessons SET evidence = NULL');
  });
}

/** Labels that a person has given since a time. One from a clock that was ahead would be new for ever, and is left out. */
export const countDecisions = (library: Library, since: number): number =>
  library.number(
    `SELECT count(DISTINCT content_id) FROM documents INDEXED BY decided_documents
     WHERE decided AND class_id IS NOT NULL AND labelled_at > ? AND labelled_at <= ?`,
    ...[since, Date.now()],
  );

/** The same for the labels that folders and cells have given. */
export const countNewExamples = (library: Library, since: number): number =>
  library.number(
    `SELECT count(*) FROM documents AS d WHERE NOT decided AND labelled_at > ? AND labelled_at <= ? AND ${TRAINED_ON}`,
    ...[since, Date.now()],
  );

/** How many of a batch's documents are open, and to how many of those a model gives another class than the one on show. */
export function countChanges(
  library: Library,
  batchId: number,
  modelId: number,
): { open: number; changed: number } {
  const pairs = library.all<{ shown: string; next: string; size: number }>(
    `SELECT coalesce(p.label, next.label) AS shown, next.label AS next, count(*) AS size
     FROM ${WITH_PREDICTIONS} CROSS JOIN predictions AS next ON next.document_id = d.id AND next.model_id = ?
     WHERE s.id = ? AND ${IS_OPEN} AND d.filed_as IS NULL GROUP BY 1, 2`,
    ...[modelId, batchId],
  );
  const currentName = currentNames(library);
  const changed = pairs.filter(({ shown, next }) => currentName(shown) !== currentName(next));
  return { open: sumOf(pairs, 'size'), changed: sumOf(changed, 'size') };
}
