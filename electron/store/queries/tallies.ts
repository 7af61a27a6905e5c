// The counts that the sidebar and tabs show.
import { compareNames } from '../../../shared/documents';
import {
  BATCH_STATUSES,
  LIBRARY_STATUSES,
  type Batch,
  type ClassSummary,
  type Overview,
} from '../../../shared/library';
import type { Library } from '../database/library';
import {
  batchStatus,
  IN_LIBRARY,
  LIBRARY_STATUS,
  NOT_REMOVED,
  thresholdOf,
  WITH_PREDICTIONS,
} from './scopes';

const countsOf = (conditions: [name: string, sql: string][]): string =>
  conditions.map(([name, sql]) => `count(*) FILTER (WHERE ${sql}) AS ${name}`).join();

/** In pinyin order, with the number of readable documents in each. */
export function listClasses(library: Library): ClassSummary[] {
  const classes = library.all<ClassSummary>(`
    SELECT id, name, (SELECT count(*) FROM documents AS d WHERE class_id = classes.id AND reason IS NULL AND ${IN_LIBRARY}) AS documents
    FROM classes`);
  return classes.sort((a, b) => compareNames(a.name, b.name));
}

export function tallyLibrary(
  library: Library,
): Pick<Overview, 'documents' | 'counts' | 'newLabels' | 'types' | 'classes'> {
  const trainedAt = library.number(
    'SELECT coalesce(max(created_at - 1000 * seconds), 0) FROM models WHERE active',
  );
  const { documents, newLabels, types, ...counts } = library.get<
    Overview['counts'] & { documents: number; newLabels: number; types: string }
  >(
    `SELECT count(*) AS documents, count(*) FILTER (WHERE labelled_at > ? AND content_id IS NOT NULL) AS newLabels,
       json_group_array(DISTINCT type) AS types,
       ${countsOf(LIBRARY_STATUSES.map((status) => [status, LIBRARY_STATUS[status]]))}
     FROM documents AS d WHERE ${IN_LIBRARY}`,
    trainedAt,
  )!;
  return {
    documents,
    counts,
    newLabels,
    types: (JSON.parse(types) as string[]).sort(),
    classes: listClasses(library),
  };
}

export function tallySource(
  library: Library,
  sourceId: number,
): Pick<Batch, 'documents' | 'unreadable' | 'scans' | 'isTable'> {
  const { isTable, ...counts } = library.get<{
    documents: number;
    unreadable: number;
    scans: number;
    isTable: number | null;
  }>(
    `SELECT count(*) AS documents, count(reason) AS unreadable,
       count(*) FILTER (WHERE reason = 'needs-ocr') AS scans, max(row) > 0 AS isTable
     FROM documents AS d WHERE source_id = ? AND ${NOT_REMOVED}`,
    sourceId,
  )!;
  return { ...counts, isTable: Boolean(isTable) };
}

export function tallyBatch(library: Library, batchId: number): Batch['counts'] {
  const counts = library.get<Batch['counts']>(
    `WITH statuses AS MATERIALIZED (SELECT ${batchStatus(thresholdOf('?1'))} AS status FROM ${WITH_PREDICTIONS} WHERE s.id = ?1)
     SELECT ${countsOf(BATCH_STATUSES.map((status) => [status, `status = '${status}'`]))} FROM statuses`,
    batchId,
  );
  return { ...counts! };
}
