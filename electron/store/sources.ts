import { basename } from 'node:path';
import { nameKey } from '../../shared/documents';
import type { Batch, ClassSummary, SortedSource } from '../../shared/library';
import type { Library } from './library';
import { STATUS, WITH_PREDICTIONS } from './predictions';

export type Role = 'sorted' | 'batch';

/** Finds or adds the source, and marks it as being read. */
export function beginSource(library: Library, role: Role, path: string): number {
  return library.number(
    `INSERT INTO sources (role, path) VALUES (?, ?)
     ON CONFLICT DO UPDATE SET complete = 0, model_id = NULL RETURNING id`,
    role,
    path,
  );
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

interface SourceRow {
  id: number;
  path: string;
  complete: number;
  modelId: number | null;
  documents: number;
}

function sourceRows(library: Library, role: Role): (SourceRow & { name: string })[] {
  const rows = library.all<SourceRow>(
    `SELECT id, path, complete, model_id AS modelId,
            (SELECT count(*) FROM documents WHERE source_id = sources.id) AS documents
     FROM sources WHERE role = ? ORDER BY id DESC`,
    role,
  );
  return rows.map((row) => ({ ...row, name: basename(row.path) || row.path }));
}

export function listSortedSources(library: Library): SortedSource[] {
  return sourceRows(library, 'sorted').map(({ id, path, name, documents, complete }) => ({
    id,
    path,
    name,
    documents,
    complete: complete === 1,
  }));
}

export function listBatches(library: Library): Batch[] {
  return sourceRows(library, 'batch').map(({ id, path, name, documents, modelId }) => {
    const counts = library.get<Batch['counts']>(
      `SELECT count(*) FILTER (WHERE ${STATUS} = 'sure') AS sure,
              count(*) FILTER (WHERE ${STATUS} = 'unsure') AS unsure,
              (SELECT count(reason) FROM documents WHERE source_id = ?) AS unreadable
       FROM ${WITH_PREDICTIONS} WHERE source_id = ?`,
      id,
      id,
    );
    return { id, path, name, documents, modelId, counts: { ...counts! } };
  });
}

/** With the number of readable documents in each. */
export function listClasses(library: Library): ClassSummary[] {
  return library.all(`
    SELECT id, name, (SELECT count(*) FROM documents WHERE class_id = classes.id AND reason IS NULL) AS documents
    FROM classes ORDER BY key`);
}
