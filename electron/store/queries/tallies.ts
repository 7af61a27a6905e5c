// The counts that the sidebar and tabs show. A sorted source, which may have hundreds of thousands of documents, is
// counted in one pass over the index documents_by_source.
import { levelsOf } from '../../../shared/classes/class-paths';
import { compareNames } from '../../../shared/names';
import {
  BATCH_STATUSES,
  LIBRARY_STATUSES,
  type Batch,
  type ClassSummary,
  type LibraryStatus,
  type Overview,
} from '../../../shared/library';
import type { Library } from '../database/library';
import { thresholdValues } from '../results/batch-thresholds';
import { countKept, sumOf, tally } from './kept';
import {
  BATCH_STATUS,
  IN_BATCH,
  FILED_ITSELF,
  IN_LIBRARY,
  JOINED_FROM_BATCH,
  LIBRARY_STATUS,
  NOT_REMOVED,
  OUT_OF_SIGHT,
  sourcesOf,
  WITH_PREDICTIONS,
} from './scopes';

const GROUPED_BY = 'source_id, class_id, state, reason, type, decided, filed_as';

/**
 * The library's documents in groups of `n`, of which `fresh` were labelled after a time. Both parameters are that
 * time.
 */
const LIBRARY_GROUPS = `
  SELECT ${GROUPED_BY}, NULL AS id, NULL AS hash, count(*) AS n, sum(labelled_at > ?) AS fresh
  FROM documents AS d WHERE source_id IN ${sourcesOf('sorted')} GROUP BY ${GROUPED_BY}
  UNION ALL
  SELECT ${GROUPED_BY}, id, hash, 1, labelled_at > ?
  FROM documents AS d WHERE source_id IN ${sourcesOf('batch')} AND ${JOINED_FROM_BATCH}`;

const sumsOf = (conditions: [name: string, sql: string][], amount: string): string =>
  conditions.map(([name, sql]) => `total(${amount}) FILTER (WHERE ${sql}) AS ${name}`).join();

/** In pinyin order, with the number of readable documents in each. */
export const listClasses = (library: Library): ClassSummary[] => tallyLibrary(library).classes;

/** The documents that have one first class, or none, and one type. */
interface Share extends Record<LibraryStatus | 'documents' | 'readable' | 'newLabels', number> {
  classId: number | null;
  type: string;
}

function sumClasses(library: Library, shares: Share[]): ClassSummary[] {
  const further = tally<{ id: number; documents: number }>(library, {
    slot: 'further labels',
    by: ['id'],
    sql: `SELECT l.class_id AS id, count(*) AS documents
          FROM labels AS l INDEXED BY further_labels CROSS JOIN documents AS d ON d.id = l.document_id
          WHERE position > 0 AND l.class_id <> d.class_id AND d.reason IS NULL AND ${IN_LIBRARY} GROUP BY l.class_id`,
  });
  const sizes = new Map(further.map(({ id, documents }) => [id, documents]));
  for (const { classId, readable } of shares)
    if (classId) sizes.set(classId, (sizes.get(classId) ?? 0) + readable);
  return library
    .all<{ id: number; name: string; description: string | null }>(
      'SELECT id, name, description FROM classes',
    )
    .map(({ id, name, description }) => ({
      id,
      name,
      ...(description !== null && { description }),
      ...(levelsOf(name).length > 1 && { levels: levelsOf(name) }),
      documents: sizes.get(id) ?? 0,
    }))
    .sort((a, b) => compareNames(a.name, b.name));
}

export function tallyLibrary(
  library: Library,
): Pick<Overview, 'documents' | 'examples' | 'counts' | 'newLabels' | 'types' | 'classes'> {
  const trainedAt = library.number(
    'SELECT coalesce(max(created_at - 1000 * seconds), 0) FROM models WHERE active',
  );
  const statuses = LIBRARY_STATUSES.map((status): [string, string] => [status, LIBRARY_STATUS[status]]);
  const shares = tally<Share>(library, {
    slot: 'library',
    by: ['classId', 'type'],
    sql: `SELECT class_id AS classId, type, total(n) AS documents, total(n) FILTER (WHERE reason IS NULL) AS readable,
            total(fresh) FILTER (WHERE reason IS NULL) AS newLabels, ${sumsOf(statuses, 'n')}
          FROM (${LIBRARY_GROUPS}) AS d WHERE ${NOT_REMOVED} GROUP BY 1, 2`,
    values: [trainedAt, trainedAt],
  });
  const counts = Object.fromEntries(
    LIBRARY_STATUSES.map((status) => [status, sumOf(shares, status)]),
  ) as Overview['counts'];
  // A file that a filing moved out of a sorted folder is not missing. The groups lack the hashes to tell, so it is
  // subtracted here.
  if (counts.missing)
    counts.missing -= countKept(
      library,
      'filed out of sorted folders',
      `documents AS d WHERE source_id IN ${sourcesOf('sorted')} AND state = 'missing' AND ${FILED_ITSELF}`,
    );
  const classified = shares.filter(({ classId }) => classId);
  return {
    documents: sumOf(shares, 'documents'),
    examples: sumOf(classified, 'readable'),
    counts,
    newLabels: sumOf(shares, 'newLabels'),
    types: [...new Set(shares.map(({ type }) => type))].sort(),
    classes: sumClasses(library, shares),
  };
}

export const countSeveralLabels = (library: Library): number =>
  countKept(
    library,
    'several labels',
    `documents AS d WHERE id IN (SELECT document_id FROM labels WHERE position > 0) AND ${NOT_REMOVED}`,
  );

/** With `onlyBatch`, of a sorted source's documents that came with no class. */
export function tallySource(
  library: Library,
  sourceId: number,
  onlyBatch = false,
): Pick<Batch, 'documents' | 'unreadable' | 'scans' | 'isTable'> {
  const rows = tally<{ documents: number; unreadable: number; scans: number }>(library, {
    slot: `${onlyBatch ? 'batch of source' : 'source'} ${sourceId}`,
    sql: `SELECT count(*) AS documents, count(reason) AS unreadable, count(*) FILTER (WHERE reason = 'needs-ocr') AS scans
          FROM sources AS s CROSS JOIN documents AS d ON d.source_id = s.id
          WHERE s.id = ? AND ${NOT_REMOVED} AND NOT ${OUT_OF_SIGHT} AND ${onlyBatch ? IN_BATCH : 'true'}`,
    values: [sourceId],
  });
  const first = library.get<{ row: number }>(
    'SELECT row FROM documents WHERE source_id = ? LIMIT 1',
    sourceId,
  );
  return {
    documents: sumOf(rows, 'documents'),
    unreadable: sumOf(rows, 'unreadable'),
    scans: sumOf(rows, 'scans'),
    isTable: Boolean(first?.row),
  };
}

export function tallyBatch(library: Library, batchId: number): Batch['counts'] {
  const statuses = BATCH_STATUSES.map((status): [string, string] => [status, `status = '${status}'`]);
  const rows = tally<Batch['counts']>(library, {
    slot: `statuses in ${batchId}`,
    sql: `WITH statuses AS MATERIALIZED (SELECT ${BATCH_STATUS} AS status FROM ${WITH_PREDICTIONS} WHERE s.id = ?)
          SELECT ${sumsOf(statuses, '1')} FROM statuses`,
    values: [...thresholdValues(library, batchId), batchId],
  });
  return Object.fromEntries(BATCH_STATUSES.map((status) => [status, sumOf(rows, status)])) as Batch['counts'];
}
