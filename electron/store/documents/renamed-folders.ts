// A class folder that is renamed on the disk renames its class, so that confirmed documents, models and filing follow.
import { classKey } from '../../../shared/classes/class-paths';
import type { Library } from '../database/library';
import { groupBy } from '../group-by';
import { classInSource, findClass, mergeClass, setPath } from './classes';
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
 * The old and new name of each folder that is gone, most of whose files are still there, and all of those in one other
 * folder. Two folders that were poured into one are no renaming, nor are files that were only read at another level.
 */
function renamings(sightings: Sighting[], keysNow: Set<string>): [from: string, to: string][] {
  const pairs: [string, string][] = [];
  for (const files of groupBy(sightings, ({ known }) => known.given).values()) {
    const from = folderOf(files[0]!.known);
    if (from === null || keysNow.has(classKey(from))) continue;
    const places = files.flatMap(({ known, found }) =>
      found ? [found.path === known.path ? null : folderOf(found)] : [],
    );
    const [to] = places;
    if (to && 2 * places.length > files.length && places.every((place) => place === to))
      pairs.push([from, to]);
  }
  return pairs.filter(([from, to]) => !pairs.some((other) => other[1] === to && other[0] !== from));
}

/** `names` are the classes that the source names now. It comes before any document takes its new folder's class. */
export function followRenamedFolders(
  library: Library,
  sourceId: number,
  names: string[],
  sightings: Sighting[],
): void {
  const keysNow = new Set(names.map(classKey));
  for (const [from, to] of renamings(sightings, keysNow)) {
    const [classId, newId] = [from, to].map((name) => classInSource(library, sourceId, name));
    if (!classId || !newId) continue;
    // A class that another folder or table still gives keeps its name.
    const isShared = library
      .all<{ id: number; key: string }>(
        'SELECT source_id AS id, key FROM source_classes WHERE class_id = ?',
        classId,
      )
      .some(({ id, key }) => id !== sourceId || (keysNow.has(key) && key !== classKey(to)));
    if (isShared) continue;
    if (newId === classId) {
      // The folder has taken a name that its class once had.
      if (findClass(library, to) === classId) setPath(library, classId, to);
      continue;
    }
    // Files that went to a class already in use were sorted anew. Otherwise that class was made for this very folder.
    const unused = library.get<{ name: string }>(
      `SELECT name FROM classes WHERE id = ?1 AND NOT made AND NOT EXISTS (SELECT 1 FROM labels WHERE class_id = ?1)`,
      newId,
    );
    if (!unused) continue;
    mergeClass(library, newId, classId);
    setPath(library, classId, unused.name);
  }
}
