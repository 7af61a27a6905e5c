import { classKey, classPath, isWithin, levelsOf } from '../../../shared/classes/class-paths';
import { GuileiError } from '../../../shared/errors';
import type { Library } from '../database/library';
import { classesWithin, followBranch, knownNames, pathForName } from './class-tree';

/** The class that a name stands for now, which may have been renamed or merged since. */
export function findClass(library: Library, name: string): number | undefined {
  return library.get<{ id: number }>(
    'SELECT id FROM classes WHERE key = ?1 UNION ALL SELECT class_id FROM former_names WHERE key = ?1',
    classKey(name),
  )?.id;
}

/** Frees a name for a class. If it was a former name of another, models that use it mean that other, and are stale in it. */
function takeName(library: Library, name: string, classId?: number): void {
  const former = library.get<{ id: number }>(
    'DELETE FROM former_names WHERE key = ? RETURNING class_id AS id',
    classKey(name),
  );
  const isGone = Number(former !== undefined && former.id !== classId);
  library.run('UPDATE model_classes SET is_gone = ? WHERE key = ?', isGone, classKey(name));
}

function insertClass(library: Library, name: string, keptWhileEmpty: boolean): number {
  takeName(library, name);
  return library.number(
    'INSERT INTO classes (key, name, made) VALUES (?, ?, ?) RETURNING id',
    ...[classKey(name), name.trim(), Number(keptWhileEmpty)],
  );
}

/** For a name that a person gives: the class of that very name, made if need be. */
export function classNamed(library: Library, name: string): number {
  const found = library.get<{ id: number }>('SELECT id FROM classes WHERE key = ?', classKey(name));
  return found?.id ?? insertClass(library, pathForName(library, name), true);
}

/**
 * For a name that a folder or cell gives. The source keeps to the class that the name stood for when it first used it,
 * or to none once a person has deleted that class. Other sources are not bound by it.
 */
export function classInSource(library: Library, sourceId: number, name: string): number | null {
  const known = library.get<{ id: number | null }>(
    'SELECT class_id AS id FROM source_classes WHERE source_id = ? AND key = ?',
    ...[sourceId, classKey(name)],
  );
  if (known) return known.id;
  const path = levelsOf(name).length > 1 ? currentNames(library)(name) : name;
  const classId = findClass(library, path) ?? insertClass(library, path, false);
  library.run(
    'INSERT INTO source_classes (source_id, key, class_id, name, named_at) VALUES (?, ?, ?, ?, ?)',
    ...[sourceId, classKey(name), classId, name, Date.now()],
  );
  return classId;
}

/** Forgets the names that neither the source nor any of its missing documents uses now. */
export function keepSourceNames(library: Library, sourceId: number, names: string[]): void {
  const remembered = library.all<{ name: string }>(
    `SELECT DISTINCT value AS name FROM documents, json_each(given) WHERE source_id = ? AND state = 'missing'`,
    sourceId,
  );
  library.run(
    'DELETE FROM source_classes WHERE source_id = ? AND key NOT IN (SELECT value FROM json_each(?))',
    ...[sourceId, JSON.stringify([...names, ...remembered.map(({ name }) => name)].map(classKey))],
  );
}

/** Looks up again the names that sources first used after that time, when the classes were not as they are now. */
export function renewSourceNames(library: Library, since: number, lastDocument: number): void {
  // A renamed folder's name cannot be looked up. It stands for the class that the undo has left its documents with.
  library.run(
    `UPDATE source_classes AS n SET class_id = was.class_id FROM (
       SELECT source_id, key, class_id, max(size) FROM (
         SELECT source_id, class_key(given ->> 0) AS key, class_id, count(*) AS size FROM documents
         WHERE source_id IN (SELECT source_id FROM source_classes WHERE is_inherited AND named_at > ?1)
           AND id <= ?2 AND given IS NOT NULL AND NOT decided AND filed_as IS NULL GROUP BY 1, 2, 3)
       GROUP BY 1, 2) AS was
     WHERE is_inherited AND named_at > ?1 AND (was.source_id, was.key) = (n.source_id, n.key)`,
    ...[since, lastDocument],
  );
  const rows = library.all<{ sourceId: number; name: string }>(
    `DELETE FROM source_classes
     WHERE class_id IS NOT NULL AND ((named_at > ? AND NOT is_inherited) OR class_id NOT IN (SELECT id FROM classes))
     RETURNING source_id AS sourceId, name`,
    since,
  );
  for (const { sourceId, name } of rows) classInSource(library, sourceId, name);
}

/** Returns the function from a model's or folder's name for a class to the name that the class has now. */
export function currentNames(library: Library): (label: string) => string {
  const known = knownNames(library);
  const names = new Map(known.map(({ key, name }) => [key, name]));
  // Long lists ask for the same few labels again and again.
  const found = new Map<string, string>();
  return (label) => {
    if (!found.has(label)) found.set(label, names.get(classKey(label)) ?? followBranch(known, label));
    return found.get(label)!;
  };
}

/** The same for a result's classes, except that those which a merge has since made one keep their own names. */
export function distinctNames(library: Library, labels: string[]): (label: string) => string {
  const currentName = currentNames(library);
  const names = labels.map(currentName);
  const merged = new Set(names.filter((name, k) => names.indexOf(name) !== k));
  return (label) => (merged.has(currentName(label)) ? label : currentName(label));
}

/**
 * Returns the function from labels as they are stored, a first one and a JSON list of any others, to their classes'
 * present names. Two of those classes may have been merged since, and then come once.
 */
export function labelReader(library: Library): (first: string | null, others: string | null) => string[] {
  const currentName = currentNames(library);
  return (first, others) => {
    const labels = [...(first === null ? [] : [first]), ...(JSON.parse(others ?? '[]') as string[])];
    return [...new Set(labels.map(currentName))];
  };
}

/** The classes' names, which tell a table's reader where one label ends and the next begins. */
export function knownClasses(library: Library): string[] {
  return library.all<{ name: string }>('SELECT name FROM classes').map(({ name }) => name);
}

function requireFree(library: Library, name: string, classId = 0): void {
  if (library.get('SELECT 1 FROM classes WHERE key = ? AND id <> ?', classKey(name), classId))
    throw new GuileiError('class-exists', { name });
}

function requireClass(library: Library, classId: number): void {
  if (!library.get('SELECT 1 FROM classes WHERE id = ?', classId)) throw new GuileiError('gone');
}

/** Makes the class's present name stand for `heir`, since models and folders go on using it. */
function keepFormerName(library: Library, classId: number, heir: number): void {
  library.run('INSERT INTO former_names SELECT key, ? FROM classes WHERE id = ?', heir, classId);
}

/** Returns whether a source has this name for a class that was deleted. The name then stands for the new class. */
export function createClass(library: Library, name: string): boolean {
  requireFree(library, name);
  const classId = insertClass(library, pathForName(library, name), true);
  return (
    library.run(
      'UPDATE source_classes SET class_id = ? WHERE key = ? AND class_id IS NULL',
      ...[classId, classKey(name)],
    ) > 0
  );
}

/** Gives a new path to a branch, and so to every class in it. */
export function moveBranch(library: Library, from: string[], to: string[]): void {
  const members = classesWithin(library, from);
  if (!members.length || (to.length > from.length && isWithin(to, from))) throw new GuileiError('gone');
  const start = to.map((level) => level.trim());
  for (const { id, levels } of members)
    setPath(library, id, classPath([...start, ...levels.slice(from.length)]));
}

/** `name` replaces the last level of the class's path. Any classes under it follow. */
export function renameClass(library: Library, classId: number, name: string): void {
  requireClass(library, classId);
  const levels = levelsOf(
    library.get<{ name: string }>('SELECT name FROM classes WHERE id = ?', classId)!.name,
  );
  moveBranch(library, levels, [...levels.slice(0, -1), name]);
}

/** Gives a new path to this class alone. */
export function setPath(library: Library, classId: number, name: string): void {
  requireFree(library, name, classId);
  keepFormerName(library, classId, classId);
  takeName(library, name, classId);
  library.run('UPDATE classes SET key = ?, name = ? WHERE id = ?', classKey(name), name.trim(), classId);
}

/** Gives a class's documents, names and rules to another class or, with null, to none. */
export function mergeClass(library: Library, classId: number, heir: number | null): void {
  if (heir === classId) throw new GuileiError('gone');
  requireClass(library, classId);
  if (heir) {
    requireClass(library, heir);
    keepFormerName(library, classId, heir);
    library.run(
      `UPDATE classes SET made = 1, description = concat_ws('; ', nullif(classes.description, ''), nullif(gone.description, ''))
       FROM classes AS gone WHERE classes.id = ? AND gone.id = ? AND gone.description IS NOT NULL`,
      ...[heir, classId],
    );
    library.run('UPDATE former_names SET class_id = ? WHERE class_id = ?', heir, classId);
    if (library.run('UPDATE OR IGNORE rules SET class_id = ? WHERE class_id = ?', heir, classId))
      library.run('UPDATE classes SET made = 1 WHERE id = ?', heir);
  } else {
    library.run(
      `UPDATE model_classes SET is_gone = 1
       WHERE key IN (SELECT key FROM classes WHERE id = ?1 UNION SELECT key FROM former_names WHERE class_id = ?1)`,
      classId,
    );
  }
  library.run('DELETE FROM former_names WHERE class_id = ?', classId);
  library.run('UPDATE source_classes SET class_id = ? WHERE class_id = ?', heir, classId);
  library.run(
    `UPDATE documents SET labelled_at = ?3, class_id = iif(class_id <> ?1, class_id, coalesce(?2,
       (SELECT class_id FROM labels WHERE document_id = id AND class_id <> ?1 ORDER BY position)))
     WHERE id IN (SELECT document_id FROM labels WHERE class_id = ?1)`,
    ...[classId, heir, Date.now()],
  );
  // A document that has both classes keeps the label that came first.
  library.run(
    `DELETE FROM labels AS later WHERE class_id = ?2 AND position > 0 AND position >
       (SELECT position FROM labels WHERE document_id = later.document_id AND class_id = ?1)`,
    ...[classId, heir],
  );
  if (heir) library.run('UPDATE OR IGNORE labels SET class_id = ? WHERE class_id = ?', heir, classId);
  library.run('DELETE FROM labels WHERE class_id = ?', classId);
  library.run('DELETE FROM classes WHERE id = ?', classId);
}

/** The same for all the classes of a branch. The heir is named, since the branch itself may not be a class yet. */
export function mergeBranch(library: Library, branch: string[], heirName: string | null): void {
  const members = classesWithin(library, branch);
  if (!members.length) throw new GuileiError('gone');
  const heir = heirName === null ? null : classNamed(library, heirName);
  for (const { id } of members) if (id !== heir) mergeClass(library, id, heir);
}

export function dropUnusedClasses(library: Library): void {
  const unused = `NOT made AND NOT EXISTS (SELECT 1 FROM source_classes WHERE class_id = classes.id)
    AND NOT EXISTS (SELECT 1 FROM labels WHERE class_id = classes.id)`;
  library.run(`DELETE FROM former_names WHERE class_id IN (SELECT id FROM classes WHERE ${unused})`);
  library.run(`DELETE FROM classes WHERE ${unused}`);
}
