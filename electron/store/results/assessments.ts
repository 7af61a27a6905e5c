// A batch's predictions as its assessor reads them, and the trust that it gives each.
import type { Assessment } from '../../../shared/threshold';
import type { Decided } from '../../learn/decision/batch';
import type { Library } from '../database/library';
import { IS_OPEN, IS_RULED } from '../queries/scopes';
import { WITH_PREDICTIONS_OF } from './predictions';

export type StoredDecision = Decided & { id: number };

/** A batch, and the model whose predictions are meant. It need not be the one that the batch shows. */
export interface Predicted {
  batchId: number;
  modelId: number;
}

/** The newest first. What a rule decides has no bearing on the model's threshold. */
function idsWhere(
  library: Library,
  { batchId, modelId }: Predicted,
  condition: string,
  limit = -1,
): number[] {
  return library.ids(
    `SELECT d.id FROM ${WITH_PREDICTIONS_OF} WHERE s.id = ? AND ${condition} AND NOT ${IS_RULED} ORDER BY d.id DESC LIMIT ?`,
    ...[modelId, batchId, limit],
  );
}

export const unassessedIds = (library: Library, predicted: Predicted): number[] =>
  idsWhere(library, predicted, 'p.label IS NOT NULL AND p.trust IS NULL');

export const latestAssessedIds = (library: Library, predicted: Predicted, count: number): number[] =>
  count > 0 ? idsWhere(library, predicted, 'p.trust IS NOT NULL', count) : [];

/** A model's decisions on some documents, in their order. */
export function storedDecisions(library: Library, modelId: number, ids: number[]): StoredDecision[] {
  return library
    .objects<StoredDecision>(
      {
        id: 'document_id',
        label: 'label',
        confidence: 'confidence',
        familiar: 'familiar',
        restConfidence: 'rest_confidence',
        lastSource: 'coalesce(last_source, 0)',
        isLearned: 'is_learned',
        isOnForm: 'is_on_form',
      },
      'json_each(?) AS wanted CROSS JOIN predictions ON document_id = wanted.value AND model_id = ?',
      ...[JSON.stringify(ids), modelId],
    )
    .map((row) =>
      Object.assign(row, {
        familiar: Boolean(row.familiar),
        isLearned: Boolean(row.isLearned),
        isOnForm: Boolean(row.isOnForm),
      }),
    );
}

export function putAssessment(
  library: Library,
  modelId: number,
  documentId: number,
  { trust, familiar }: Assessment,
): void {
  library.run(
    'UPDATE predictions SET trust = ?, familiar = ? WHERE document_id = ? AND model_id = ?',
    ...[trust, Number(familiar), documentId, modelId],
  );
}

/** Of the documents that nobody has settled or filed: the precision is promised of those. */
export function openTrusts(library: Library, { batchId, modelId }: Predicted): number[] {
  return library.ids(
    `SELECT p.trust AS id FROM ${WITH_PREDICTIONS_OF} WHERE s.id = ? AND ${IS_OPEN} AND p.trust IS NOT NULL AND NOT p.is_learned`,
    ...[modelId, batchId],
  );
}
