import { nameKey } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import type { Library } from '../database/library';

/** The class that a name stands for now: undefined if the name is new, null if its class was deleted. */
export function findClass(library: Library, name: string): number | null | undefined {
  return library.get<{ id: number | null }>(
    'SELECT id FROM classes WHERE key = ?1 UNION ALL SELECT class_id FROM former_names WHERE key = ?1',
    nameKey(name),
  )?.id;
}

function insertClass(library: Library, name: string, made: boolean): number {
  library.run('DELETE FROM former_names WHERE key = ?', nameKey(name));
  return library.number(
    'INSERT INTO classes (key, name, made) VALUES (?, ?, ?) RETURNING id',
    ...[nameKey(name), name.trim(), Number(made)],
  );
}

/** For a label that a folder or cell gives. A deleted class does not come back that way. */
export function classOfLabel(library: Library, label: string): number | null {
  const found = findClass(library, label);
  return found === undefined ? insertClass(library, label, false) : found;
}

/** For a name that a person gives: the class of that very name, made if need be. */
export function classNamed(library: Library, name: string): number {
  const found = library.get<{ id: number }>('SELECT id FROM classes WHERE key = ?', nameKey(name));
  return found?.id ?? insertClass(library, name, true);
}

/** Returns the function from a model's or folder's name for a class to the name that the class has now. */
export function currentNames(library: Library): (label: string) => string {
  const rows = library.all<{ key: string; name: string }>(
    'SELECT key, name FROM classes UNION ALL SELECT f.key, name FROM former_names AS f JOIN classes ON id = class_id',
  );
  const names = new Map(rows.map(({ key, name }) => [key, name]));
  return (label) => names.get(nameKey(label)) ?? label;
}

function requireFree(library: Library, name: string, classId = 0): void {
  if (library.get('SELECT 1 FROM classes WHERE key = ? AND id <> ?', nameKey(name), classId))
    throw new GuileiError('class-exists', { name });
}

/** Makes the class's present name stand for `heir`. */
function keepFormerName(library: Library, classId: number, heir: number | null): void {
  if (!library.run('INSERT INTO former_names SELECT key, ? FROM classes WHERE id = ?', heir, classId))
    throw new GuileiError('gone');
}

export function createClass(library: Library, name: string): void {
  requireFree(library, name);
  insertClass(library, name, true);
}

export function renameClass(library: Library, classId: number, name: string): void {
  requireFree(library, name, classId);
  keepFormerName(library, classId, classId);
  library.run('DELETE FROM former_names WHERE key = ?', nameKey(name));
  library.run('UPDATE classes SET key = ?, name = ? WHERE id = ?', nameKey(name), name.trim(), classId);
}

/** Gives a class's documents and names to another class or, with null, to none. */
export function mergeClass(library: Library, classId: number, heir: number | null): void {
  if (heir === classId || (heir && !library.get('SELECT 1 FROM classes WHERE id = ?', heir)))
    throw new GuileiError('gone');
  keepFormerName(library, classId, heir);
  library.run('UPDATE former_names SET class_id = ? WHERE class_id = ?', heir, classId);
  library.run(
    'UPDATE documents SET class_id = ?, labelled_at = ? WHERE class_id = ?',
    heir,
    Date.now(),
    classId,
  );
  library.run('DELETE FROM classes WHERE id = ?', classId);
}

/** Records the classes that a source names, so that an empty class folder is still shown. */
export function setSourceClasses(library: Library, sourceId: number, names: string[]): void {
  library.run('DELETE FROM source_classes WHERE source_id = ?', sourceId);
  for (const name of names)
    library.run('INSERT OR IGNORE INTO source_classes VALUES (?, ?)', sourceId, classOfLabel(library, name));
}

export function dropUnusedClasses(library: Library): void {
  const unused = `NOT made AND id NOT IN (SELECT class_id FROM source_classes)
    AND NOT EXISTS (SELECT 1 FROM documents WHERE class_id = classes.id)`;
  library.run(`DELETE FROM former_names WHERE class_id IN (SELECT id FROM classes WHERE ${unused})`);
  library.run(`DELETE FROM classes WHERE ${unused}`);
}
