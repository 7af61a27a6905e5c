// The library's part in folders' roles. A sorted source's inbox is a batch of its own, which its listing passes over.
import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { GivenRole } from '../../../shared/sources';
import type { Listing } from '../../readers/entry';
import type { KeptRole, TreeHistory } from '../../readers/folder-roles';
import type { Library } from '../../store/database/library';
import { foldersInUse, forgetFolder, keepRoles, keptRoles } from '../../store/documents/folder-roles';
import {
  findSource,
  listSources,
  moveSource,
  removeSource,
  type Source,
} from '../../store/documents/sources';
import { foldersAbove, pathIn } from '../paths';

export const leftOutFolders = (library: Library): string[] =>
  listSources(library).flatMap(({ id, path }) =>
    (keptRoles(library, id) ?? []).flatMap((kept) => (kept.role === 'left-out' ? join(path, kept.path) : [])),
  );

const withGiven = (kept: KeptRole[], given: GivenRole[]): KeptRole[] => [
  ...kept.filter(({ path }) => !given.some((other) => other.path === path)),
  ...given,
];

/** What a listing of a source, known or new, needs to give its folders their roles. */
export function historyOf(
  library: Library,
  { role, path }: Pick<Source, 'role' | 'path'>,
  given: GivenRole[] = [],
): TreeHistory {
  const known = findSource(library, role, path);
  const kept = known ? keptRoles(library, known.id) : [];
  const roles = withGiven(kept ?? [], given);
  if (role === 'batch') return { isSorted: false, roles };
  const batches = listSources(library, 'batch').filter(({ choice }) => !choice.files);
  return {
    isSorted: true,
    roles,
    settled: known && foldersAbove(foldersInUse(library, known.id)),
    keepsClasses: !kept,
    batches: batches.flatMap((batch) => pathIn(path, batch.path) ?? []),
  };
}

/** The sorted source that a folder lies in, and the folder's path there. */
export function placeInSource(
  library: Library,
  folder: string,
): { source: Source; path: string } | undefined {
  return listSources(library, 'sorted').flatMap((source) => {
    const path = pathIn(source.path, folder);
    return path ? { source, path } : [];
  })[0];
}

/** An inbox whose batch is removed is left out, or the next rescan would add it again. */
export function leaveOutInbox(library: Library, batch: Source): void {
  const place = batch.role === 'batch' && placeInSource(library, batch.path);
  const kept = place && keptRoles(library, place.source.id);
  const inbox = kept && kept.find(({ path, role }) => path === place.path && role === 'inbox');
  if (inbox) keepRoles(library, place.source.id, withGiven(kept, [{ ...inbox, role: 'left-out' }]));
}

/** Stores a listing's roles, and brings the source's documents and its inboxes' batches into line with them. */
export function followRoles(library: Library, source: Source, listing: Listing): void {
  const { roles = [], inboxes = [], setAside = [] } = listing;
  const roleAt = (path: string): string | undefined => roles.find((kept) => kept.path === path)?.role;
  const batchAt = (path: string): Source | undefined => findSource(library, 'batch', join(source.path, path));
  const before = keptRoles(library, source.id) ?? [];
  keepRoles(library, source.id, roles);

  const inUse = new Set(setAside.length ? foldersAbove(foldersInUse(library, source.id)) : []);
  for (const folder of setAside)
    if (inUse.has(folder)) forgetFolder(library, source.id, folder, roleAt(folder) !== 'left-out');
  if (source.role !== 'sorted') return;

  for (const { path, was } of inboxes) {
    if (was === undefined || batchAt(path)) continue;
    // The inbox has another name, or the whole source has moved.
    const lost = listSources(library, 'batch').filter(
      (batch) => batch.path.endsWith(join(sep, was)) && !existsSync(batch.path),
    );
    const batch = lost.find(({ path }) => path === join(source.path, was)) ?? (was === path && lost[0]);
    if (batch) moveSource(library, batch, join(source.path, path));
  }
  for (const { path, role } of before) {
    const batch = role === 'inbox' && (roleAt(path) ?? role) !== role && batchAt(path);
    if (batch) removeSource(library, batch);
  }
}
