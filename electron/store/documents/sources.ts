import { basename } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import type { SourceChoice, TableReading } from '../../../shared/sources';
import type { Library } from '../database/library';
import { HOLDS_NOTE } from '../queries/notes';
import { dropUnusedClasses } from './classes';
import { findSuccessors, findSuccessorsByText } from './successors';
import { eraseTexts } from './texts';

/** Sorted documents are learned from, a batch is classified, and a test source only scores models. */
export type Role = 'sorted' | 'batch' | 'test';

interface Reading {
  choice: SourceChoice;
  modified: number;
  passedOver: number;
  /** Null for what is no table, and for a table that an older version read. */
  table: TableReading | null;
}

export interface Source extends Reading {
  id: number;
  role: Role;
  path: string;
  name: string;
  complete: boolean;
  resumes: boolean;
  watched: boolean;
  modelId: number | null;
}

/** Newest first. */
export function listSources(library: Library, role?: Role): Source[] {
  const rows = library.all<Omit<Source, 'choice' | 'table'> & { choice: string; table: string | null }>(
    `SELECT id, role, path, choice, modified, passed_over AS passedOver, complete, resumes, watched, model_id AS modelId,
       reading AS "table"
     FROM sources WHERE role = coalesce(?, role) AND NOT closed ORDER BY id DESC`,
    role ?? null,
  );
  return rows.map((row) => ({
    ...row,
    name: basename(row.path) || row.path,
    choice: JSON.parse(row.choice) as SourceChoice,
    table: JSON.parse(row.table ?? 'null') as TableReading | null,
    complete: Boolean(row.complete),
    resumes: Boolean(row.resumes),
    watched: Boolean(row.watched),
  }));
}

export function findSource(library: Library, role: Role, path: string): Source | undefined {
  return listSources(library, role).find((source) => source.path === path);
}

export function sourceWithId(library: Library, sourceId: number, role?: Role): Source {
  const source = listSources(library, role).find(({ id }) => id === sourceId);
  if (!source) throw new GuileiError('gone');
  return source;
}

/** Finds or adds the source, and marks it as being read. */
export function beginSource(library: Library, role: Role, path: string, reading: Reading): Source {
  const { choice, modified, passedOver, table } = reading;
  library.run(
    `INSERT INTO sources (role, path, choice, modified, passed_over, reading, resumes) VALUES (?, ?, ?, ?, ?, ?, 1)
     ON CONFLICT DO UPDATE SET complete = 0, resumes = 1, closed = 0, reading = excluded.reading,
       choice = excluded.choice, modified = excluded.modified, passed_over = excluded.passed_over`,
    ...[role, path, JSON.stringify(choice), modified, passedOver, table && JSON.stringify(table)],
  );
  return findSource(library, role, path)!;
}

export function markSource(
  library: Library,
  sourceId: number,
  flag: 'complete' | 'resumes' | 'watched',
  value: boolean,
): void {
  library.run(`UPDATE sources SET ${flag} = ? WHERE id = ?`, Number(value), sourceId);
}

export function moveSource(library: Library, { id, role }: Source, path: string): void {
  if (library.get('SELECT 1 FROM sources WHERE role = ? AND path = ? AND id <> ?', role, path, id))
    throw new GuileiError('source-overlaps', { path, other: path });
  library.run('UPDATE sources SET path = ?, complete = 0 WHERE id = ?', path, id);
}

/** It has no document, and names no class. */
export const isBare = (library: Library, { id }: Source): boolean =>
  !library.get(
    'SELECT 1 FROM documents WHERE source_id = ?1 UNION ALL SELECT 1 FROM source_classes WHERE source_id = ?1',
    id,
  );

/** The labelled, the noted and the filed documents of a batch stay in the library, so its row stays too, marked as closed. */
export function removeSource(library: Library, { id, role }: Source): void {
  library.transaction(() => {
    library.run(
      `DELETE FROM documents AS d WHERE source_id = ?
         AND (? OR state = 'removed' OR (class_id IS NULL AND NOT ${HOLDS_NOTE} AND (filed_under IS NULL OR successor_id IS NOT NULL)))`,
      id,
      Number(role !== 'batch'),
    );
    library.run('DELETE FROM document_groups WHERE batch_id = ?', id);
    library.run('UPDATE sources SET closed = 1, watched = 0, resumes = 0, model_id = NULL WHERE id = ?', id);
    library.run(
      'DELETE FROM sources WHERE closed AND NOT EXISTS (SELECT 1 FROM documents WHERE source_id = sources.id)',
    );
    findSuccessors(library);
    findSuccessorsByText(library);
    eraseTexts(library);
    dropUnusedClasses(library);
  });
}
