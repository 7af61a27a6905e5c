// From a query to the ids of its documents, in order. Pages are cut from that list, so scrolling costs no sorting.
import type { DocumentQuery, Sort } from '../../shared/library';
import { parseSearch } from '../text/search';
import type { Library, Value } from './library';
import {
  batchStatus,
  IDS,
  IN_LIBRARY,
  LIBRARY_STATUS,
  SUSPECTS,
  testedIn,
  thresholdOf,
  WITH_PREDICTIONS,
} from './scopes';

/** `from` ends in a WHERE clause, and names the documents `d` and any prediction `p`. */
export interface Selection {
  from: string;
  values: Value[];
  /** SQL for the columns predicted, confidence and familiar. */
  prediction: [string, string, string];
  order: string;
}

export function select(query: DocumentQuery): Selection {
  switch (query.in) {
    case 'library':
      return {
        from: `documents AS d WHERE ${IN_LIBRARY} AND ${query.status ? LIBRARY_STATUS[query.status] : 'true'}
               ${query.classId ? 'AND class_id = ?' : ''} ${query.sourceId ? 'AND +source_id = ?' : ''}`,
        values: [query.classId, query.sourceId].filter((id) => id !== undefined),
        prediction: ['iif(class_id IS NULL, filed_as, NULL)', 'NULL', '1'],
        order: 'd.id',
      };
    case 'batch':
      return {
        from: `${WITH_PREDICTIONS} WHERE s.id = ? AND ${batchStatus(thresholdOf('?'))} = ?`,
        values: [query.batchId, query.batchId, query.status],
        prediction: ['coalesce(filed_as, p.label)', 'p.confidence', 'coalesce(p.familiar, 1)'],
        // The model learns most from the documents that it is least sure of; those like no class teach it least.
        order:
          { unsure: 'p.familiar DESC, p.confidence, d.id', confirmed: 'labelled_at DESC, d.id' }[
            query.status as string
          ] ?? 'd.id',
      };
    case 'cell':
      return {
        from: `held_out AS p JOIN documents AS d ON d.id = document_id
               WHERE model_id = ? AND actual = ? AND predicted = ? AND ${testedIn(query.testId)}`,
        values: [query.modelId, query.actual, query.predicted],
        prediction: ['p.predicted', 'p.confidence', '1'],
        order: 'p.confidence DESC, d.id DESC',
      };
    case 'results':
      return {
        from: `held_out AS p JOIN documents AS d ON d.id = document_id WHERE model_id = ? AND document_id IN ${IDS}`,
        values: [query.modelId, JSON.stringify(query.ids)],
        prediction: ['p.predicted', 'p.confidence', '1'],
        order: 'p.confidence DESC, d.id DESC',
      };
    case 'suspects':
      return {
        from: SUSPECTS,
        values: [],
        prediction: ['k.name', 'p.confidence', '1'],
        order: 'p.confidence DESC, d.id',
      };
  }
}

function orderBy(
  sort: Sort,
  isDescending: boolean,
  { prediction: [predicted, confidence] }: Selection,
): string {
  const keys = {
    added: ['d.id'],
    name: ['sorted_name', 'row'],
    class: [`coalesce((SELECT name FROM classes WHERE id = class_id), ${predicted})`],
    type: ['type', 'sorted_name'],
    confidence: [confidence],
  }[sort];
  return `${keys.map((key) => `${key}${isDescending ? ' DESC' : ''}`).join()}, d.id`;
}

export function selectIds(library: Library, query: DocumentQuery): number[] {
  const selection = select(query);
  const terms = parseSearch(query.search ?? '')?.terms ?? [];
  const filters = [
    ...(query.type === undefined ? [] : ['type = ?']),
    ...terms.map(
      () => '(+d.content_id IN (SELECT rowid FROM search WHERE search MATCH ?) OR instr(searched_name, ?))',
    ),
  ];
  const order = query.sort ? orderBy(query.sort, Boolean(query.descending), selection) : selection.order;
  // One JSON value crosses into JavaScript many times faster than a row for each document.
  const { ids } = library.get<{ ids: string }>(
    `SELECT json_group_array(id) AS ids
     FROM (SELECT d.id FROM ${[selection.from, ...filters].join(' AND ')} ORDER BY ${order} LIMIT -1)`,
    ...selection.values,
    ...(query.type === undefined ? [] : [query.type]),
    ...terms.flatMap(({ match, inName }) => [match, inName]),
  )!;
  return JSON.parse(ids) as number[];
}
