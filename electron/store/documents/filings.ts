// What the library last read in its filings' journals, and whether the files that they name are still intact.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LISTED_FILES, type FiledClass, type FilingSummary, type ListedFile } from '../../../shared/filing';
import type { Overview } from '../../../shared/library';
import { onDisk, readable } from '../../readers/names';
import { lookAt, stampOf } from '../../readers/stamp';
import type { Library } from '../database/library';
import { IDS } from '../queries/scopes';

export interface KnownFiling {
  id: number;
  journal: string;
  /** Of the journal, when it was last read. */
  stamp: string | null;
  summary: FilingSummary | null;
}

/** A file that a filing put somewhere and has not taken back. */
interface FiledStep {
  to: string;
  hash: string;
  size: number;
  label: string;
  byPerson: boolean;
  documentId?: number;
}

export interface FiledFile {
  id: number;
  path: string;
  hash: string;
  /** Of the file at that path when it was last checked; null if there was none. */
  stamp: string | null;
  intact: number;
}

/** With the inode, since files from one archive often have one time, and two of one size may change places. */
export function filedStampOf(path: string): string | null {
  const file = lookAt(path);
  return file ? `${file.stamp} ${file.inode}` : null;
}

export function addFiling(library: Library, journal: string): void {
  // A journal's name comes round again if the target was deleted.
  library.run('INSERT OR REPLACE INTO filings (journal) VALUES (?)', journal);
}

/** For a target that was renamed or moved. Its journal is read again at the next sync. */
export function relinkFiling(library: Library, id: number, journal: string): void {
  library.run('UPDATE OR REPLACE filings SET journal = ?, stamp = NULL WHERE id = ?', journal, id);
}

export function knownFilings(library: Library): KnownFiling[] {
  const rows = library.all<Omit<KnownFiling, 'summary'> & { summary: string | null }>(
    'SELECT id, journal, stamp, summary FROM filings',
  );
  return rows.map((row) => ({ ...row, summary: JSON.parse(row.summary ?? 'null') as FilingSummary | null }));
}

export function listFilings(library: Library): Overview['filings'] {
  const rows = library.all<{ id: number; journal: string; summary: string }>(
    'SELECT id, journal, summary FROM filings WHERE summary IS NOT NULL ORDER BY id DESC LIMIT 50',
  );
  return rows.map(({ id, journal, summary }) => ({
    id,
    ...(JSON.parse(summary) as FilingSummary),
    isLost: !existsSync(onDisk(journal)),
  }));
}

export const listFiledClasses = (library: Library, filingId: number): FiledClass[] =>
  library.all(
    'SELECT label, count(*) AS files FROM filed_files WHERE filing_id = ? GROUP BY label ORDER BY files DESC, label',
    filingId,
  );

export function listFiledFiles(library: Library, filingId: number, label: string): ListedFile[] {
  const rows = library.all<{ path: string; byPerson: number; intact: number }>(
    'SELECT path, by_person AS byPerson, intact FROM filed_files WHERE filing_id = ? AND label = ? ORDER BY path LIMIT ?',
    ...[filingId, label, LISTED_FILES],
  );
  return rows.map(({ path, byPerson, intact }) => ({
    path: readable(path),
    byPerson: Boolean(byPerson),
    isIntact: Boolean(intact),
  }));
}

const FILED_FILE = 'rowid AS id, path, hash, stamp, intact';

/** All of them, or those that have the bytes of these documents. */
export function filedFiles(library: Library, documentIds?: number[]): FiledFile[] {
  return documentIds
    ? library.all(
        `SELECT ${FILED_FILE} FROM filed_files WHERE hash IN (SELECT hash FROM documents WHERE id IN ${IDS})`,
        JSON.stringify(documentIds),
      )
    : library.all(`SELECT ${FILED_FILE} FROM filed_files`);
}

/** A file whose filing was read again meanwhile is passed over. */
export function markFiledFiles(library: Library, files: FiledFile[]): void {
  library.transaction(() => {
    for (const { id, path, hash, stamp, intact } of files)
      library.run(
        'UPDATE filed_files SET stamp = ?, intact = ? WHERE rowid = ? AND path = ? AND hash = ?',
        ...[stamp, intact, id, path, hash],
      );
  });
}

/** Replaces what is known of a filing by the steps that stand. */
export function recordFiling(
  library: Library,
  { id, stamp }: Pick<KnownFiling, 'id' | 'stamp'>,
  summary: FilingSummary,
  steps: FiledStep[],
): void {
  library.transaction(() => {
    const before = library.all<FiledFile & { documentId: number | null }>(
      `DELETE FROM filed_files WHERE filing_id = ? RETURNING ${FILED_FILE}, document_id AS documentId`,
      id,
    );
    const checked = new Map(before.map((file) => [`${file.hash} ${file.path}`, file]));
    for (const step of steps) {
      const { to, hash, label, byPerson, documentId = null } = step;
      const { stamp, intact } = checked.get(`${hash} ${to}`) ?? firstCheck(library, step);
      library.run(
        'INSERT OR REPLACE INTO filed_files VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
        ...[id, to, hash, label, Number(byPerson), documentId, stamp, intact],
      );
    }
    const standing = new Set(steps.map(({ documentId }) => documentId));
    for (const documentId of new Set([...standing, ...before.map(({ documentId }) => documentId)]))
      if (documentId) notePresence(library, documentId, standing.has(documentId));
    library.run('UPDATE filings SET stamp = ?, summary = ? WHERE id = ?', stamp, JSON.stringify(summary), id);
  });
}

/**
 * A filed file keeps its document's size and time, and is then taken to be intact. Any other is not, until `checkFiled`
 * has hashed it.
 */
function firstCheck(
  library: Library,
  { to, hash, size, documentId }: FiledStep,
): Pick<FiledFile, 'stamp' | 'intact'> {
  // A very large file, or one from a library of format 2, has no hash of its own yet.
  const document = library.get<{ stamp: string | null }>(
    `UPDATE documents SET hash = ?1 WHERE id = ?2 AND (hash = ?1 OR (hash IS NULL AND CAST(stamp AS INTEGER) = ?3))
     RETURNING stamp`,
    ...[hash, documentId ?? null, size],
  );
  const isIntact = document?.stamp && stampOf(to) === document.stamp;
  return isIntact ? { stamp: filedStampOf(to), intact: 1 } : { stamp: null, intact: 0 };
}

/** A move takes a document from its place, and an undo brings it back, perhaps with another time. */
function notePresence(library: Library, documentId: number, isFiled: boolean): void {
  const document = library.get<{ root: string; path: string; stamp: string | null }>(
    'SELECT s.path AS root, d.path, stamp FROM documents AS d JOIN sources AS s ON s.id = source_id WHERE d.id = ?',
    documentId,
  );
  if (!document) return;
  const path = join(document.root, document.path);
  const isThere = isFiled ? stampOf(path) === document.stamp : existsSync(onDisk(path));
  library.run(
    'UPDATE documents SET state = ?1, successor_id = NULL WHERE id = ?2 AND state = ?3',
    ...(isThere ? ['present', documentId, 'missing'] : ['missing', documentId, 'present']),
  );
}

/** Empty for a document that could not be read. */
export function textToFile(library: Library, documentId: number): string {
  const sql = 'SELECT text FROM contents WHERE id = (SELECT content_id FROM documents WHERE id = ?)';
  return library.get<{ text: string }>(sql, documentId)?.text ?? '';
}
