// Each text's vector from the language pack's encoder, as 32-bit floats in this machine's byte order. It goes with its text.
import type { Library } from '../database/library';

/** Empty if the text has been removed. */
export const storedOpening = (library: Library, contentId: number, characters: number): string =>
  library.get<{ text: string }>(
    'SELECT substr(text, 1, ?) AS text FROM contents WHERE id = ?',
    characters,
    contentId,
  )?.text ?? '';

export const findVector = (library: Library, contentId: number, encoder: string): Uint8Array | undefined =>
  library.get<{ data: Uint8Array }>(
    'SELECT data FROM vectors WHERE content_id = ? AND encoder = ?',
    contentId,
    encoder,
  )?.data;

/** Does nothing if the text was removed while it was being encoded. */
export function putVector(library: Library, contentId: number, encoder: string, data: Uint8Array): void {
  library.run(
    'INSERT OR REPLACE INTO vectors SELECT id, ?, ? FROM contents WHERE id = ?',
    encoder,
    data,
    contentId,
  );
}
