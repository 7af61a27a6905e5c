// The bytes that each filing put at a path, and whether they still lie there.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Decider } from '../../../shared/deciders';
import { LISTED_FILES, type FiledClass, type ListedFile } from '../../../shared/filing';
import { onDisk, readable } from '../../readers/names';
import { lookAt, stampOf } from '../../readers/stamp';
import type { Library } from '../database/library';
import { currentNames } from '../documents/classes';
import { findingSuccessors } from '../documents/successors';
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

const FILES_A_STEP = 500;

/** The document that a file was filed from. */
interface Original {
  id: number;
  root: string;
  path: string;
  state: string;
  hash: string | null;
  stamp: string | null;
}

type Originals = Map<number | undefined, Original>;

/** Each statement reads or writes many files, which costs much less than one for each. */
function* inTransactions<File extends Pick<FiledStep, 'documentId'>>(
  library: Library,
  files: File[],
  write: (some: File[], originals: Originals) => void,
): Steps<void> {
  for (let at = 0; at < files.length; at += FILES_A_STEP) {
    yield;
    const some = files.slice(at, at + FILES_A_STEP);
    const originals = library.objects<Original>(
      { id: 'd.id', root: 's.path', path: 'd.path', state: 'state', hash: 'hash', stamp: 'stamp' },
      `documents AS d CROSS JOIN sources AS s ON s.id = source_id WHERE d.id IN ${IDS}`,
      JSON.stringify(some.map(({ documentId }) => documentId)),
    );
    library.bulkTransaction(() => write(some, new Map(originals.map((one) => [one.id, one]))));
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
  const [knownKeys, liveKeys] = [new Set(known.map(keyOf)), new Set(known.length ? steps.map(keyOf) : [])];
  const filedIds = new Set(steps.map(({ documentId }) => documentId));
  const takenBack = known.filter((file) => !liveKeys.has(keyOf(file)));
  yield* inTransactions(library, takenBack, (files, originals) => {
    const paths = JSON.stringify(files.map(({ to }) => to));
    library.run(`DELETE FROM filed_files WHERE filing_id = ? AND path IN ${IDS}`, filingId, paths);
    notePresence(library, originals, filedIds);
  });
  yield* inTransactions(library, steps, (files, originals) => {
    notePresence(library, originals, filedIds);
    const rows = files
      .filter((step) => !knownKeys.has(keyOf(step)))
      .map((step) => {
        const { to, hash, label, decidedBy, documentId } = step;
        const document = originals.get(documentId);
        const stamp = document && stampIfIntact(library, document, step);
        return [to, hash, label, decidedBy, documentId, stamp ?? UNCHECKED, stamp ? 1 : 0];
      });
    library.run(
      `INSERT OR REPLACE INTO filed_files (filing_id, path, hash, label, decided_by, document_id, stamp, intact)
       SELECT ?, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, value ->> 6 FROM jsonb_each(?)`,
      ...[filingId, JSON.stringify(rows)],
    );
  });
  yield* findingSuccessors(library);
}

/**
 * A filed file that has its document's size and time is taken to be intact. Any other is not, until `checkFiled` has
 * hashed it.
 */
function stampIfIntact(library: Library, document: Original, { to, hash, size }: FiledStep): string | null {
  // A very large file, or one from a library of format 2, has no hash of its own yet.
  if (document.hash === null && parseInt(document.stamp ?? '') === size)
    library.run('UPDATE documents SET hash = ? WHERE id = ?', (document.hash = hash), document.id);
  else if (document.hash !== hash) return null;
  const file = lookAt(to);
  return file?.stamp === document.stamp ? filedStampOf(to, file) : null;
}

/** A move takes a document from its place, and an undo brings it back, perhaps with another time. */
function notePresence(library: Library, originals: Originals, filedIds: Set<number | undefined>): void {
  const changed = [...originals.values()].filter(({ id, root, path, state, stamp }) => {
    const isThere = filedIds.has(id)
      ? stampOf(join(root, path)) === stamp
      : existsSync(onDisk(join(root, path)));
    return state === (isThere ? 'missing' : 'present');
  });
  library.run(
    `UPDATE documents SET state = iif(state = 'missing', 'present', 'missing'), successor_id = NULL WHERE id IN ${IDS}`,
    JSON.stringify(changed.map(({ id }) => id)),
  );
}
