import { cpSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';

/** Copies so many of a folder's files, evenly spread, to the paths that `place` gives for their own. */
export function copySome(from, to, count, place = (path) => path) {
  const files = readdirSync(from, { recursive: true, withFileTypes: true })
    .flatMap((entry) => (entry.isFile() ? relative(from, join(entry.parentPath, entry.name)) : []))
    .sort();
  const length = Math.min(count, files.length);
  for (let i = 0; i < length; i++) {
    const path = files[Math.floor((i * files.length) / length)];
    cpSync(join(from, path), join(to, place(path, i)));
  }
}
