import { basename } from 'node:path';
import { nameKey } from '../../shared/documents';
import type { Batch, ClassSummary, SortedSource } from '../../shared/library';
import type { SourceChoice } from '../../shared/sources';
import type { Library } from './library';
import { STATUS, WITH_PREDICTIONS } from './predictions';

export type Role = 'sorted' | 'batch';

interface Reading {
  choice: SourceChoice;
  modified: number;
  passedOver: number;
}

/** Finds or adds the source, and marks it as being read. */
export function beginSource(
  library: Library,
  role: Role,
  path: string,
  { choice, modified, passedOver }: Reading,
): number {
  return library.number(
    `INSERT INTO sources (role, path, choice, modified, passed_over) VALUES (?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET complete = 0, model_id = NULL,
       choice = excluded.choice, modified = excluded.modified, passed_over = excluded.passed_over
     RETURNING id`,
    ...[role, path, JSON.stringify(choice), modified, passedOver],
  );
}

export function storedSource(library: Library, role: Role, path: string): Reading | undefined {
  return sourceRows(library, role).find((source) => source.path === path);
}

/** Records that a source names these classes, and returns their ids by `nameKey`. */
export function addClasses(library: Library, sourceId: number, names: string[]): Map<string, number> {
  const ids = new Map<string, number>();
  library.transaction(() => {
    library.run('DELETE FROM source_classes WHERE source_id = ?', sourceId);
    for (const name of names) {
      const key = nameKey(name);
      const id = library.number(
        'INSERT INTO classes (key, name) VALUES (?, ?) ON CONFLICT DO UPDATE SET key = key RETURNING id',
        key,
        name,
      );
      library.run('INSERT INTO source_classes VALUES (?, ?)', sourceId, id);
      ids.set(key, id);
    }
  });
  return ids;
}

/** Marks a source as read, and drops the documents that this reading did not meet. */
export function completeSource(library: Library, sourceId: number, documentIds: number[]): void {
  library.transaction(() => {
    library.run(
      'DELETE FROM documents WHERE source_id = ? AND id NOT IN (SELECT value FROM json_each(?))',
      sourceId,
      JSON.stringify(documentIds),
    );
    library.run('UPDATE sources SET complete = 1 WHERE id = ?', sourceId);
    dropUnused(library);
  });
}

export function removeSource(library: Library, sourceId: number): void {
  library.transaction(() => {
    library.run('DELETE FROM sources WHERE id = ?', sourceId);
    dropUnused(library);
  });
}

function dropUnused(library: Library): void {
  library.run(`
    DELETE FROM contents WHERE id IN (
      SELECT id FROM contents AS c WHERE NOT EXISTS (SELECT 1 FROM documents WHERE content_id = c.id))`);
  library.run(`
    DELETE FROM classes WHERE id NOT IN (SELECT class_id FROM source_classes)
      AND NOT EXISTS (SELECT 1 FROM documents WHERE class_id = classes.id)`);
}

type SourceRow = Omit<Batch, 'counts'> & Reading & { complete: boolean };

function sourceRows(library: Library, role: Role): SourceRow[] {
  const rows = library.all<Omit<SourceRow, 'choice'> & { choice: string }>(
    `SELECT s.id, s.path, choice, modified, passed_over AS passedOver, complete, model_id AS modelId,
            count(d.id) AS documents, count(*) FILTER (WHERE reason = 'needs-ocr') AS scans
     FROM sources AS s LEFT JOIN documents AS d ON source_id = s.id WHERE role = ? GROUP BY s.id ORDER BY s.id DESC`,
    role,
  );
  return rows.map((row) => ({
    ...row,
    name: basename(row.path) || row.path,
    choice: JSON.parse(row.choice) as SourceChoice,
    complete: Boolean(row.complete),
  }));
}

export function listSortedSources(library: Library): SortedSource[] {
  return sourceRows(library, 'sorted');
}

export function listBatches(library: Library): Batch[] {
  return sourceRows(library, 'batch').map((source) => {
    const { id } = source;
    const counts = library.get<Batch['counts']>(
      `SELECT count(*) FILTER (WHERE ${STATUS} = 'sure') AS sure,
              count(*) FILTER (WHERE ${STATUS} = 'unsure') AS unsure,
              (SELECT count(reason) FROM documents WHERE source_id = ?) AS unreadable
       FROM ${WITH_PREDICTIONS} WHERE source_id = ?`,
      id,
      id,
    );
    return { ...source, counts: { ...counts! } };
  });
}

/** With the number of readable documents in each. */
export function listClasses(library: Library): ClassSummary[] {
  return library.all(`
    SELECT id, name, (SELECT count(*) FROM documents WHERE class_id = classes.id AND reason IS NULL) AS documents
    FROM classes ORDER BY key`);
}
