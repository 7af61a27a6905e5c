import type { Decision } from '../../learn/classifier';
import type { Stored } from '../documents/documents';
import type { Library } from '../database/library';
import { WITH_PREDICTIONS } from '../queries/scopes';

/** Has a batch show a model's results, and drops those of models that no batch shows any more. */
export function showModel(library: Library, batchId: number, modelId: number): void {
  if (library.run('UPDATE sources SET model_id = ?1 WHERE id = ?2 AND model_id IS NOT ?1', modelId, batchId))
    library.run(
      'DELETE FROM predictions WHERE model_id NOT IN (SELECT model_id FROM sources WHERE model_id IS NOT NULL)',
    );
}

/** Each distinct text of a batch that its model has yet to classify. */
export function unclassified(library: Library, batchId: number): Stored[] {
  return library.all(
    `SELECT DISTINCT d.content_id AS contentId, '' AS path FROM ${WITH_PREDICTIONS}
     WHERE s.id = ? AND d.content_id IS NOT NULL AND p.label IS NULL AND d.filed_as IS NULL`,
    batchId,
  );
}

/** Does nothing if the text has been removed meanwhile. */
export function putPrediction(
  library: Library,
  modelId: number,
  contentId: number,
  decision: Decision,
): void {
  const { label, confidence, familiar } = decision;
  library.run(
    'INSERT OR REPLACE INTO predictions SELECT id, ?, ?, ?, ? FROM contents WHERE id = ?',
    ...[modelId, label, confidence, Number(familiar), contentId],
  );
}
