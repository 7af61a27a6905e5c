// Documents' fields in the library. Triggers in migration 6 say which are to be found again, and lay corrections over them.
import { FIELD_NAMES, type Correction, type FieldName, type Fields } from '../../../shared/fields';
import { FIELDS_VERSION } from '../../text/fields/fields';
import { sortKey } from '../../text/sort-key';
import type { Library } from '../database/library';
import { filed } from '../queries/scopes';

const SORTED_CHARACTERS = 24;

/** The JSON of `found` and `corrected`. It is flat, so that a correction replaces all of a field or none. */
export function flat({ amount, ...fields }: Correction): string {
  const key = (text: string | null | undefined): typeof text =>
    text && sortKey(text).slice(0, SORTED_CHARACTERS);
  return JSON.stringify({
    ...fields,
    ...(amount === undefined ? {} : { cents: amount?.cents ?? null, currency: amount?.currency ?? null }),
    sortedTitle: key(fields.title),
    sortedParty: fields.parties && key(fields.parties[0]),
  });
}

/** SQL for a document's fields, for `readFields`. */
export const SHOWN_FIELDS = '(SELECT shown FROM fields WHERE document_id = d.id)';

export function readFields(json: string | null): Fields {
  type Flat = Omit<Fields, 'amount'> & { cents?: number; currency?: string | null };
  const { date, title, number, cents, currency, parties } = JSON.parse(json ?? '{}') as Flat;
  const amount = cents === undefined ? undefined : { cents, currency: currency ?? undefined };
  return { date, title, number, amount, parties };
}

export interface StoredFields {
  /** With any corrections. */
  fields: Fields;
  found: Fields;
  corrected: FieldName[];
  /** The date that its file states, if any. */
  statedDate: string | null;
}

export function storedFields(library: Library, documentId: number): StoredFields {
  const row = library.get<Record<'shown' | 'found' | 'corrected' | 'statedDate', string | null>>(
    "SELECT shown, found, corrected, stated ->> 'date' AS statedDate FROM fields WHERE document_id = ?",
    documentId,
  );
  const corrections = JSON.parse(row?.corrected ?? '{}') as object;
  return {
    fields: readFields(row?.shown ?? null),
    found: readFields(row?.found ?? null),
    corrected: FIELD_NAMES.filter((name) => (name === 'amount' ? 'cents' : name) in corrections),
    statedDate: row?.statedDate ?? null,
  };
}

/** Undefined unless the library has a document of this id with these bytes, and has found its fields. */
export function fieldsOfFile(library: Library, documentId: number, hash: string): Fields | undefined {
  const row = library.get<{ shown: string }>(
    `SELECT shown FROM documents CROSS JOIN fields ON document_id = id
     WHERE id = ? AND hash = ? AND found IS NOT NULL AND state <> 'removed'`,
    ...[documentId, hash],
  );
  return row && readFields(row.shown);
}

const IS_PENDING = `version < ${FIELDS_VERSION}`;

export const hasPendingFields = (library: Library): boolean =>
  Boolean(library.get(`SELECT 1 FROM fields WHERE ${IS_PENDING} LIMIT 1`));

/** Of one source, or the first few of any. */
export const pendingIds = (library: Library, sourceId?: number): number[] =>
  sourceId
    ? library.ids(
        `SELECT id FROM documents CROSS JOIN fields ON document_id = id WHERE source_id = ? AND +${IS_PENDING}`,
        sourceId,
      )
    : library.ids(`SELECT document_id AS id FROM fields WHERE ${IS_PENDING} LIMIT 500`);

export interface Pending {
  root: string;
  path: string;
  row: number;
  state: string;
  /** Where a filing put its bytes, if they are there still. */
  filedTo: string | null;
  text: string;
  /** JSON: a row's other cells, and their headers. */
  cells: string | null;
  headers: string | null;
  /** JSON: what its file stated when that was last read. */
  stated: string | null;
  /** Changes with anything that its fields are found from. */
  inputs: string;
}

const INPUTS = 'json_array(content_id, d.hash, searched_name, cells)';

/** Undefined if its fields have been found meanwhile, or it has gone. */
export const pendingDocument = (library: Library, id: number): Pending | undefined =>
  library.get(
    `SELECT s.path AS root, d.path, row, state, ${filed('path')} AS filedTo, stated, ${INPUTS} AS inputs,
       coalesce((SELECT text FROM contents WHERE id = content_id), '') AS text,
       cells, iif(cells IS NULL, NULL, s.reading -> 'otherColumns') AS headers
     FROM fields CROSS JOIN documents AS d ON d.id = document_id CROSS JOIN sources AS s ON s.id = source_id
     WHERE document_id = ? AND +${IS_PENDING}`,
    id,
  );

export interface Found extends Pick<Pending, 'inputs'> {
  id: number;
  fields: Fields;
  /** Null if its file could not be reached. */
  stated: Fields | null;
}

/** A document that has changed since its fields were found stays pending. */
export function putFields(library: Library, found: Found[]): void {
  library.answers.during([], () => {
    library.transaction(() => {
      for (const { id, inputs, fields, stated } of found)
        library.run(
          `UPDATE fields SET version = ${FIELDS_VERSION}, found = ?, stated = ?
           WHERE document_id = ? AND (SELECT ${INPUTS} FROM documents AS d WHERE id = document_id) = ?`,
          ...[flat(fields), stated && JSON.stringify(stated), id, inputs],
        );
    });
    library.answers.dropReadersOf('fields');
  });
}

/** A file that was out of reach, as on an unplugged drive, may be back. */
export function retryUnreached(library: Library): void {
  library.answers.during([], () =>
    library.run('UPDATE fields SET version = 0 WHERE stated IS NULL AND version > 0'),
  );
}
