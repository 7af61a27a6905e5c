// A class folder that is renamed on the disk renames its class, so that confirmed documents, models and filing follow.
import { classKey, shownClass } from '../../../shared/classes/class-paths';
import type { Renaming } from '../../../shared/jobs';
import type { Library } from '../database/library';
import { groupBy } from '../../../shared/group-by';
import { NOT_REMOVED } from '../queries/scopes';
import { classInSource, findClass, mergeClass, setPath } from '../documents/classes';
import type { Trace } from './matching';

/** A known document, and the entry that it is now. */
export interface Sighting {
  known: Trace;
  /** Undefined if it is gone. */
  found?: Trace;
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

/** Whether another folder or table gives a document that class. One that only filings have filled gives none. */
function isGivenElsewhere(library: Library, classId: number, sourceId: number): boolean {
  return Boolean(
    library.get(
      `SELECT 1 FROM labels AS l CROSS JOIN documents AS d ON d.id = l.document_id
       WHERE l.class_id = ? AND origin <> 'person' AND source_id <> ? AND ${NOT_REMOVED}`,
      ...[classId, sourceId],
    ),
  );
}

/**
 * Returns the old and new name of each class that it renamed. `names` are the classes that the source names now. It comes
 * before any document takes its new folder's class.
 */
export function followRenamedFolders(
  library: Library,
  sourceId: number,
  names: string[],
  folders: [from: string, to: string][],
): Renaming[] {
  const keysNow = new Set(names.map(classKey));
  const renamed: Renaming[] = [];
  const nameOf = (id: number): string =>
    library.get<{ name: string }>('SELECT name FROM classes WHERE id = ?', id)!.name;
  function rename(classId: number, name: string): void {
    if (nameOf(classId) !== name) renamed.push({ from: shownClass(nameOf(classId)), to: shownClass(name) });
    setPath(library, classId, name);
  }

  for (const [from, to] of folders) {
    const [classId, newId] = [from, to].map((name) => classInSource(library, sourceId, name));
    if (!classId || !newId) continue;
    // A class that another folder or table still gives keeps its name.
    const hasOtherFolder = library
      .all<{ key: string }>(
        'SELECT key FROM source_classes WHERE source_id = ? AND class_id = ?',
        sourceId,
        classId,
      )
      .some(({ key }) => keysNow.has(key) && key !== classKey(to));
    if (hasOtherFolder || isGivenElsewhere(library, classId, sourceId)) continue;
    if (newId === classId) {
      // The folder has taken a name that its class once had.
      if (findClass(library, to) === classId) rename(classId, to);
      continue;
    }
    // If a class of the new name is in use, the files were sorted into it and nothing is renamed. An unused one was
    // made for this folder.
    const unused = library.get<{ name: string }>(
      `SELECT name FROM classes WHERE id = ?1 AND NOT made AND NOT EXISTS (SELECT 1 FROM labels WHERE class_id = ?1)`,
      newId,
    );
    if (!unused) continue;
    mergeClass(library, newId, classId);
    rename(classId, unused.name);
  }
  return renamed;
}
