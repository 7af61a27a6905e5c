import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { onDisk } from './names';

/** Changes when the file does. Null if it cannot be looked at. */
export function stampOf(path: string): string | null {
  try {
    const { size, mtimeMs } = statSync(onDisk(path));
    return `${size} ${Math.round(mtimeMs)}`;
  } catch {
    return null;
  }
}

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
