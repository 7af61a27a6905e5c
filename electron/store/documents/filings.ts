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
  filingId: number;
  /** Where the filing put it. */
  path: string;
  /** Where it lies now, if a person has renamed or moved it or its folder. */
  foundPath: string | null;
  hash: string;
  /** Of the file at its present path when it was last checked; null if there was none. */
  stamp: string | null;
  intact: number;
}

/** No file has this stamp, so the next check takes a close look. */
const UNCHECKED = '';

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
    `SELECT coalesce(found_path, path) AS path, by_person AS byPerson, intact FROM filed_files
     WHERE filing_id = ? AND label = ? ORDER BY 1 LIMIT ?`,
    ...[filingId, label, LISTED_FILES],
  );
  return rows.map(({ path, byPerson, intact }) => ({
    path: readable(path),
    byPerson: Boolean(byPerson),
    isIntact: Boolean(intact),
  }));
}

const FILED_FILE = 'rowid AS id, filing_id AS filingId, path, found_path AS foundPath, hash, stamp, intact';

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
    for (const { id, path, foundPath, hash, stamp, intact } of files)
      library.run(
        `UPDATE filed_files SET stamp = ?1, intact = ?2, found_path = ?3, found_label = iif(?2, found_label, NULL)
         WHERE rowid = ?4 AND path = ?5 AND hash = ?6`,
        ...[stamp, intact, foundPath, id, path, hash],
      );
  });
}

/** Has the next check look again for the lost files whose bytes a source holds. Returns whether there are any. */
export function doubtLostFiles(library: Library, sourceId: number): boolean {
  const doubted = library.run(
    `UPDATE filed_files AS f SET stamp = ? WHERE NOT intact
       AND EXISTS (SELECT 1 FROM documents WHERE hash = f.hash AND +source_id = ? AND state = 'present')`,
    ...[UNCHECKED, sourceId],
  );
  return doubted > 0;
}

/** Replaces what is known of a filing by the steps that stand. */
export function recordFiling(
  library: Library,
  { id, stamp }: Pick<KnownFiling, 'id' | 'stamp'>,
  summary: FilingSummary,
  steps: FiledStep[],
): void {
  library.transaction(() => {
    const before = library.all<FiledFile & { documentId: number | null; foundLabel: string | null }>(
      `DELETE FROM filed_files WHERE filing_id = ?
       RETURNING ${FILED_FILE}, document_id AS documentId, found_label AS foundLabel`,
      id,
    );
    const checked = new Map(before.map((file) => [`${file.hash} ${file.path}`, file]));
    for (const step of steps) {
      const { to, hash, label, byPerson, documentId = null } = step;
      const known = checked.get(`${hash} ${to}`);
      const { stamp, intact } = known ?? firstCheck(library, step);
      library.run(
        'INSERT OR REPLACE INTO filed_files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
        ...[id, to, hash, label, Number(byPerson), documentId, stamp, intact],
        ...[known?.foundPath ?? null, known?.foundLabel ?? null],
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
  return isIntact ? { stamp: filedStampOf(to), intact: 1 } : { stamp: UNCHECKED, intact: 0 };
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
