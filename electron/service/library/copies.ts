// A document's identical files anywhere in the library, and its versions in its own folder, by the rules that filing uses.
import { dirname } from 'node:path';
import type { CopyMark, RelatedFile } from '../../../shared/copies';
import { groupBy } from '../../../shared/group-by';
import { readable } from '../../readers/names';
import type { Library } from '../../store/database/library';
import { textToFile } from '../../store/filings/filings';
import { filesWithHash, namesakesOf, standingIds, type LibraryFile } from '../../store/queries/related-files';
import type { Steps } from '../../store/steps';
import { originalFirst, timeOf } from '../../text/versions/marks';
import { groupingVersions } from '../../text/versions/versions';

/** A list is read again after every edit, and its texts need not be compared again. */
const MAX_REMEMBERED = 500;
const remembered = new WeakMap<Library, Map<string, number[][]>>();

/** The ids of each document's versions among these files, the newest first. */
export function* groupingFiles(
  library: Library,
  files: Pick<LibraryFile, 'id' | 'name' | 'stamp' | 'contentId'>[],
): Steps<number[][]> {
  if (files.length === 1) return [[files[0]!.id]];
  const known = remembered.get(library) ?? remembered.set(library, new Map()).get(library)!;
  const key = JSON.stringify(files.map(({ id, name, stamp, contentId }) => [id, name, stamp, contentId]));
  if (known.has(key)) return known.get(key)!;
  const read = [];
  for (const file of files) {
    yield;
    read.push({ ...file, text: textToFile(library, file.id) });
  }
  const groups = (yield* groupingVersions(read)).map((group) => group.map(({ id }) => id));
  if (known.size >= MAX_REMEMBERED) known.clear();
  return known.set(key, groups).get(key)!;
}

/** The newest version first, each followed by its copies. Empty for a file that stands alone. */
function* findingFamily(library: Library, documentId: number): Steps<RelatedFile[]> {
  const namesakes = namesakesOf(library, documentId);
  const own = namesakes.find(({ id }) => id === documentId);
  if (!own) return [];
  const bytesOf = ({ hash, id }: LibraryFile): string => hash ?? String(id);
  const distinct = [...groupBy(namesakes, bytesOf).values()].map((same) => originalFirst(same)[0]!);
  const stands = distinct.find((file) => bytesOf(file) === bytesOf(own))!;
  const ids = (yield* groupingFiles(library, distinct)).find((group) => group.includes(stands.id))!;

  const family: RelatedFile[] = [];
  for (const [age, id] of ids.entries()) {
    yield;
    const version = distinct.find((file) => file.id === id)!;
    const found = version.hash ? filesWithHash(library, version.hash) : [];
    // Two sources may hold one file.
    const others = [...found, version === stands ? own : version];
    const same = originalFirst([...new Map(others.map((file) => [file.path, file])).values()]);
    for (const [i, file] of same.sort((a, b) => b.isPlaced - a.isPlaced).entries()) {
      const first = age ? 'older' : ids.length > 1 ? 'newest' : 'original';
      const [{ id, name, path, isSpare }, changedAt] = [file, timeOf(file)];
      family.push({
        id,
        name,
        folder: readable(dirname(path)),
        kind: i || isSpare ? 'copy' : first,
        changedAt,
      });
    }
  }
  return family.length > 1 || own.isSpare ? family : [];
}

/** The family of each of these documents that has one, in which its own file has its id. */
export function* findingFamilies(library: Library, ids: number[]): Steps<Map<number, RelatedFile[]>> {
  const families = new Map<number, RelatedFile[]>();
  for (const { id, standing } of standingIds(library, ids)) {
    yield;
    const family = yield* findingFamily(library, standing);
    if (family.length)
      families.set(
        id,
        family.map((file) => (file.id === standing ? { ...file, id } : file)),
      );
  }
  return families;
}

export const markIn = (family: RelatedFile[] | undefined, documentId: number): CopyMark | undefined =>
  family && { kind: family.find(({ id }) => id === documentId)!.kind, files: family.length };
