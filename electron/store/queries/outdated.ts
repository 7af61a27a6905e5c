import { GuileiError } from '../../../shared/errors';
import { READERS_VERSION, UNCHANGED_ENDINGS } from '../../readers/version';
import type { Library } from '../database/library';

/** The files of a source that an older version read, and that may now come out better. A scan still waits for OCR. */
export function outdatedIds(library: Library, sourceId: number): number[] {
  return library.ids(
    `SELECT id FROM documents WHERE source_id = ? AND read_by < ? AND row = 0 AND state = 'present'
       AND reason IS NOT 'needs-ocr' AND type NOT IN (SELECT value FROM json_each(?))`,
    sourceId,
    READERS_VERSION,
    JSON.stringify(UNCHANGED_ENDINGS),
  );
}

export function sourceIdOf(library: Library, documentId: number): number {
  const found = library.get<{ id: number }>('SELECT source_id AS id FROM documents WHERE id = ?', documentId);
  if (!found) throw new GuileiError('gone');
  return found.id;
}
