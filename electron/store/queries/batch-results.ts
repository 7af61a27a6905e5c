// What an export or a filing needs of each document. A table may have hundreds of thousands, so this reads less than a list does.
import type { BatchStatus, DocumentRow } from '../../../shared/library';
import type { Library } from '../database/library';
import { currentNames, labelReader } from '../documents/classes';
import { thresholdValues } from '../results/batch-thresholds';
import { deciderOf, parsedRules, type ListedDocument } from './document-lists';
import {
  BATCH_STATUS,
  filed,
  FILED_AS,
  FILED_BY_RULE,
  IN_BATCH,
  IS_FILED,
  LABEL,
  NOT_REMOVED,
  OTHER_LABELS,
  RULES,
  SUGGESTED,
} from './scopes';

export interface BatchResult extends Pick<
  DocumentRow,
  'label' | 'filedAs' | 'predicted' | 'confidence' | 'reason' | 'decidedBy' | 'rules'
> {
  /** Relative to the source. */
  path: string;
  sheet: string | null;
  /** 0 for a file. */
  row: number;
  /** A `labelled` document came with its class, and is no part of the batch. Null until it is classified. */
  status: BatchStatus | 'labelled' | null;
  otherLabels: string[];
  otherPredicted: string[];
  familiar: number;
}

type StoredResult = Omit<BatchResult, 'otherPredicted' | 'decidedBy' | 'rules'> & {
  ruleList: string | null;
  filedByRule: number;
  others: string | null;
  decided: number;
};

/** The documents that are still there, or that a filing has moved. With `onlyBatch`, not those that came with a class. */
export const resultIds = (library: Library, sourceId: number, onlyBatch = false): number[] =>
  library.ids(
    `SELECT d.id FROM sources AS s CROSS JOIN documents AS d ON d.source_id = s.id
     WHERE s.id = ? AND ${NOT_REMOVED} AND (d.state = 'present' OR ${IS_FILED}) AND ${onlyBatch ? IN_BATCH : 'true'} ORDER BY d.id`,
    sourceId,
  );

/** Returns the function that reads the results of some of a source's documents. `more` has the SQL of further columns. */
export function resultReader<More>(
  library: Library,
  sourceId: number,
  more: Record<keyof More, string>,
): (ids: number[]) => (BatchResult & More)[] {
  const thresholds = thresholdValues(library, sourceId);
  const [currentName, namesNow] = [currentNames(library), labelReader(library)];
  const columns: Record<keyof StoredResult, string> = {
    path: 'd.path',
    sheet: 'd.sheet',
    row: 'd.row',
    reason: 'd.reason',
    decided: 'd.decided',
    status: `iif(${IN_BATCH}, ${BATCH_STATUS}, 'labelled')`,
    label: LABEL,
    otherLabels: `json(iif(d.class_id IS NULL, '[]', ${OTHER_LABELS}))`,
    filedAs: `iif(d.row, NULL, ${FILED_AS})`,
    predicted: SUGGESTED.label,
    others: SUGGESTED.otherLabels,
    confidence: SUGGESTED.confidence,
    familiar: SUGGESTED.familiar,
    ruleList: RULES,
    filedByRule: FILED_BY_RULE,
  };
  return (ids) =>
    library
      .objects<StoredResult & More>(
        { ...columns, ...more },
        `json_each(?) AS wanted CROSS JOIN documents AS d ON d.id = wanted.value
         CROSS JOIN sources AS s ON s.id = d.source_id
         LEFT JOIN predictions AS p ON p.document_id = d.id AND p.model_id = s.model_id`,
        ...thresholds,
        JSON.stringify(ids),
      )
      .map((result) => {
        const [predicted = null, ...otherPredicted] = namesNow(result.predicted, result.others);
        const filedAs = result.filedAs && currentName(result.filedAs);
        const named = Object.assign(result, {
          predicted,
          otherPredicted,
          filedAs,
          rules: parsedRules(result.ruleList),
        });
        return Object.assign(named, { decidedBy: deciderOf(named) });
      });
}

/** The further columns that a filing needs. */
export type FileResult = Pick<ListedDocument, 'id' | 'stamp' | 'hash' | 'filedTo' | 'filedUnder'>;

export const FILE_COLUMNS: Record<keyof FileResult, string> = {
  id: 'd.id',
  stamp: 'd.stamp',
  hash: 'd.hash',
  filedTo: filed('path'),
  filedUnder: filed('label'),
};
