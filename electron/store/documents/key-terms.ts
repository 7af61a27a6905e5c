import type { KeyTerms } from '../../learn/explain/key-terms';
import type { Library } from '../database/library';
import { TRAINED_ON } from '../queries/scopes';

/** The ids of the texts that have a label. */
export const labelledTexts = (library: Library): number[] => [
  ...new Set(library.ids(`SELECT content_id AS id FROM documents AS d WHERE ${TRAINED_ON}`)),
];

/** Of those of these texts that have key terms on that basis. They are stored in this machine's byte order. */
export function storedKeyTerms(library: Library, contentIds: number[], basis: string): KeyTerms {
  const { ids, terms } = library.get<{ ids: string; terms: Uint8Array | null }>(
    `SELECT json_group_array(content_id) AS ids, CAST(group_concat(terms, '') AS BLOB) AS terms
     FROM json_each(?) CROSS JOIN key_terms ON content_id = value WHERE basis = ?`,
    ...[JSON.stringify(contentIds), basis],
  )!;
  return {
    ids: JSON.parse(ids) as number[],
    terms: terms ? new Uint32Array(terms.buffer, terms.byteOffset, terms.length / 4) : new Uint32Array(),
  };
}

/** A text that has been removed meanwhile is passed over. */
export function putKeyTerms(
  library: Library,
  basis: string,
  texts: [contentId: number, Uint32Array][],
): void {
  library.answers.during([], () =>
    library.transaction(() => {
      for (const [contentId, { buffer }] of texts)
        library.run(
          'INSERT OR REPLACE INTO key_terms SELECT id, ?, ? FROM contents WHERE id = ?',
          ...[basis, new Uint8Array(buffer), contentId],
        );
    }),
  );
}

/** A few labelled documents that have this text, other than one. */
export function examplesWith(library: Library, contentId: number, exceptId: number, most: number): number[] {
  return library.ids(
    `SELECT id FROM documents AS d WHERE content_id = ? AND id <> ? AND ${TRAINED_ON} LIMIT ?`,
    ...[contentId, exceptId, most],
  );
}
