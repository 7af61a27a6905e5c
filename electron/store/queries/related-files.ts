// The files that may be copies or versions of a document's.
import { basename, join } from 'node:path';
import { readable } from '../../readers/names';
import type { Library } from '../database/library';
import { EMPTY_FILE } from '../documents/copies';
import { filed, FILED_ITSELF, IDS, IS_FILED, NOT_REMOVED, sourcesOf } from './scopes';

export interface LibraryFile {
  id: number;
  name: string;
  /** Where it lies now. */
  path: string;
  stamp: string | null;
  hash: string | null;
  contentId: number | null;
  /** It lies in a sorted folder, or was filed. */
  isPlaced: number;
  /** It waits in a batch, though its bytes are filed. */
  isSpare: number;
}

/** So many are read at most, which bounds the work on a folder full of one file. */
const MAX_FILES = 200;

/** A second download of a filed file. Under the first one's name it is the same document, but has another time. */
export const IS_SPARE = `(d.state = 'present' AND d.given IS NULL AND ${IS_FILED} AND NOT EXISTS (
  SELECT 1 FROM filed_files AS f WHERE f.hash = d.hash AND f.document_id = d.id AND instr(f.stamp, d.stamp || ' ') = 1))`;

/** Each file once: a filed document and its filed file are one. */
const STANDS = `${NOT_REMOVED} AND +d.source_id NOT IN ${sourcesOf('test')}
  AND iif(${FILED_ITSELF}, d.successor_id IS NULL OR ${IS_SPARE}, d.state = 'present')`;

const folderOf = (alias: string): string => `rtrim(${alias}.path, replace(${alias}.path, '/', ''))`;

function filesWhere(library: Library, condition: string, value: string | number): LibraryFile[] {
  const rows = library.all<LibraryFile & { root: string; filedTo: string | null }>(
    `SELECT d.id, d.path, d.stamp, d.hash, d.content_id AS contentId, ${IS_SPARE} AS isSpare,
       d.given IS NOT NULL OR ${FILED_ITSELF} AS isPlaced, iif(${FILED_ITSELF}, ${filed('path')}, NULL) AS filedTo,
       (SELECT path FROM sources WHERE id = d.source_id) AS root
     FROM ${condition} AND ${STANDS} LIMIT ${MAX_FILES}`,
    value,
  );
  return rows.map(({ root, filedTo, ...file }) => ({
    ...file,
    name: readable(basename(file.path || root)),
    path: (!file.isSpare && filedTo) || join(root, file.path),
    isPlaced: Number(file.isPlaced && !file.isSpare),
  }));
}

/** For each document that is a file, the one that stands for that file: itself, or its filed file in a sorted folder. */
export function standingIds(library: Library, ids: number[]): { id: number; standing: number }[] {
  return library.all(
    `SELECT id, iif(${FILED_ITSELF} AND NOT ${IS_SPARE}, coalesce(successor_id, id), id) AS standing
     FROM documents AS d WHERE id IN ${IDS} AND NOT row`,
    JSON.stringify(ids),
  );
}

/** The document's file, and those in its folder whose names differ from its own only by marks. */
export const namesakesOf = (library: Library, documentId: number): LibraryFile[] =>
  filesWhere(
    library,
    `documents AS own CROSS JOIN documents AS d INDEXED BY documents_by_plain_name
     WHERE own.id = ? AND d.plain_name = own.plain_name AND d.source_id = own.source_id AND ${folderOf('d')} = ${folderOf('own')}`,
    documentId,
  );

export const filesWithHash = (library: Library, hash: string): LibraryFile[] =>
  hash === EMPTY_FILE ? [] : filesWhere(library, 'documents AS d WHERE d.hash = ?', hash);
