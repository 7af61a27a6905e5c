// What becomes of a document that a rescan does not find.
import type { Library } from '../database/library';
import { FILED_ITSELF, IDS, LIBRARY_STATUS, sourcesOf } from '../queries/scopes';
import { EMPTY_FILE } from './labels';
import type { Role, Source } from './sources';

const WAS_FILED = 'EXISTS (SELECT 1 FROM filed_files AS f WHERE f.hash = d.hash AND f.document_id = d.id)';

/** A missing document is kept for a person's work: their label, their sorting of a readable file, or their filing. */
const WORTH_KEEPING: Record<Role, string> = {
  sorted: `(class_id IS NOT NULL AND (decided OR (row = 0 AND reason IS NULL))) OR ${FILED_ITSELF}`,
  batch: `class_id IS NOT NULL OR ${WAS_FILED}`,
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
 * A document is not missing if its bytes or text lie elsewhere in the library with its label, or in a class folder where
 * a person has put them since.
 */
function dropFoundElsewhere(library: Library): void {
  const hasHeir = (isSame: string): string => `EXISTS (
    SELECT 1 FROM documents AS heir WHERE ${isSame} AND heir.state = 'present' AND heir.class_id IS NOT NULL
      AND ((heir.decided AND heir.class_id = d.class_id)
        OR (+heir.source_id IN ${sourcesOf('sorted')} AND (NOT d.decided OR heir.labelled_at >= d.labelled_at))))`;
  library.run(`
    DELETE FROM documents AS d WHERE id IN (SELECT id FROM documents WHERE state = 'missing') AND NOT ${WAS_FILED}
      AND (${hasHeir('heir.content_id = d.content_id')}
        OR ${hasHeir(`heir.hash = d.hash AND d.hash <> '${EMPTY_FILE}'`)})`);
}

/** Drops the missing documents that are not worth keeping. Returns how many of `lost` now show as missing. */
export function settleMissing(library: Library, { id, role }: Source, lost: number[]): number {
  library.run(
    `DELETE FROM documents AS d WHERE source_id = ? AND state = 'missing' AND NOT (${WORTH_KEEPING[role]})`,
    id,
  );
  dropFoundElsewhere(library);
  return library.number(
    `SELECT count(*) FROM documents AS d WHERE id IN ${IDS} AND class_id IS NOT NULL AND ${LIBRARY_STATUS.missing}`,
    JSON.stringify(lost),
  );
}
