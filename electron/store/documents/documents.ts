import { join } from 'node:path';
import { EXPLAINED_CHARACTERS, type UnreadableReason } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import type { ScanStage } from '../../readers/content';
import type { Entry } from '../../readers/entry';
import type { Library } from '../database/library';
import { NOTE } from '../queries/notes';
import { IS_SPARE } from '../queries/related-files';
import { filed, IDS, IS_FILED } from '../queries/scopes';

export type HashedContent = ({ text: string; hash: string } | { reason: UnreadableReason }) & {
  scans?: ScanStage;
};

export const scanStageOf = (content: HashedContent): ScanStage | null =>
  content.scans ?? ('reason' in content && content.reason === 'needs-ocr' ? 'unread' : null);

interface Shown {
  path: string;
  /** Where a filing put its bytes, if they are there still. */
  filedTo: string | null;
  /** The class of that folder, perhaps by a former name. */
  filedUnder: string | null;
  /** It waits in a batch, though its bytes are filed. */
  isSpare: number;
  wasFiledTo: string | null;
  /** Of a file's bytes, when it was read. */
  hash: string | null;
  text: string;
  characters: number;
  note: string | null;
  /** A row's other cells that are filled. */
  cells: { header: string; text: string }[];
}

export function shownDocument(library: Library, documentId: number): Shown {
  const found = library.get<Shown & { root: string; headers: string; texts: string }>(
    `SELECT s.path AS root, d.path, d.hash, ${NOTE} AS note, ${filed('path')} AS filedTo,
            ${filed('label')} AS filedUnder, ${IS_SPARE} AS isSpare,
            (SELECT path FROM filed_files AS f WHERE f.hash = d.hash AND f.document_id = d.id AND NOT ${IS_FILED}
             ORDER BY rowid DESC) AS wasFiledTo,
            coalesce(s.reading -> 'otherColumns', '[]') AS headers, coalesce(d.cells, '[]') AS texts,
            coalesce(substr(text, 1, ?), '') AS text, coalesce(characters, 0) AS characters
     FROM documents AS d JOIN sources AS s ON s.id = source_id LEFT JOIN contents AS c ON c.id = content_id
     WHERE d.id = ?`,
    EXPLAINED_CHARACTERS,
    documentId,
  );
  if (!found) throw new GuileiError('gone');
  const { root, path, headers, texts, ...rest } = found;
  const [names, values] = [JSON.parse(headers) as string[], JSON.parse(texts) as string[]];
  // A row that has gone from its table keeps its cells, though the table's columns may have changed since.
  const cells =
    values.length === names.length ? names.map((header, at) => ({ header, text: values[at]! })) : [];
  return { ...rest, path: join(root, path), cells: cells.filter(({ text }) => text) };
}

export interface Stored {
  contentId: number;
  path: string;
}

/** A file's path within its source or, for a row or a source that is one file, the source's own. */
export const FILE_PATH = "coalesce(nullif(d.path, ''), (SELECT path FROM sources WHERE id = d.source_id))";

export function sourceIdOf(library: Library, documentId: number): number {
  const found = library.get<{ id: number }>('SELECT source_id AS id FROM documents WHERE id = ?', documentId);
  if (!found) throw new GuileiError('gone');
  return found.id;
}

/** A file's path within its source. That of a table's row is empty. */
export function storedPath(library: Library, documentId: number): string {
  return library.get<{ path: string }>('SELECT path FROM documents WHERE id = ?', documentId)?.path ?? '';
}

export function contentIdOf(library: Library, documentId: number): number {
  const [contentId] = library.ids('SELECT content_id AS id FROM documents WHERE id = ?', documentId);
  if (!contentId) throw new GuileiError('gone');
  return contentId;
}

export function storedText(library: Library, documentId: number): string {
  const found = library.get<{ text: string }>(
    'SELECT text FROM documents AS d JOIN contents AS c ON c.id = content_id WHERE d.id = ?',
    documentId,
  );
  if (!found) throw new GuileiError('gone');
  return found.text;
}

/** The documents with their texts, each fetched only when its turn comes. */
export function withTexts<D extends Stored>(
  library: Library,
  documents: D[],
): Iterable<D & Entry> & { length: number } {
  return {
    length: documents.length,
    *[Symbol.iterator]() {
      for (const document of documents) {
        // A person may have removed the document since the list was made.
        const found = library.get<{ text: string }>(
          'SELECT text FROM contents WHERE id = ?',
          document.contentId,
        );
        yield { ...document, content: { text: found?.text ?? '' } };
      }
    },
  };
}

/** Forgets what models, tests and health checks found about documents whose text has changed or gone. */
export function forgetResults(library: Library, ids: number[]): void {
  const list = JSON.stringify(ids);
  for (const table of ['predictions', 'held_out', 'suspects', 'copies'])
    library.run(`DELETE FROM ${table} WHERE document_id IN ${IDS}`, list);
}
