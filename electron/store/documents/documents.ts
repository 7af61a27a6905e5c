import { basename, join } from 'node:path';
import { EXPLAINED_CHARACTERS, type UnreadableReason } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import type { SimilarDocument } from '../../../shared/explanation';
import type { Entry } from '../../readers/entry';
import { readable } from '../../readers/names';
import type { Library } from '../database/library';
import { filed, IDS, LABEL, IN_LIBRARY, IS_FILED, OTHER_LABELS, TRAINED_ON } from '../queries/scopes';

export type HashedContent = { text: string; hash: string } | { reason: UnreadableReason };

interface Shown {
  path: string;
  /** Where a filing put its bytes, if they are there still. */
  filedTo: string | null;
  wasFiledTo: string | null;
  /** Of a file's bytes, when it was read. */
  hash: string | null;
  text: string;
  characters: number;
  /** A row's other cells that are filled. */
  cells: { header: string; text: string }[];
}

export function shownDocument(library: Library, documentId: number): Shown {
  const found = library.get<Shown & { root: string; headers: string; texts: string }>(
    `SELECT s.path AS root, d.path, d.hash, ${filed('path')} AS filedTo,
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

/** Paths of a few of a source's files, relative to it. */
export function somePaths(library: Library, sourceId: number): string[] {
  const rows = library.all<{ path: string }>(
    "SELECT DISTINCT path FROM documents WHERE source_id = ? AND state = 'present' ORDER BY random() LIMIT 200",
    sourceId,
  );
  return rows.map(({ path }) => path);
}

export interface Stored {
  contentId: number;
  path: string;
}

export interface TrainingDocument extends Stored {
  id: number;
  label: string;
  otherLabels?: string[];
  row: number;
}

/** Of the documents that have several. They are few, so this is quicker than asking for each document. */
function otherLabelsById(library: Library): Map<number, string[]> {
  const rows = library.all<{ id: number; others: string }>(
    `SELECT id, ${OTHER_LABELS} AS others FROM documents AS d
     WHERE id IN (SELECT document_id FROM labels WHERE position > 0)`,
  );
  return new Map(rows.map(({ id, others }) => [id, JSON.parse(others) as string[]]));
}

/** A file's path within its source or, for a row or a source that is one file, the source's own. */
export const FILE_PATH = "coalesce(nullif(d.path, ''), (SELECT path FROM sources WHERE id = d.source_id))";

export function trainingDocuments(library: Library): TrainingDocument[] {
  const documents = library.objects<Omit<TrainingDocument, 'otherLabels'>>(
    { id: 'id', contentId: 'content_id', path: 'path', row: 'row', label: 'label' },
    `(SELECT d.id, content_id, ${FILE_PATH} AS path, row, ${LABEL} AS label
      FROM documents AS d WHERE ${TRAINED_ON} ORDER BY d.id LIMIT -1)`,
  ) as TrainingDocument[];
  const others = otherLabelsById(library);
  for (const document of documents)
    if (others.has(document.id)) document.otherLabels = others.get(document.id);
  return documents;
}

/** Labelled files that could not be read. Their names can still be learned from. */
export function unreadExamples(library: Library): { path: string; label: string }[] {
  return library.all(`
    SELECT d.path, k.name AS label FROM documents AS d JOIN classes AS k ON k.id = class_id
    WHERE d.reason IS NOT NULL AND NOT row AND ${IN_LIBRARY} ORDER BY d.id`);
}

export function sourceIdOf(library: Library, documentId: number): number {
  const found = library.get<{ id: number }>('SELECT source_id AS id FROM documents WHERE id = ?', documentId);
  if (!found) throw new GuileiError('gone');
  return found.id;
}

/** A file's path within its source. That of a table's row is empty. */
export function storedPath(library: Library, documentId: number): string {
  return library.get<{ path: string }>('SELECT path FROM documents WHERE id = ?', documentId)?.path ?? '';
}

type Example = Omit<SimilarDocument, 'similarity'> & { id: number; excerpt: string };

export function describeExample(library: Library, documentId: number): Example | undefined {
  const found = library.get<Example & { others: string }>(
    `SELECT d.id, ${FILE_PATH} AS name, iif(row > 0, row, NULL) AS row, k.name AS label, excerpt,
            ${OTHER_LABELS} AS others
     FROM documents AS d JOIN classes AS k ON k.id = class_id JOIN contents AS c ON c.id = content_id WHERE d.id = ?`,
    documentId,
  );
  if (!found) return undefined;
  const { others, name, ...rest } = found;
  const otherLabels = JSON.parse(others) as string[];
  return { ...rest, name: readable(basename(name)), ...(otherLabels.length && { otherLabels }) };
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
