// What a rescan would do to the documents that have a class, found out before it does anything.
import { shownClass } from '../../../shared/classes/class-paths';
import { GuileiError } from '../../../shared/errors';
import { groupBy } from '../../../shared/group-by';
import type { Library } from '../database/library';
import type { Source } from '../documents/sources';
import { IDS } from '../queries/scopes';
import type { Sighting } from './renamed-folders';
import { Rescan } from './rescanning';

/** Much is at least so many documents, and this share of the source. One month's sheet of a year is more. */
const MUCH = { documents: 10, share: 0.05 };
const NAMED_CLASSES = 3;

/** Throws if much would be gone or take another class. The error says how many, and of which classes. */
export function requireLittle(
  library: Library,
  source: Source,
  names: string[],
  sightings: Sighting[],
): void {
  const least = Math.max(MUCH.documents, MUCH.share * sightings.length);
  const suspects = sightings.filter(({ known, found }) => !found || found.given !== known.given);
  if (suspects.length < least) return;
  const classed = library.all<{ id: number; name: string }>(
    `SELECT d.id, k.name FROM documents AS d JOIN classes AS k ON k.id = class_id WHERE d.id IN ${IDS}`,
    JSON.stringify(suspects.map(({ known }) => known.id)),
  );
  const classOf = new Map(classed.map(({ id, name }) => [id, name]));
  const gone = suspects.filter(({ known, found }) => !found && classOf.has(known.id));
  const reclassified = library.rehearse(() => {
    const rescan = new Rescan(library, source, names);
    rescan.followFolders(sightings);
    return suspects.filter(
      ({ known, found }) => found && classOf.has(known.id) && rescan.reclassifies(known, found),
    );
  });
  if (gone.length + reclassified.length < least) return;
  const classes = [...groupBy([...gone, ...reclassified], ({ known }) => classOf.get(known.id)!)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name, { length }]) => `${shownClass(name)} (${length})`);
  throw new GuileiError('rescan-held', {
    name: source.name,
    documents: sightings.length,
    gone: gone.length,
    reclassified: reclassified.length,
    classes: classes.slice(0, NAMED_CLASSES).join(', '),
  });
}
