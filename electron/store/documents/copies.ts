import type { Library } from '../database/library';
import { IDS } from '../queries/scopes';

/** The hash of no bytes. Empty files are not copies of each other. */
export const EMPTY_FILE = 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855';

/** The documents, and those with the same text or bytes: all that meet the condition on documents `d`. */
export function withCopies(library: Library, ids: number[], condition = 'true'): number[] {
  return library.ids(
    `WITH chosen AS MATERIALIZED (SELECT id, content_id, hash FROM documents WHERE id IN ${IDS})
     SELECT id FROM documents AS d WHERE ${condition} AND id IN (
       SELECT id FROM chosen
       UNION SELECT id FROM documents WHERE content_id IN (SELECT content_id FROM chosen)
       UNION SELECT id FROM documents WHERE hash IN (SELECT hash FROM chosen WHERE hash <> '${EMPTY_FILE}'))`,
    JSON.stringify(ids),
  );
}
