import { basename, join, relative, sep } from 'node:path';
import { EXPLAINED_CHARACTERS, type UnreadableReason } from '../../shared/documents';
import { GuileiError } from '../../shared/errors';
import type { SimilarDocument } from '../../shared/explanation';
import type { DocumentText } from '../../shared/library';
import type { Entry } from '../readers/entry';
import { readable } from '../readers/names';
import type { Library } from './library';

export type HashedContent = { text: string; hash: string } | { reason: UnreadableReason };

const EXCERPT_CHARACTERS = 120;

/** Adds or updates a document, and returns its id. One whose text has changed becomes a new document. */
export function putDocument(
  library: Library,
  source: { id: number; path: string },
  entry: Entry,
  content: HashedContent,
  classId: number | null,
): number {
  const place = [source.id, relative(source.path, entry.path).replaceAll(sep, '/'), entry.row ?? 0];
  const contentId = 'text' in content ? putContent(library, content.text, content.hash) : null;
  library.run(
    'DELETE FROM documents WHERE source_id = ? AND path = ? AND row = ? AND content_id IS NOT ?',
    ...place,
    contentId,
  );
  return library.number(
    `INSERT INTO documents (source_id, path, row, content_id, reason, class_id) VALUES (?, ?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET reason = excluded.reason, class_id = excluded.class_id RETURNING id`,
    ...place,
    contentId,
    'reason' in content ? content.reason : null,
    classId,
  );
}

function putContent(library: Library, text: string, hash: string): number {
  const known = library.get<{ id: number }>('SELECT id FROM contents WHERE hash = ?', hash);
  if (known) return known.id;
  const excerpt = text
    .slice(0, 4 * EXCERPT_CHARACTERS)
    .replace(/\s+/g, ' ')
    .slice(0, EXCERPT_CHARACTERS);
  return library.number(
    'INSERT INTO contents (hash, characters, excerpt, text) VALUES (?, ?, ?, ?) RETURNING id',
    hash,
    text.length,
    excerpt,
    text,
  );
}

export function documentText(library: Library, documentId: number): DocumentText {
  const found = library.get<DocumentText & { root: string }>(
    `SELECT s.path AS root, d.path, coalesce(substr(text, 1, ?), '') AS text, coalesce(characters, 0) AS characters
     FROM documents AS d JOIN sources AS s ON s.id = source_id LEFT JOIN contents AS c ON c.id = content_id
     WHERE d.id = ?`,
    EXPLAINED_CHARACTERS,
    documentId,
  );
  if (!found) throw new GuileiError('gone');
  return { path: readable(join(found.root, found.path)), text: found.text, characters: found.characters };
}

export interface Stored {
  contentId: number;
  path: string;
}

/** For a table's row, `path` is the table's. */
export function trainingDocuments(library: Library): (Stored & { id: number; label: string; row: number })[] {
  return library.all(`
    SELECT d.id, content_id AS contentId, iif(row, s.path, d.path) AS path, row, name AS label
    FROM documents AS d JOIN classes AS k ON k.id = class_id JOIN sources AS s ON s.id = source_id
    WHERE content_id IS NOT NULL`);
}

/** Changes whenever the labelled documents do, since ids are never used twice. */
export function labelsVersion(library: Library): string {
  return JSON.stringify(
    library.get('SELECT count(*), total(id), total(class_id) FROM documents WHERE class_id IS NOT NULL'),
  );
}

type Example = Omit<SimilarDocument, 'similarity'> & { id: number; excerpt: string };

export function describeExample(library: Library, documentId: number): Example | undefined {
  const found = library.get<Example>(
    `SELECT d.id, iif(row, s.path, d.path) AS name, nullif(row, 0) AS row, k.name AS label, excerpt
     FROM documents AS d JOIN classes AS k ON k.id = class_id JOIN sources AS s ON s.id = source_id
     JOIN contents AS c ON c.id = content_id WHERE d.id = ?`,
    documentId,
  );
  return found && { ...found, name: basename(found.name) };
}

export function storedText(library: Library, documentId: number): string {
  const found = library.get<{ text: string }>(
    'SELECT text FROM documents AS d JOIN contents AS c ON c.id = content_id WHERE d.id = ?',
    documentId,
  );
  if (!found) throw new GuileiError('gone');
  return found.text;
}

/** Each distinct text of a source, once. */
export function sourceContents(library: Library, sourceId: number): Stored[] {
  return library.all(
    `SELECT content_id AS contentId, path FROM documents
     WHERE source_id = ? AND content_id IS NOT NULL GROUP BY content_id`,
    sourceId,
  );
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
        // Work that is no job can outlast a document.
        const found = library.get<{ text: string }>(
          'SELECT text FROM contents WHERE id = ?',
          document.contentId,
        );
        yield { ...document, content: { text: found?.text ?? '' } };
      }
    },
  };
}
