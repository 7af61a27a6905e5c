// A class folder that is renamed on the disk renames its class, so that confirmed documents, models and filing follow.
import { classKey, classPath, levelsOf, shownClass } from '../../../shared/classes/class-paths';
import type { Renaming } from '../../../shared/jobs';
import type { Library } from '../database/library';
import { groupBy } from '../../../shared/group-by';
import { NOT_REMOVED } from '../queries/scopes';
import { classInSource, findClass, mergeClass, setPath } from '../documents/classes';
import type { KnownDocument } from './known';
import type { Found } from './label-resolver';
import type { Trace } from './matching';

/** A known document, and the entry that it is now. */
export interface Sighting {
  known: KnownDocument;
  /** Undefined if it is gone. */
  found?: Found;
}

const folderOf = ({ given, row }: Trace): string | null =>
  row || !given ? null : ((JSON.parse(given) as string[])[0] ?? null);

/**
 * The old and new name of each folder that is gone, most of whose files are in one other folder, while any of the rest
 * have gone or joined folders that were there before. Two folders that were poured into one are no renaming, nor are files that were only read at another level.
 */
export function renamedFolders(sightings: Sighting[], names: string[]): [from: string, to: string][] {
  const keysNow = new Set(names.map(classKey));
  const pairs: [string, string][] = [];
  const foldersBefore = new Set(sightings.map(({ known }) => folderOf(known)));
  for (const files of groupBy(sightings, ({ known }) => known.given).values()) {
    const from = folderOf(files[0]!.known);
    if (from === null || keysNow.has(classKey(from))) continue;
    const places = files.flatMap(({ known, found }) =>
      found ? [found.path === known.path ? null : folderOf(found)] : [],
    );
    const to = [...groupBy(places, (place) => place)].find(([, some]) => 2 * some.length > files.length)?.[0];
    if (to && places.every((place) => place === to || (place !== null && foldersBefore.has(place))))
      pairs.push([from, to]);
  }
  return pairs.filter(([from, to]) => !pairs.some((other) => other[1] === to && other[0] !== from));
}

/** The keys of the other folders and cells that give a document that class. A source that only filings filled gives none. */
function otherNames(library: Library, classId: number, sourceId: number, own: string[]): string[] {
  const rows = library.all<{ key: string }>(
    `SELECT key FROM source_classes AS n WHERE class_id = ?1 AND iif(source_id = ?2, key NOT IN (SELECT value FROM json_each(?3)),
       EXISTS (SELECT 1 FROM labels AS l CROSS JOIN documents AS d ON d.id = l.document_id
               WHERE l.class_id = ?1 AND origin <> 'person' AND d.source_id = n.source_id AND ${NOT_REMOVED}))`,
    ...[classId, sourceId, JSON.stringify(own.map(classKey))],
  );
  return rows.map(({ key }) => key);
}

/** What a class is called once its folder is renamed. A name or a parent that a person gave it in the app stays. */
function nameAfter(name: string, from: string, to: string, others: string[]): string {
  if (others.includes(classKey(name))) return name;
  if (classKey(name) === classKey(from)) return to;
  const [own, before, now] = [name, from, to].map((path) => levelsOf(path).at(-1)!);
  const isOnlyMoved = !others.length && classKey(own!) === classKey(before!);
  return isOnlyMoved ? classPath(levelsOf(name).with(-1, now!)) : name;
}

/**
 * Returns the old and new name of each class that it renamed. A folder whose class was merged or deleted in the app stays
 * so. It comes before any document takes its new folder's class.
 */
export function followRenamedFolders(
  library: Library,
  sourceId: number,
  folders: [from: string, to: string][],
): Renaming[] {
  const renamed: Renaming[] = [];
  const nameOf = (id: number): string =>
    library.get<{ name: string }>('SELECT name FROM classes WHERE id = ?', id)!.name;
  function rename(classId: number, name: string): void {
    if (nameOf(classId) !== name) renamed.push({ from: shownClass(nameOf(classId)), to: shownClass(name) });
    setPath(library, classId, name);
  }

  for (const [from, to] of folders) {
    const [classId, newId] = [from, to].map((name) => classInSource(library, sourceId, name));
    if (!newId) continue;
    // If a class of the new name is in use, the files were sorted into it and nothing is renamed. An unused one was
    // made for this folder.
    const isUnused = library.get(
      `SELECT 1 FROM classes WHERE id = ?1 AND NOT made AND NOT EXISTS (SELECT 1 FROM labels WHERE class_id = ?1)`,
      newId,
    );
    if (newId !== classId && !isUnused) continue;
    const others = classId ? otherNames(library, classId, sourceId, [from, to]) : [];
    const isEdited =
      !classId ||
      classKey(nameOf(classId)) !== classKey(from) ||
      others.some((key) => key !== classKey(from));
    // Where another source has a folder of the same name, the renamed one has parted from it.
    if (!isEdited && others.length) continue;
    library.run(
      'UPDATE source_classes SET class_id = ?, is_inherited = ? WHERE source_id = ? AND key = ?',
      ...[classId ?? null, Number(isEdited), sourceId, classKey(to)],
    );
    if (!classId) continue;
    // The folder may have taken a name that its class once had.
    const ownName = newId !== classId ? nameOf(newId) : findClass(library, to) === classId ? to : undefined;
    const name = ownName && nameAfter(nameOf(classId), from, ownName, others);
    if (!name || name === nameOf(classId)) continue;
    if (name === ownName && newId !== classId) mergeClass(library, newId, classId);
    if ((findClass(library, name) ?? classId) === classId) rename(classId, name);
  }
  return renamed;
}
