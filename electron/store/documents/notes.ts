// A note belongs to a file's bytes, so it is there wherever the file is moved, copied or filed. A trigger hands it on
// when the file is edited.
import { GuileiError } from '../../../shared/errors';
import type { Library } from '../database/library';
import { indexEntry } from '../database/search-index';
import { NOTE_KEY } from '../queries/notes';
import { NOT_REMOVED } from '../queries/scopes';

/** A blank text takes the note away. */
export function putNote(library: Library, documentId: number, text: string): void {
  const found = library.get<{ key: string | number }>(
    `SELECT ${NOTE_KEY} AS key FROM documents AS d WHERE id = ? AND ${NOT_REMOVED}`,
    documentId,
  );
  if (!found) throw new GuileiError('gone');
  library.run('DELETE FROM notes WHERE key = ?', found.key);
  if (text.trim()) library.run('INSERT INTO notes VALUES (?, ?)', found.key, text.trim());
  indexEntry(library, -documentId);
}

/** For a new document that is an edited copy of another. */
export function copyNote(library: Library, fromId: number, toId: number): void {
  library.run(
    `INSERT INTO notes SELECT (SELECT ${NOTE_KEY} FROM documents AS d WHERE id = ?), text FROM notes
     WHERE key = (SELECT ${NOTE_KEY} FROM documents AS d WHERE id = ?) ON CONFLICT DO NOTHING`,
    ...[toId, fromId],
  );
}
