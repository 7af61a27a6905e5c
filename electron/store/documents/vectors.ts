// Each text's vector from the language pack's encoder, as 32-bit floats in this machine's byte order. It goes with its text.
import { ENCODER_NAME } from '../../pack/manifest';
import type { Library } from '../database/library';
import { IS_OPEN, TRAINED_ON } from '../queries/scopes';
import { countTexts } from './texts';

/** So many are made in a second or two. Nothing in the window waits for more. */
export const FEW_VECTORS = 50;

export const textsWithVectors = (library: Library, contentIds: number[]): number[] =>
  library.ids(
    'SELECT value AS id FROM json_each(?) CROSS JOIN vectors ON content_id = value WHERE encoder = ?',
    ...[JSON.stringify(contentIds), ENCODER_NAME],
  );

/** Of the examples' texts, and those of a batch's open documents. */
export const countLackingVectors = (library: Library, batchId?: number): number =>
  library.number(
    `SELECT count(DISTINCT content_id) FROM documents AS d WHERE (${TRAINED_ON} OR d.source_id = ? AND ${IS_OPEN})
       AND NOT EXISTS (SELECT 1 FROM vectors WHERE content_id = d.content_id AND encoder = ?)`,
    ...[batchId ?? null, ENCODER_NAME],
  );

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

/** Changes when a text is added or dropped. */
export const textsVersion = (library: Library): string =>
  `${library.number('SELECT max(id) FROM contents')} ${countTexts(library)}`;

/** The ids of the next texts, in order. */
export const textIdsAfter = (library: Library, after: number, most: number): number[] =>
  library.ids(
    'SELECT DISTINCT content_id AS id FROM documents WHERE content_id > ? ORDER BY 1 LIMIT ?',
    after,
    most,
  );
