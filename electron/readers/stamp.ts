import { createHash, hash } from 'node:crypto';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { inodeOf } from './file-id';
import { onDisk } from './names';

/** The stamp changes when the file does, and the inode when another file takes its place. */
export function lookAt(path: string): { stamp: string; inode: string } | undefined {
  try {
    const stats = statSync(onDisk(path), { throwIfNoEntry: false });
    if (!stats) return undefined;
    // A second look is needed only where the number has been rounded.
    const inode = Number.isSafeInteger(stats.ino) ? stats.ino : inodeOf(path);
    return { stamp: `${stats.size} ${Math.round(stats.mtimeMs)}`, inode: String(inode) };
  } catch {
    return undefined;
  }
}

/** Null if the file cannot be looked at. */
export const stampOf = (path: string): string | null => lookAt(path)?.stamp ?? null;

const chunk = Buffer.allocUnsafe(2 ** 20);

/** Hashes a file's bytes, a chunk for each turn of the generator. */
export function* hashing(path: string): Generator<void, string> {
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

/** For a worker's thread. Null for what is not an ordinary file, cannot be read, or is larger than that. */
export function hashOfFile(path: string, maxBytes = Infinity): string | null {
  try {
    const stats = statSync(onDisk(path));
    if (!stats.isFile() || stats.size > maxBytes) return null;
    const turns = hashing(path);
    for (let turn = turns.next(); ; turn = turns.next()) if (turn.done) return turn.value;
  } catch {
    return null;
  }
}

export const hashOfBytes = (bytes: Buffer): string => hash('sha256', bytes);
export const hashOfText = (text: string): string => hash('sha256', text);
