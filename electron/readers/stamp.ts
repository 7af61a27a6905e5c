import { createHash, hash } from 'node:crypto';
import { closeSync, lstatSync, openSync, readlinkSync, readSync, statSync, type Stats } from 'node:fs';
import { inodeOf } from './file-id';
import { onDisk } from './names';
import { partsOf, statWhole } from './tree';

const stampIn = ({ size, mtimeMs }: Stats): string => `${size} ${Math.round(mtimeMs)}`;

/** The stamp changes when the file or unit does, and the inode when another file takes its place. */
export function lookAt(path: string): { stamp: string; inode: string } | undefined {
  try {
    const stats = statWhole(path);
    if (!stats) return undefined;
    // A second look is needed only where the number has been rounded.
    const inode = Number.isSafeInteger(stats.ino) ? stats.ino : inodeOf(path);
    return { stamp: stampIn(stats), inode: String(inode) };
  } catch {
    return undefined;
  }
}

/** Null if the file cannot be looked at. */
export const stampOf = (path: string): string | null => lookAt(path)?.stamp ?? null;

/** The stamp of an ordinary file, by the one look that also shows it to be neither a folder nor a link. Else undefined. */
export function plainStampOf(path: string): string | undefined {
  try {
    const stats = lstatSync(onDisk(path), { throwIfNoEntry: false });
    return stats?.isFile() ? stampIn(stats) : undefined;
  } catch {
    return undefined;
  }
}

const chunk = Buffer.allocUnsafe(2 ** 20);

/** Hashes a file's bytes, or the names and bytes of all in a unit, a little for each turn of the generator. */
export function* hashing(path: string): Generator<void, string> {
  if (!statSync(onDisk(path)).isDirectory()) return yield* hashingFile(path);
  const hash = createHash('sha256');
  for (const { name, path: part, stats } of partsOf(path)) {
    const link = stats.isSymbolicLink() && `link ${readlinkSync(onDisk(part), 'hex')}`;
    hash.update(`${name.normalize()}\0${stats.isFile() ? yield* hashingFile(part) : link || 'folder'}\0`);
    yield;
  }
  return hash.digest('hex');
}

function* hashingFile(path: string): Generator<void, string> {
  const hash = createHash('sha256');
  const file = openSync(onDisk(path), 'r');
  try {
    for (let length; (length = readSync(file, chunk));) {
      hash.update(chunk.subarray(0, length));
      if (length === chunk.length) yield;
    }
    return hash.digest('hex');
  } finally {
    closeSync(file);
  }
}

/** For a worker's thread. Null for what is neither an ordinary file nor a unit, cannot be read, or is larger than that. */
export function hashOfFile(path: string, maxBytes = Infinity): string | null {
  try {
    const stats = statWhole(path)!;
    if (!(stats.isFile() || stats.isDirectory()) || stats.size > maxBytes) return null;
    const turns = hashing(path);
    for (let turn = turns.next(); ; turn = turns.next()) if (turn.done) return turn.value;
  } catch {
    return null;
  }
}

export const hashOfBytes = (bytes: Buffer): string => hash('sha256', bytes);
export const hashOfText = (text: string): string => hash('sha256', text);
