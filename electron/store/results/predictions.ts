import type { Decision } from '../../learn/classifier';
import type { Decided } from '../../learn/decision/batch';
import type { Library } from '../database/library';
import type { Stored } from '../documents/documents';
import { IN_BATCH, IS_DRAWN, IS_OPEN, NOT_REMOVED } from '../queries/scopes';

/** As `WITH_PREDICTIONS`, but of the model `?` unless that is null. */
export const WITH_PREDICTIONS_OF = `sources AS s CROSS JOIN documents AS d ON d.source_id = s.id
  LEFT JOIN predictions AS p ON p.document_id = d.id AND p.model_id = coalesce(?, s.model_id)`;

/** Has a source show a model's results, and drops those of the model that it showed before. */
export function showModel(library: Library, sourceId: number, modelId: number): void {
  if (library.run('UPDATE sources SET model_id = ?1 WHERE id = ?2 AND model_id IS NOT ?1', modelId, sourceId))
    library.run(
      'DELETE FROM predictions WHERE model_id <> ? AND document_id IN (SELECT id FROM documents WHERE source_id = ?)',
      ...[modelId, sourceId],
    );
}

export interface Unclassified extends Stored {
  id: number;
}

/** The readable documents of a batch that its model, or the one given, has yet to classify. A row's `path` is empty. */
export function unclassified(library: Library, sourceId: number, modelId?: number): Unclassified[] {
  return library.objects<Unclassified>(
    { id: 'd.id', contentId: 'd.content_id', path: 'd.path' },
    `${WITH_PREDICTIONS_OF} WHERE s.id = ? AND d.reason IS NULL AND ${NOT_REMOVED} AND p.label IS NULL AND ${IN_BATCH}`,
    ...[modelId ?? null, sourceId],
  );
}

/** The labels after the first, as a column holds them. */
export const othersAsJson = (labels: string[]): string | null =>
  labels.length > 1 ? JSON.stringify(labels.slice(1)) : null;

/** Does nothing if the document has been removed meanwhile. */
function putPrediction(
  library: Library,
  modelId: number,
  documentId: number,
  decision: Decision & Decided,
): void {
  const { label, labels, confidence, familiar, restConfidence = null } = decision;
  library.run(
    `INSERT OR REPLACE INTO predictions (document_id, model_id, label, other_labels, confidence, familiar, rest_confidence, last_source,
       is_learned, is_on_form, branch_confidences)
     SELECT id, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM documents WHERE id = ? AND state <> 'removed'`,
    ...[
      modelId,
      label,
      othersAsJson(labels),
      confidence,
      Number(familiar),
      restConfidence,
      decision.lastSource,
      Number(decision.isLearned),
      Number(decision.isOnForm ?? false),
      decision.branchConfidences ? JSON.stringify(decision.branchConfidences) : null,
      documentId,
    ],
  );
}

/** A document that could not be classified is passed over. */
export function putPredictions(
  library: Library,
  modelId: number,
  results: [{ id: number }, (Decision & Decided) | { label: null }][],
): void {
  library.transaction(() => {
    for (const [{ id }, decision] of results)
      if (decision.label !== null) putPrediction(library, modelId, id, decision);
  });
}

/** The open documents that a model is least confident of. None while its queue still holds an open one. */
export function mostDoubtful(
  library: Library,
  sourceId: number,
  modelId: number,
  count: number,
): (Unclassified & { confidence: number; familiar: number })[] {
  const open = `${WITH_PREDICTIONS_OF} WHERE s.id = ? AND ${IS_OPEN} AND p.label IS NOT NULL`;
  if (
    library.get(
      `SELECT 1 FROM ${open} AND p.queued IS NOT NULL AND NOT ${IS_DRAWN} LIMIT 1`,
      modelId,
      sourceId,
    )
  )
    return [];
  return library.all(
    `SELECT d.id, d.content_id AS contentId, d.path, p.confidence, p.familiar FROM ${open} ORDER BY p.confidence, d.id LIMIT ?`,
    ...[modelId, sourceId, count],
  );
}

export function putQueue(library: Library, modelId: number, documentIds: number[]): void {
  library.run(
    'UPDATE predictions SET queued = q.key FROM json_each(?) AS q WHERE document_id = q.value AND model_id = ?',
    ...[JSON.stringify(documentIds), modelId],
  );
}

/** Under every model, so that one which is learned meanwhile keeps them there. */
export function putFirstInQueue(library: Library, documentIds: number[]): void {
  library.run(
    'UPDATE predictions SET queued = q.key - ? FROM json_each(?) AS q WHERE document_id = q.value',
    ...[documentIds.length, JSON.stringify(documentIds)],
  );
}
