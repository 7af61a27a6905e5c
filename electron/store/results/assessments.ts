// A batch's predictions as its assessor reads them, and the trust that it gives each.
import type { Assessment } from '../../../shared/threshold';
import type { Decided } from '../../learn/decision/batch';
import type { Branch } from '../../learn/decision/branches';
import type { Library } from '../database/library';
import { IS_OPEN } from '../queries/scopes';
import { WITH_PREDICTIONS_OF } from './predictions';

export type StoredDecision = Decided & { id: number };

/** A batch, and the model whose predictions are meant. It need not be the one that the batch shows. */
export interface Predicted {
  batchId: number;
  modelId: number;
}

/** The texts that have a label. A model is too confident of those for them to say anything of a batch. */
const LEARNED =
  'SELECT content_id AS id FROM documents WHERE class_id IS NOT NULL AND content_id IS NOT NULL';

/** The newest first. */
function idsWhere(
  library: Library,
  { batchId, modelId }: Predicted,
  condition: string,
  limit = -1,
): number[] {
  return library.ids(
    `SELECT d.id FROM ${WITH_PREDICTIONS_OF} WHERE s.id = ? AND ${condition} ORDER BY d.id DESC LIMIT ?`,
    ...[modelId, batchId, limit],
  );
}

export const unassessedIds = (library: Library, predicted: Predicted): number[] =>
  idsWhere(library, predicted, 'p.label IS NOT NULL AND p.trust IS NULL');

export const latestAssessedIds = (library: Library, predicted: Predicted, count: number): number[] =>
  count > 0 ? idsWhere(library, predicted, 'p.trust IS NOT NULL', count) : [];

/** Returns the function that reads a model's decisions on some documents, in their order. */
export function decisionReader(library: Library, modelId: number): (ids: number[]) => StoredDecision[] {
  const learned = new Set(library.ids(LEARNED));
  return (ids) =>
    library
      .objects<Omit<StoredDecision, 'isLearned'> & { contentId: number }>(
        {
          id: 'd.id',
          contentId: 'content_id',
          label: 'label',
          confidence: 'confidence',
          familiar: 'familiar',
          restConfidence: 'rest_confidence',
          byName: 'by_name',
          branchConfidences: 'json(branch_confidences)',
        },
        `json_each(?) AS wanted CROSS JOIN documents AS d ON d.id = wanted.value
         CROSS JOIN predictions AS p ON p.document_id = d.id AND p.model_id = ?`,
        ...[JSON.stringify(ids), modelId],
      )
      .map((row) =>
        Object.assign(row, {
          familiar: Boolean(row.familiar),
          branchConfidences: row.branchConfidences ?? undefined,
          isLearned: learned.has(row.contentId),
        }),
      );
}

export function putAssessment(
  library: Library,
  modelId: number,
  documentId: number,
  { trust, familiar }: Assessment,
  branches: Branch[] = [],
): void {
  library.run(
    'UPDATE predictions SET trust = ?, familiar = ?, branches = ? WHERE document_id = ? AND model_id = ?',
    ...[trust, Number(familiar), branches.length ? JSON.stringify(branches) : null, documentId, modelId],
  );
}

/** Of the documents that nobody has settled or filed: the precision is promised of those. */
export function openTrusts(library: Library, { batchId, modelId }: Predicted): number[] {
  const rows = library.objects<{ trust: number }>(
    { trust: 'p.trust' },
    `${WITH_PREDICTIONS_OF} WHERE s.id = ? AND ${IS_OPEN} AND p.trust IS NOT NULL AND d.content_id NOT IN (${LEARNED})`,
    ...[modelId, batchId],
  );
  return rows.map(({ trust }) => trust);
}
