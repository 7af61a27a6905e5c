// A person's corrections of fields. They belong to a file, and so reach every document that stands for it.
import type { Correction } from '../../../shared/fields';
import type { Library } from '../database/library';
import { EMPTY_FILE } from '../documents/copies';
import { IDS } from '../queries/scopes';
import { flat } from './fields';

/** The document, those with its bytes, and the one that it became when it was filed. Equal texts may differ in their headers. */
export const sameFile = (library: Library, documentId: number): number[] =>
  library.ids(
    `SELECT ?1 AS id UNION SELECT successor_id FROM documents WHERE id = ?1 AND successor_id IS NOT NULL
     UNION SELECT id FROM documents WHERE hash = (SELECT nullif(hash, '${EMPTY_FILE}') FROM documents WHERE id = ?1)`,
    documentId,
  );

/** Replaces the documents' corrections. */
export function putCorrection(library: Library, ids: number[], correction: Correction): void {
  const [list, json] = [JSON.stringify(ids), flat(correction)];
  library.run(`DELETE FROM corrections WHERE document_id IN ${IDS}`, list);
  if (json !== '{}')
    library.run(`INSERT INTO corrections SELECT id, ? FROM documents WHERE id IN ${IDS}`, json, list);
}

/** The documents that came after `lastDocument` take the corrections of older ones with their bytes, as a filed file must. */
export function inheritCorrections(library: Library, lastDocument: number): void {
  library.run(
    `INSERT OR IGNORE INTO corrections SELECT heir.id, old.fields
     FROM (SELECT hash, fields, max(id) FROM corrections CROSS JOIN documents ON id = document_id
           WHERE document_id <= ?1 AND +hash <> '${EMPTY_FILE}' GROUP BY +hash) AS old
     CROSS JOIN documents AS heir ON heir.hash = old.hash WHERE +heir.id > ?1`,
    lastDocument,
  );
}

/** For a new document that is an edited copy of another. */
export function copyCorrection(library: Library, fromId: number, toId: number): void {
  library.run(
    'INSERT OR IGNORE INTO corrections SELECT ?, fields FROM corrections WHERE document_id = ?',
    toId,
    fromId,
  );
}

/** After an undo: copies that came since the edit took what it has now taken back. */
export function renewInherited(library: Library, lastDocument: number): void {
  library.run(
    `DELETE FROM corrections WHERE document_id > ?1 AND EXISTS (SELECT 1 FROM documents AS heir
       CROSS JOIN documents AS old ON old.hash = heir.hash WHERE heir.id = document_id AND +old.id <= ?1)`,
    lastDocument,
  );
  inheritCorrections(library, lastDocument);
}

/** SQL: no other document holds the corrections of `d`, whose file has gone. It may turn up in another source. */
export const HOLDS_CORRECTIONS = `(d.id IN (SELECT document_id FROM corrections) AND d.row = 0
  AND NOT EXISTS (SELECT 1 FROM documents AS other WHERE other.hash = d.hash AND other.state = 'present'))`;

/** By document, the dates that a person has typed. */
export function correctedDates(library: Library): Map<number, string | null> {
  const rows = library.objects<{ id: number; date: string | null }>(
    { id: 'document_id', date: "fields ->> 'date'" },
    'corrections',
  );
  return new Map(rows.map(({ id, date }) => [id, date]));
}
