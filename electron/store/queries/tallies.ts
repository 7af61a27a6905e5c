// The counts that the sidebar and tabs show. A source, which may have hundreds of thousands of documents, is
// counted in one pass over the index documents_by_source.
import { classKey, levelsOf } from '../../../shared/classes/class-paths';
import { groupBy } from '../../../shared/group-by';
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
import { currentNames } from '../documents/classes';
import { thresholdValues } from '../results/batch-thresholds';
import { rulesByClass } from '../rules/rules';
import { countKept, sumOf, tally } from './kept';
import {
  BATCH_STATUS,
  IN_BATCH,
  FILED_CLASS,
  IN_LIBRARY,
  LIBRARY_STATUS,
  NOT_REMOVED,
  OUT_OF_SIGHT,
  WITH_PREDICTIONS,
} from './scopes';

const GROUPED_BY = 'source_id, class_id, state, reason, type, decided, filed_as, filed_under';

/** The library's documents in groups of `n`, of which `fresh` were labelled after the time that is its parameter. */
const LIBRARY_GROUPS = `
  SELECT ${GROUPED_BY}, count(*) AS n, sum(labelled_at > ?) AS fresh
  FROM documents AS d WHERE source_id IN (SELECT id FROM sources) AND ${IN_LIBRARY} GROUP BY ${GROUPED_BY}`;

/** The sums that a class has, over documents or groups `d` of that size. */
const classSums = (size: string): string => `
  total(${size}) FILTER (WHERE NOT (${LIBRARY_STATUS.missing})) AS lying,
  total(${size}) FILTER (WHERE d.class_id IS NOT NULL AND d.reason IS NULL) AS examples`;

const sumsOf = (conditions: [name: string, sql: string][], amount: string): string =>
  conditions.map(([name, sql]) => `total(${amount}) FILTER (WHERE ${sql}) AS ${name}`).join();

/** In pinyin order. */
export const listClasses = (library: Library): ClassSummary[] => tallyLibrary(library).classes;

interface ClassShare {
  classId: number | null;
  /** With no label, the class that they were filed under. */
  filedAs?: string | null;
  lying: number;
  examples: number;
}

/** The documents that have one first class, or none, and one type. */
interface Share extends ClassShare, Record<LibraryStatus | 'documents' | 'newLabels', number> {
  type: string;
}

function sumClasses(library: Library, shares: ClassShare[]): ClassSummary[] {
  const further = tally<ClassShare>(library, {
    slot: 'further labels',
    by: ['classId'],
    sql: `SELECT l.class_id AS classId, ${classSums('1')}
          FROM labels AS l INDEXED BY further_labels CROSS JOIN documents AS d ON d.id = l.document_id
          WHERE position > 0 AND l.class_id <> d.class_id AND ${IN_LIBRARY} GROUP BY l.class_id`,
  });
  const currentName = currentNames(library);
  const rules = rulesByClass(library);
  const byClass = groupBy(
    [...shares, ...further],
    ({ classId, filedAs }) => classId ?? classKey(filedAs ? currentName(filedAs) : ''),
  );
  return library
    .all<{ id: number; key: string; name: string; description: string | null }>(
      'SELECT id, key, name, description FROM classes',
    )
    .map(({ id, key, name, description }) => {
      const own = [id, key].flatMap((known) => byClass.get(known) ?? []);
      return {
        id,
        name,
        ...(description !== null && { description }),
        ...(rules.has(name) && { rules: rules.get(name) }),
        ...(levelsOf(name).length > 1 && { levels: levelsOf(name) }),
        documents: sumOf(own, 'lying'),
        examples: sumOf(own, 'examples'),
      };
    })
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
    over: 'true',
    by: ['classId', 'filedAs', 'type'],
    sql: `SELECT class_id AS classId, iif(class_id IS NULL, ${FILED_CLASS}, NULL) AS filedAs, type, total(n) AS documents,
            ${classSums('n')}, total(fresh) FILTER (WHERE reason IS NULL) AS newLabels, ${sumsOf(statuses, 'n')}
          FROM (${LIBRARY_GROUPS}) AS d GROUP BY 1, 2, 3`,
    values: [trainedAt],
  });
  const counts = Object.fromEntries(
    LIBRARY_STATUSES.map((status) => [status, sumOf(shares, status)]),
  ) as Overview['counts'];
  return {
    documents: sumOf(shares, 'documents'),
    examples: sumOf(shares, 'examples'),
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

const PARTS = {
  library: IN_LIBRARY,
  batch: `${NOT_REMOVED} AND NOT ${OUT_OF_SIGHT} AND ${IN_BATCH}`,
  test: NOT_REMOVED,
};
/** A sorted source's documents that came with no class are in the library, and are a batch as well. */
export type SourcePart = keyof typeof PARTS;

export function tallySource(
  library: Library,
  sourceId: number,
  part: SourcePart = 'library',
): Pick<Batch, 'documents' | 'unreadable' | 'scans' | 'isTable'> {
  const rows = tally<{ documents: number; unreadable: number; scans: number }>(library, {
    slot: `${part} of source ${sourceId}`,
    sql: `SELECT count(*) AS documents, count(reason) AS unreadable, count(*) FILTER (WHERE reason = 'needs-ocr') AS scans
          FROM sources AS s CROSS JOIN documents AS d ON d.source_id = s.id
          WHERE s.id = ? AND ${PARTS[part]}`,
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
    over: `source_id = ${batchId}`,
    sql: `WITH statuses AS MATERIALIZED (SELECT ${BATCH_STATUS} AS status FROM ${WITH_PREDICTIONS} WHERE s.id = ?)
          SELECT ${sumsOf(statuses, '1')} FROM statuses`,
    values: [...thresholdValues(library, batchId), batchId],
  });
  return Object.fromEntries(BATCH_STATUSES.map((status) => [status, sumOf(rows, status)])) as Batch['counts'];
}
