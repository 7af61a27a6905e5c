import { basename, join } from 'node:path';
import type { DocumentQuery, DocumentRow } from '../../shared/library';
import { readable } from '../readers/names';
import type { Library, Value } from './library';
import { STATUS, WITH_PREDICTIONS } from './predictions';

/** `from` names the documents `d` and, where they have one, their prediction `p`. */
interface Selection {
  from: string;
  values: Value[];
  prediction: string;
  order: string;
}

const UNPREDICTED = { prediction: 'NULL AS predicted, NULL AS confidence, 1 AS familiar', order: 'd.id' };

const LIBRARY_FILTERS = {
  all: 'true',
  unlabelled: 'class_id IS NULL AND reason IS NULL',
  unreadable: 'reason IS NOT NULL',
};

function select(query: DocumentQuery): Selection {
  switch (query.in) {
    case 'library':
      return {
        from: `documents AS d WHERE +source_id IN (SELECT id FROM sources WHERE role = 'sorted')
               AND ${LIBRARY_FILTERS[query.show]}`,
        values: [],
        ...UNPREDICTED,
      };
    case 'class':
      return {
        from: 'documents AS d WHERE class_id = ? AND reason IS NULL',
        values: [query.classId],
        ...UNPREDICTED,
      };
    case 'batch':
      if (query.status === 'unreadable') {
        return {
          from: 'documents AS d WHERE source_id = ? AND reason IS NOT NULL',
          values: [query.batchId],
          ...UNPREDICTED,
        };
      }
      return {
        from: `${WITH_PREDICTIONS} WHERE source_id = ? AND ${STATUS} = ?`,
        values: [query.batchId, query.status],
        prediction: 'p.label AS predicted, p.confidence, p.familiar',
        order: 'd.id',
      };
    case 'cell':
      return {
        from: `held_out AS p JOIN documents AS d ON d.id = document_id
               WHERE model_id = ? AND actual = ? AND predicted = ?`,
        values: [query.modelId, query.actual, query.predicted],
        prediction: 'p.predicted, p.confidence, 1 AS familiar',
        order: 'p.confidence DESC, p.document_id DESC',
      };
  }
}

export function countDocuments(library: Library, query: DocumentQuery): number {
  const { from, values } = select(query);
  return library.number(`SELECT count(*) FROM ${from}`, ...values);
}

export type ListedDocument = DocumentRow & { path: string };

/** A limit of −1 takes all. */
export function listDocuments(
  library: Library,
  query: DocumentQuery,
  offset: number,
  limit: number,
): ListedDocument[] {
  const { from, values, prediction, order } = select(query);
  // The page is cut first, so that only its rows are joined to their texts.
  const rows = library.all<Omit<ListedDocument, 'name'> & { root: string }>(
    `SELECT id, path, nullif(row, 0) AS row, reason, predicted, confidence, familiar,
            (SELECT path FROM sources WHERE id = source_id) AS root,
            (SELECT excerpt FROM contents WHERE id = content_id) AS excerpt,
            (SELECT name FROM classes WHERE id = class_id) AS label
     FROM (SELECT d.*, ${prediction} FROM ${from} ORDER BY ${order} LIMIT ? OFFSET ?)`,
    ...values,
    limit,
    offset,
  );
  return rows.map(({ root, ...row }) => ({
    ...row,
    familiar: Boolean(row.familiar),
    path: join(root, row.path),
    name: readable(basename(row.path || root)),
  }));
}
