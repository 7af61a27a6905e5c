// The counts that the sidebar and tabs show. They are made anew after every edit, so a sorted source, which may have
// hundreds of thousands of documents, is counted in one pass over the index documents_by_source.
import { levelsOf } from '../../../shared/classes/class-paths';
import { compareNames } from '../../../shared/documents';
import {
  BATCH_STATUSES,
  LIBRARY_STATUSES,
  type Batch,
  type ClassSummary,
  type Overview,
} from '../../../shared/library';
import type { Library } from '../database/library';
import { thresholdValues } from '../results/batch-thresholds';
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

const STANDING = 'source_id, class_id, state, reason, type, decided, filed_as';

/** The library's documents in groups of `n` that stand alike, of which `fresh` were labelled after the time `?1`. */
export const LIBRARY_GROUPS = `
  SELECT ${STANDING}, NULL AS id, NULL AS hash, count(*) AS n, sum(labelled_at > ?1) AS fresh
  FROM documents WHERE source_id IN ${sourcesOf('sorted')} GROUP BY ${STANDING}
  UNION ALL
  SELECT ${STANDING}, id, hash, 1, labelled_at > ?1
  FROM documents AS d WHERE source_id IN ${sourcesOf('batch')} AND ${JOINED_FROM_BATCH}`;

const sumsOf = (conditions: [name: string, sql: string][], amount: string): string =>
  conditions.map(([name, sql]) => `total(${amount}) FILTER (WHERE ${sql}) AS ${name}`).join();

/** In pinyin order, with the number of readable documents in each. */
export const listClasses = (library: Library): ClassSummary[] => tallyLibrary(library).classes;

/** `firsts` has the class of each group of documents, as far as their first label goes, and the group's size. */
function sumClasses(library: Library, firsts: [classId: number, documents: number][]): ClassSummary[] {
  const further = library.all<{ id: number; documents: number }>(
    `SELECT l.class_id AS id, count(*) AS documents
     FROM labels AS l INDEXED BY further_labels CROSS JOIN documents AS d ON d.id = l.document_id
     WHERE position > 0 AND l.class_id <> d.class_id AND d.reason IS NULL AND ${IN_LIBRARY} GROUP BY l.class_id`,
  );
  const sizes = new Map(further.map(({ id, documents }) => [id, documents]));
  for (const [id, documents] of firsts) sizes.set(id, (sizes.get(id) ?? 0) + documents);
  return library
    .all<{ id: number; name: string }>('SELECT id, name FROM classes')
    .map(({ id, name }) => ({
      id,
      name,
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
  const { documents, newLabels, types, firsts, ...counts } = library.get<
    Overview['counts'] & { documents: number; newLabels: number; types: string; firsts: string }
  >(
    `SELECT total(n) AS documents, total(fresh) FILTER (WHERE reason IS NULL) AS newLabels,
       json_group_array(DISTINCT type) AS types, ${sumsOf(statuses, 'n')},
       json_group_array(json_array(class_id, n)) FILTER (WHERE class_id IS NOT NULL AND reason IS NULL) AS firsts
     FROM (${LIBRARY_GROUPS}) AS d WHERE ${NOT_REMOVED}`,
    trainedAt,
  )!;
  // The groups have no hashes, so they count as missing what a filing has moved out of a sorted folder.
  if (counts.missing)
    counts.missing -= library.number(
      `SELECT count(*) FROM documents AS d WHERE id IN (SELECT document_id FROM filed_files)
         AND state = 'missing' AND +source_id IN ${sourcesOf('sorted')} AND ${FILED_ITSELF}`,
    );
  const firstClasses = JSON.parse(firsts) as [number, number][];
  return {
    documents,
    examples: firstClasses.reduce((sum, [, count]) => sum + count, 0),
    counts,
    newLabels,
    types: (JSON.parse(types) as string[]).sort(),
    classes: sumClasses(library, firstClasses),
  };
}

/** With `onlyBatch`, of a sorted source's documents that came with no class. */
export function tallySource(
  library: Library,
  sourceId: number,
  onlyBatch = false,
): Pick<Batch, 'documents' | 'unreadable' | 'scans' | 'isTable'> {
  const counts = library.get<{ documents: number; unreadable: number; scans: number }>(
    `SELECT count(*) AS documents, count(reason) AS unreadable, count(*) FILTER (WHERE reason = 'needs-ocr') AS scans
     FROM sources AS s CROSS JOIN documents AS d ON d.source_id = s.id
     WHERE s.id = ? AND ${NOT_REMOVED} AND NOT ${OUT_OF_SIGHT} AND ${onlyBatch ? IN_BATCH : 'true'}`,
    sourceId,
  )!;
  const first = library.get<{ row: number }>(
    'SELECT row FROM documents WHERE source_id = ? LIMIT 1',
    sourceId,
  );
  return { ...counts, isTable: Boolean(first?.row) };
}

export function tallyBatch(library: Library, batchId: number): Batch['counts'] {
  const statuses = BATCH_STATUSES.map((status): [string, string] => [status, `status = '${status}'`]);
  const counts = library.get<Batch['counts']>(
    `WITH statuses AS MATERIALIZED (SELECT ${BATCH_STATUS} AS status FROM ${WITH_PREDICTIONS} WHERE s.id = ?)
     SELECT ${sumsOf(statuses, '1')} FROM statuses`,
    ...thresholdValues(library, batchId),
    batchId,
  );
  return { ...counts! };
}
