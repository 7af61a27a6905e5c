// Each distinct text is stored once, however many documents have it, and goes when the last of them does.
import { parse } from 'node:path';
import { readable } from '../../readers/names';
import { READERS_VERSION } from '../../readers/version';
import type { Library } from '../database/library';
import { NOTE_KEY } from '../queries/notes';
import { IDS, NOT_REMOVED } from '../queries/scopes';
import { FILE_PATH, forgetResults, scanStageOf, type HashedContent } from './documents';

const EXCERPT_CHARACTERS = 120;

export function excerptOf(text: string): string {
  return text
    .slice(0, 4 * EXCERPT_CHARACTERS)
    .replace(/\s+/g, ' ')
    .slice(0, EXCERPT_CHARACTERS);
}

/** Stores the texts that are new, and returns the id of each; null for what has no text. */
export function putContents(library: Library, contents: HashedContent[]): (number | null)[] {
  const texts = new Map<string, string>();
  for (const content of contents) if ('text' in content) texts.set(content.hash, content.text);
  const known = library.objects<{ id: number; hash: string }>(
    { id: 'c.id', hash: 'c.hash' },
    'json_each(?) AS wanted CROSS JOIN contents AS c ON c.hash = wanted.value',
    JSON.stringify([...texts.keys()]),
  );
  const ids = new Map(known.map(({ hash, id }) => [hash, id]));
  const fresh = [...texts].filter(([hash]) => !ids.has(hash));
  const rows = fresh.map(([hash, text]) => [hash, text.length, excerptOf(text), text]);
  library
    .insertAll('contents (hash, characters, excerpt, text)', rows)
    .forEach((id, i) => ids.set(fresh[i]![0], id));
  return contents.map((content) => ('text' in content ? ids.get(content.hash)! : null));
}

/** Gives a document what has now been read from it. Returns whether its text, or the reason why there is none, has changed. */
export function replaceContent(
  library: Library,
  before: { id: number; contentId: number | null; reason: string | null },
  content: HashedContent,
): boolean {
  const [contentId = null] = putContents(library, [content]);
  const reason = 'reason' in content ? content.reason : null;
  library.run(
    `UPDATE documents SET content_id = ?1, reason = ?2, read_by = ?3, scans = ?6, text_hash = NULL,
       labelled_at = iif(class_id IS NULL OR content_id IS ?1, labelled_at, ?4) WHERE id = ?5`,
    ...[contentId, reason, READERS_VERSION, Date.now(), before.id, scanStageOf(content)],
  );
  const hasChanged = contentId !== before.contentId || reason !== before.reason;
  if (hasChanged) forgetResults(library, [before.id]);
  return hasChanged;
}

/** Deletes the texts that no document has: of all, or of those with these ids. Returns whether there were any. */
export function dropUnusedTexts(library: Library, among?: number[]): boolean {
  const dropped = library.run(
    `DELETE FROM contents WHERE id IN (
       SELECT id FROM contents AS c
       WHERE ${among ? `id IN ${IDS} AND` : ''} NOT EXISTS (SELECT 1 FROM documents WHERE content_id = c.id))`,
    ...(among ? [JSON.stringify(among)] : []),
  );
  return dropped > 0;
}

/**
 * For a removal that a person asked for. Their notes go too, and the search index is rewritten, so that no word of
 * them stays on the disk. That is too much work to do after every rescan.
 */
export function eraseTexts(library: Library, among?: number[]): void {
  dropUnusedTexts(library, among);
  library.run(
    `DELETE FROM notes WHERE NOT EXISTS (
       SELECT 1 FROM documents AS d WHERE (d.hash = key OR d.id = key) AND ${NOTE_KEY} = key AND ${NOT_REMOVED})`,
  );
  library.run('UPDATE preferences SET must_purge = 1');
}

export const countTexts = (library: Library): number => library.number('SELECT count(*) FROM contents');

/** A file's name, without its ending, and the start of its text. Empty for a document that has gone. */
export function openingWithName(
  library: Library,
  documentId: number,
  characters: number,
): { text: string; contentId?: number } {
  const found = library.get<{ path: string; text: string | null; contentId: number | null }>(
    `SELECT iif(d.row, '', ${FILE_PATH}) AS path, substr(text, 1, ?) AS text, content_id AS contentId
     FROM documents AS d LEFT JOIN contents AS c ON c.id = content_id WHERE d.id = ? AND ${NOT_REMOVED}`,
    ...[characters, documentId],
  );
  const name = readable(parse(found?.path ?? '').name);
  return { text: `${name}\n${found?.text ?? ''}`, contentId: found?.contentId ?? undefined };
}
