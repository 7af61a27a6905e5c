// What becomes of a document that a rescan does not find, or that a filing has moved away.
import type { Library } from '../database/library';
import { HOLDS_NOTE } from '../queries/notes';
import { FILED_ITSELF, HAS_SUCCESSOR, IDS, LIBRARY_STATUS, sourcesOf, WAS_FILED } from '../queries/scopes';
import { EMPTY_FILE } from '../documents/copies';
import type { Role, Source } from '../documents/sources';
import { HOLDS_CORRECTIONS } from '../fields/corrections';
import { findingSuccessors, findingSuccessorsByText } from '../documents/successors';
import type { Steps } from '../steps';

/** A missing document is kept for a person's work: their label, their sorting of a readable file, their filing, corrections or note. */
const WORTH_KEEPING: Record<Role, string> = {
  sorted: `(class_id IS NOT NULL AND (decided OR (row = 0 AND reason IS NULL))) OR ${FILED_ITSELF} OR ${HOLDS_CORRECTIONS} OR ${HOLDS_NOTE}`,
  batch: `class_id IS NOT NULL OR ${WAS_FILED} OR ${HOLDS_CORRECTIONS} OR ${HOLDS_NOTE}`,
  test: 'false',
};

/** Returns the ids of those that were present until now. A removed document whose file has gone is forgotten. */
export function markMissing(library: Library, ids: number[]): number[] {
  const list = JSON.stringify(ids);
  library.run(`DELETE FROM documents WHERE id IN ${IDS} AND state = 'removed'`, list);
  const lost = library.ids(`SELECT id FROM documents WHERE id IN ${IDS} AND state = 'present'`, list);
  library.run(`UPDATE documents SET state = 'missing' WHERE id IN ${IDS} AND state = 'present'`, list);
  return lost;
}

/**
 * A document is not missing if its bytes or text lie elsewhere in the library with its label, or with one that
 * outranks it: given in the app, or by a class folder where a person has put them since.
 */
function dropFoundElsewhere(library: Library): void {
  // Copies with the same label are grouped first. Thousands of them would otherwise each be joined to thousands of
  // missing ones.
  const heirsBy = (column: string): string => `heirs_by_${column} AS MATERIALIZED (
    SELECT ${column}, class_id, decided, +source_id IN ${sourcesOf('sorted')} AS is_sorted, max(labelled_at) AS labelled_at
    FROM documents AS heir WHERE ${column} IN (SELECT ${column} FROM documents WHERE id IN missing)
      AND state = 'present' AND class_id IS NOT NULL GROUP BY 1, 2, 3, 4)`;
  const withHeir = (column: string): string => `
    SELECT d.id FROM heirs_by_${column} AS found CROSS JOIN documents AS d ON d.${column} = found.${column}
    WHERE +d.id IN missing AND ((found.decided AND (found.class_id = d.class_id OR NOT d.decided))
      OR (found.is_sorted AND (NOT d.decided OR found.labelled_at >= d.labelled_at)))`;
  const dropped = library.all<{ id: number }>(`
    WITH missing AS MATERIALIZED (SELECT id FROM documents WHERE state = 'missing'), ${heirsBy('content_id')}, ${heirsBy('hash')}
    DELETE FROM documents AS d
    WHERE id IN (${withHeir('content_id')} UNION ${withHeir('hash')} AND d.hash <> '${EMPTY_FILE}') AND NOT ${WAS_FILED}
      AND NOT ${HOLDS_NOTE}
    RETURNING id`);
  // A batch's document that was filed as one of those must go too, or it would show as missing instead.
  if (dropped.length)
    library.run(
      `DELETE FROM documents AS d WHERE source_id IN ${sourcesOf('batch')} AND state = 'missing'
         AND successor_id IN ${IDS} AND NOT ${FILED_ITSELF}`,
      JSON.stringify(dropped.map(({ id }) => id)),
    );
}

/** Drops the missing documents that are not worth keeping. Returns how many of `lost` now show as missing. */
export function* settlingMissing(library: Library, { id, role }: Source, lost: number[]): Steps<number> {
  library.run(
    `DELETE FROM documents AS d WHERE source_id = ? AND state = 'missing' AND NOT (${WORTH_KEEPING[role]})`,
    id,
  );
  dropFoundElsewhere(library);
  yield* findingSuccessors(library);
  // Only a sorted source, or one that has documents with no hash, can change those.
  if (role === 'sorted' || library.get('SELECT 1 FROM documents WHERE source_id = ? AND hash IS NULL', id))
    yield* findingSuccessorsByText(library);
  return library.number(
    `SELECT count(*) FROM documents AS d WHERE id IN ${IDS} AND class_id IS NOT NULL AND ${LIBRARY_STATUS.missing}
       AND NOT ${HAS_SUCCESSOR}`,
    JSON.stringify(lost),
  );
}
