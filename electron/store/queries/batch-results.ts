// What an export needs of each document. A table may have hundreds of thousands, so this reads less than a list does.
import type { BatchStatus, DocumentRow } from '../../../shared/library';
import type { Library } from '../database/library';
import { currentNames } from '../documents/classes';
import { thresholdValues } from '../results/batch-thresholds';
import { BATCH_STATUS, FILED_AS, IN_BATCH, LABEL, LIBRARY_STATUS, NOT_REMOVED, OTHER_LABELS } from './scopes';

export interface BatchResult extends Pick<
  DocumentRow,
  'label' | 'filedAs' | 'predicted' | 'confidence' | 'reason'
> {
  /** Relative to the source. */
  path: string;
  /** 0 for a file. */
  row: number;
  /** A `labelled` document came with its class, and is no part of the batch. Null until it is classified. */
  status: BatchStatus | 'labelled' | null;
  otherLabels: string[];
  otherPredicted: string[];
  familiar: number;
  decided: number;
}

/** The documents that are still there, or that a filing has moved. */
export const exportedIds = (library: Library, sourceId: number): number[] =>
  library.ids(
    `SELECT id FROM documents AS d WHERE source_id = ? AND ${NOT_REMOVED} AND NOT (${LIBRARY_STATUS.missing}) ORDER BY id`,
    sourceId,
  );

/** Returns the function that reads the results of some of a source's documents. */
export function resultReader(library: Library, sourceId: number): (ids: number[]) => BatchResult[] {
  const thresholds = thresholdValues(library, sourceId);
  const currentName = currentNames(library);
  return (ids) =>
    library
      .objects<BatchResult>(
        {
          ...{ path: 'd.path', row: 'd.row', reason: 'd.reason', decided: 'd.decided' },
          status: `iif(${IN_BATCH}, ${BATCH_STATUS}, 'labelled')`,
          label: LABEL,
          otherLabels: `json(iif(d.class_id IS NULL, '[]', ${OTHER_LABELS}))`,
          filedAs: `iif(d.row, NULL, ${FILED_AS})`,
          ...{ predicted: 'p.label', confidence: 'p.confidence', familiar: 'p.familiar' },
          otherPredicted: "json(coalesce(p.other_labels, '[]'))",
        },
        `json_each(?) AS wanted CROSS JOIN documents AS d ON d.id = wanted.value
         CROSS JOIN sources AS s ON s.id = d.source_id
         LEFT JOIN predictions AS p ON p.document_id = d.id AND p.model_id = s.model_id`,
        ...thresholds,
        JSON.stringify(ids),
      )
      .map((result) => {
        const { predicted, otherPredicted, filedAs } = result;
        // Two of the model's classes may have been merged since.
        const [first = null, ...others] = new Set(
          (predicted ? [predicted, ...otherPredicted] : []).map(currentName),
        );
        return Object.assign(result, {
          predicted: first,
          otherPredicted: others,
          filedAs: filedAs && currentName(filedAs),
        });
      });
}
