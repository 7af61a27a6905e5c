// The bytes that each filing put at a path, and whether they still lie there.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Decider } from '../../../shared/deciders';
import { LISTED_FILES, type FiledClass, type ListedFile } from '../../../shared/filing';
import { onDisk, readable } from '../../readers/names';
import { lookAt, stampOf } from '../../readers/stamp';
import type { Library } from '../database/library';
import { currentNames } from '../documents/classes';
import { findSuccessors } from '../documents/successors';
import { IDS } from '../queries/scopes';
import type { Steps } from '../steps';

/** A file that a filing put somewhere and has not taken back. */
interface FiledStep {
  to: string;
  hash: string;
  size: number;
  label: string;
  decidedBy: Decider;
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

/** No real file has this stamp, so the next check hashes the file again. */
const UNCHECKED = '';

/**
 * Size, time and inode. Files unpacked together often share a time, so only the inode shows that two of one size were
 * swapped.
 */
export const filedStampOf = (path: string, file = lookAt(path)): string | null =>
  file ? `${file.stamp} ${file.inode}` : null;

export function listFiledClasses(library: Library, filingId: number): FiledClass[] {
  const currentName = currentNames(library);
  return library
    .all<Omit<FiledClass, 'name'>>(
      'SELECT label, count(*) AS files FROM filed_files WHERE filing_id = ? GROUP BY label ORDER BY files DESC, label',
      filingId,
    )
    .map((filed) => ({ ...filed, name: currentName(filed.label) }));
}

export function listFiledFiles(library: Library, filingId: number, label: string): ListedFile[] {
  const rows = library.all<{ path: string; decidedBy: Decider; intact: number }>(
    `SELECT coalesce(found_path, path) AS path, decided_by AS decidedBy, intact FROM filed_files
     WHERE filing_id = ? AND label = ? ORDER BY 1 LIMIT ?`,
    ...[filingId, label, LISTED_FILES],
  );
  return rows.map(({ path, decidedBy, intact }) => ({
    path: readable(path),
    decidedBy,
    isIntact: Boolean(intact),
  }));
}

/** All filed files, or those with the same bytes as these documents. */
export function filedFiles(library: Library, documentIds?: number[]): FiledFile[] {
  return library.objects<FiledFile>(
    {
      id: 'rowid',
      filingId: 'filing_id',
      path: 'path',
      foundPath: 'found_path',
      hash: 'hash',
      stamp: 'stamp',
      intact: 'intact',
    },
    `filed_files ${documentIds ? `WHERE hash IN (SELECT hash FROM documents WHERE id IN ${IDS})` : ''}`,
    ...(documentIds ? [JSON.stringify(documentIds)] : []),
  );
}

/** A file whose filing was read again meanwhile is passed over. */
export function markFiledFiles(library: Library, files: FiledFile[]): void {
  if (!files.length) return;
  library.transaction(() => {
    for (const { id, path, foundPath, hash, stamp, intact } of files)
      library.run(
        `UPDATE filed_files SET stamp = ?1, intact = ?2, found_path = ?3, found_label = iif(?2, found_label, NULL)
         WHERE rowid = ?4 AND path = ?5 AND hash = ?6`,
        ...[stamp, intact, foundPath, id, path, hash],
      );
  });
}

/** Marks for another search each lost filed file whose bytes are in this source. Returns whether there are any. */
export function doubtLostFiles(library: Library, sourceId: number): boolean {
  const doubted = library.run(
    `UPDATE filed_files AS f SET stamp = ? WHERE NOT intact
       AND EXISTS (SELECT 1 FROM documents WHERE hash = f.hash AND +source_id = ? AND state = 'present')`,
    ...[UNCHECKED, sourceId],
  );
  return doubted > 0;
}

const FILES_A_STEP = 1000;

function* inTransactions<T>(library: Library, items: T[], write: (item: T) => void): Steps<void> {
  for (let at = 0; at < items.length; at += FILES_A_STEP) {
    yield;
    library.bulkTransaction(() => items.slice(at, at + FILES_A_STEP).forEach(write));
  }
}

/** Updates a filing's rows to match the steps that have not been undone. It may be cut short anywhere, and run again. */
export function* recordingFiles(library: Library, filingId: number, steps: FiledStep[]): Steps<void> {
  const keyOf = ({ hash, to }: Pick<FiledStep, 'hash' | 'to'>): string => `${hash} ${to}`;
  const known = library.objects<Pick<FiledStep, 'hash' | 'to' | 'documentId'>>(
    { hash: 'hash', to: 'path', documentId: 'document_id' },
    'filed_files WHERE filing_id = ?',
    filingId,
  );
  const [knownKeys, liveKeys] = [new Set(known.map(keyOf)), new Set(steps.map(keyOf))];
  const filedIds = new Set(steps.map(({ documentId }) => documentId));
  const takenBack = known.filter((file) => !liveKeys.has(keyOf(file)));
  yield* inTransactions(library, takenBack, ({ to, documentId }) => {
    library.run('DELETE FROM filed_files WHERE filing_id = ? AND path = ?', filingId, to);
    const document = originalOf(library, documentId);
    if (document) notePresence(library, document, filedIds.has(documentId));
  });
  yield* inTransactions(library, steps, (step) => {
    const { to, hash, label, decidedBy, documentId = null } = step;
    const document = originalOf(library, documentId);
    if (document) notePresence(library, document, true);
    if (knownKeys.has(keyOf(step))) return;
    const stamp = document && stampIfIntact(library, document, step);
    library.run(
      `INSERT OR REPLACE INTO filed_files (filing_id, path, hash, label, decided_by, document_id, stamp, intact)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
      ...[filingId, to, hash, label, decidedBy, documentId, stamp ?? UNCHECKED, stamp ? 1 : 0],
    );
  });
  findSuccessors(library);
}

/** The document that a file was filed from. */
interface Original {
  id: number;
  root: string;
  path: string;
  state: string;
  hash: string | null;
  stamp: string | null;
}

const originalOf = (library: Library, documentId: number | null = null): Original | undefined =>
  library.get(
    'SELECT d.id, s.path AS root, d.path, state, hash, stamp FROM documents AS d JOIN sources AS s ON s.id = source_id WHERE d.id = ?',
    documentId,
  );

/**
 * A filed file that has its document's size and time is taken to be intact. Any other is not, until `checkFiled` has
 * hashed it.
 */
function stampIfIntact(library: Library, document: Original, { to, hash, size }: FiledStep): string | null {
  // A very large file, or one from a library of format 2, has no hash of its own yet.
  if (document.hash === null && parseInt(document.stamp ?? '') === size)
    library.run('UPDATE documents SET hash = ? WHERE id = ?', hash, document.id);
  else if (document.hash !== hash) return null;
  const file = lookAt(to);
  return file?.stamp === document.stamp ? filedStampOf(to, file) : null;
}

/** A move takes a document from its place, and an undo brings it back, perhaps with another time. */
function notePresence(library: Library, { id, root, path, state, stamp }: Original, isFiled: boolean): void {
  const isThere = isFiled ? stampOf(join(root, path)) === stamp : existsSync(onDisk(join(root, path)));
  if (state === (isThere ? 'missing' : 'present'))
    library.run(
      'UPDATE documents SET state = ?, successor_id = NULL WHERE id = ?',
      isThere ? 'present' : 'missing',
      id,
    );
}
