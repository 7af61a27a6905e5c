// A class folder that is moved or renamed stays one class: it is neither swallowed by a new parent nor split into its
// subfolders.
import { classKey, classPath, levelsOf } from '../../../shared/classes/class-paths';
import { groupBy } from '../../../shared/group-by';
import type { SourceChoice } from '../../../shared/sources';
import { createLabeller } from '../../readers/folder-classes';
import { readable } from '../../readers/names';
import type { Sighting } from '../../store/rescan/renamed-folders';

const foldersOf = (path: string): string[] => path.split('/').slice(0, -1).map(readable);
const keyOf = (names: string[]): string => classKey(classPath(names));

/** Each class folder most of whose files now lie together in another, with both folders as their names from the top. */
function movedFolders(choice: SourceChoice, sightings: Sighting[]): { from: string[]; to: string[] }[] {
  const labelOf = createLabeller(choice);
  const files = sightings.flatMap(({ known, found }) => {
    if (known.row || known.given === null) return [];
    const names = foldersOf(known.path);
    const label = labelOf(names);
    const depth = names.findIndex((_, i) => labelOf(names.slice(0, i + 1)) === label) + 1;
    const now = found && found.path !== known.path ? foldersOf(found.path) : [];
    return {
      from: names.slice(0, depth),
      to: now.slice(0, Math.max(0, now.length - (names.length - depth))),
    };
  });
  return [...groupBy(files, ({ from }) => from.join('/')).values()].flatMap((all) => {
    const most = [...groupBy(all, ({ to }) => to.join('/')).values()].find(
      ({ length }) => 2 * length > all.length,
    );
    return most?.[0]!.to.length ? most[0] : [];
  });
}

/** The choice that keeps those classes, if it must change. `before` is how the source was last read. */
export function followRegrouping(
  before: SourceChoice,
  choice: SourceChoice,
  sightings: Sighting[],
): SourceChoice | undefined {
  if (!sightings.some(({ known, found }) => found && found.path !== known.path)) return undefined;
  const labelOf = createLabeller(choice);
  const given = new Set(sightings.map(({ known }) => known.given));
  // Files that were put into a class that was there already have been sorted into it.
  const moved = movedFolders(before, sightings);
  const swallowed = moved.filter(
    ({ to }) => labelOf(to) === labelOf(to.slice(0, -1)) && !given.has(JSON.stringify([labelOf(to)])),
  );
  const regrouped = [...groupBy(swallowed, ({ to }) => labelOf(to)).values()].flatMap((some) =>
    new Set(some.map(({ to }) => to.at(-1))).size > 1
      ? some
      : some.filter(({ from, to }) => from.at(-1) === to.at(-1)),
  );
  const parents = new Map((choice.parents ?? []).map((names) => [keyOf(names), names]));
  const { size } = parents;
  for (const { to } of regrouped)
    for (let depth = 1; depth < to.length; depth++)
      parents.set(keyOf(to.slice(0, depth)), to.slice(0, depth));
  if (parents.size > size) return { ...choice, parents: [...parents.values()] };

  const [labelBefore, stops] = [createLabeller(before), new Set(choice.stopAt?.map(keyOf))];
  const newStops = moved.flatMap(({ from, to }) => {
    const label = labelOf(to);
    const isNew = label && !stops.has(classKey(label)) && !given.has(JSON.stringify([label]));
    return isNew && stops.has(classKey(labelBefore(from)!)) ? [levelsOf(label)] : [];
  });
  return newStops.length ? { ...choice, stopAt: [...choice.stopAt!, ...newStops] } : undefined;
}
