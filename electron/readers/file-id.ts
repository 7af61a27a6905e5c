// The numbers by which a drive knows its files and folders. NTFS's have 64 bits, and rounded to a JavaScript number
// those of neighbouring files are equal, so they are read as big integers.
import { existsSync, statSync, type BigIntStats } from 'node:fs';
import { onDisk } from './names';
import { resolveLinks } from './real-path';

/** Some network drives number nothing, and give 0. */
function numbersOf(path: string): BigIntStats | undefined {
  try {
    const stats = statSync(onDisk(path), { bigint: true, throwIfNoEntry: false });
    return stats?.ino ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** Outlasts a rename and, except on FAT, a restart. Undefined if the path cannot be reached or has no number. */
export const inodeOf = (path: string): string | undefined => numbersOf(path)?.ino.toString();

/** The inode with the time of birth, since a deleted folder's inode is soon given to another. */
export function folderIdOf(path: string): string | undefined {
  const stats = numbersOf(path);
  return stats && `${stats.ino} ${stats.birthtimeNs}`;
}

/** Equal for all names of one file or folder, hard links too. Not for storing: drives are numbered anew when mounted. */
function fileIdOf(path: string): string | undefined {
  const numbers = numbersOf(path);
  return numbers && `${numbers.dev} ${numbers.ino}`;
}

/** Whether two paths lead to one existing file. */
export function isSameFile(a: string, b: string): boolean {
  const id = fileIdOf(a);
  return id
    ? id === fileIdOf(b)
    : [a, b].every((path) => existsSync(onDisk(path))) && resolveLinks(a) === resolveLinks(b);
}

/** Returns a test that is true only when it first meets a folder, since links may lead to one twice or in a circle. */
export function createFirstVisitTest(): (folder: string) => boolean {
  const visited = new Set<string>();
  return (folder) => {
    const id = fileIdOf(folder);
    return !id || (!visited.has(id) && Boolean(visited.add(id)));
  };
}
