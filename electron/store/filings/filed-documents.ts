// A batch's document that is filed into a sorted source is a document there too. What happens to one reaches the other.
import { dirname, join, sep } from 'node:path';
import type { Decider } from '../../../shared/deciders';
import type { Library } from '../database/library';
import { LABEL, NOT_REMOVED, sourcesOf } from '../queries/scopes';
import { currentNames } from '../documents/classes';
import { givenClasses, setLabels } from '../documents/given-labels';
import type { Source } from '../documents/sources';

export interface DisturbedFile {
  /** Where the filing put it. */
  path: string;
  decidedBy: Decider;
  /** The batch's document. */
  documentId: number;
}

/** The files that were filed into a folder, and have since been renamed, moved, edited or deleted. */
export function disturbedFiles(library: Library, folder: string): DisturbedFile[] {
  return library.all(
    `SELECT f.path, decided_by AS decidedBy, d.id AS documentId, max(f.rowid)
     FROM filed_files AS f CROSS JOIN documents AS d ON d.id = f.document_id AND d.hash = f.hash
     WHERE (found_path IS NOT NULL OR NOT intact) AND instr(f.path, ?) = 1
       AND ${NOT_REMOVED} AND d.source_id IN ${sourcesOf('batch')}
     GROUP BY f.path`,
    join(folder, sep),
  );
}

interface MovedFile {
  id: number;
  hash: string;
  filedPath: string;
  path: string;
  label: string;
  foundLabel: string | null;
  /** Of the source's document with its bytes. */
  documentPath: string;
  given: string;
  documentLabel: string | null;
  decided: number;
}

/**
 * Notes the class folder that each filed file in a source lies in now. Moving it to another class's folder is a person's
 * decision, so the batch's document takes that class too.
 */
export function followFiledClasses(library: Library, source: Source): void {
  const files = library.all<MovedFile>(
    `SELECT f.rowid AS id, f.hash, f.path AS filedPath, coalesce(found_path, f.path) AS path, f.label,
       found_label AS foundLabel, d.path AS documentPath, given, ${LABEL} AS documentLabel, decided
     FROM filed_files AS f CROSS JOIN documents AS d ON d.hash = f.hash
     WHERE intact AND coalesce(found_path, found_label) IS NOT NULL
       AND +source_id = ? AND state = 'present' AND given IS NOT NULL`,
    source.id,
  );
  const currentName = currentNames(library);
  for (const file of files) {
    const { id, hash, path, label, foundLabel } = file;
    const isOnlyRenamed = foundLabel === null && dirname(path) === dirname(file.filedPath);
    if (isOnlyRenamed || path !== join(source.path, file.documentPath)) continue;
    const [classId] = givenClasses(library, source.id, file.given);
    const name = library.get<{ name: string }>(
      'SELECT name FROM classes WHERE id = ?',
      classId ?? null,
    )?.name;
    if (name === undefined || name === currentName(foundLabel ?? label)) continue;
    library.run('UPDATE filed_files SET found_label = ? WHERE rowid = ?', name, id);
    if (file.decided) continue;
    // If the whole folder was moved, nobody chose a class for this file, so a model's guess stays a guess.
    const originals = library.ids(
      `SELECT id FROM documents AS d WHERE hash = ? AND +source_id IN ${sourcesOf('batch')} AND ${NOT_REMOVED}
         AND (? OR class_id IS NOT NULL)`,
      ...[hash, Number(file.documentLabel !== null)],
    );
    setLabels(library, originals, [classId!], 'person');
  }
}
