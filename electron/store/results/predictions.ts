import type { Decision } from '../../learn/classifier';
import type { Library } from '../database/library';
import type { Stored } from '../documents/documents';
import { IN_BATCH, WITH_PREDICTIONS } from '../queries/scopes';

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

/** The readable documents of a batch that its model has yet to classify. A row's `path` is empty. */
export function unclassified(library: Library, sourceId: number): Unclassified[] {
  return library.objects<Unclassified>(
    { id: 'd.id', contentId: 'd.content_id', path: 'd.path' },
    `${WITH_PREDICTIONS} WHERE s.id = ? AND d.reason IS NULL AND d.state <> 'removed' AND p.label IS NULL AND ${IN_BATCH}`,
    sourceId,
  );
}

/** The labels after the first, as a column holds them. */
export const othersAsJson = (labels: string[]): string | null =>
  labels.length > 1 ? JSON.stringify(labels.slice(1)) : null;

/** Does nothing if the document has been removed meanwhile. */
export function putPrediction(
  library: Library,
  modelId: number,
  documentId: number,
  decision: Decision,
): void {
  const { label, labels, confidence, familiar, restConfidence = null } = decision;
  library.run(
    `INSERT OR REPLACE INTO predictions (document_id, model_id, label, other_labels, confidence, familiar, rest_confidence, by_name)
     SELECT id, ?, ?, ?, ?, ?, ?, ? FROM documents WHERE id = ? AND state <> 'removed'`,
    ...[
      modelId,
      label,
      othersAsJson(labels),
      confidence,
      Number(familiar),
      restConfidence,
      decision.byName ? 1 : null,
      documentId,
    ],
  );
}
