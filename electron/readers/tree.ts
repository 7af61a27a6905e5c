// All that lies in a unit's folder, hidden files too.
import { lstatSync, readdirSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { nameFromBytes, onDisk } from './names';

/** The system writes these when a folder is merely looked at, which must not count as a change to it. */
const VIEWING_TRACE = /^(\.DS_Store|Thumbs\.db)$/i;

export interface Part {
  /** From the unit's folder, with / between the levels. Empty for that folder itself. */
  name: string;
  path: string;
  stats: Stats;
}

/** Level by level, and by name within a folder. Links inside it are not followed. */
export function partsOf(folder: string): Part[] {
  const parts: Part[] = [{ name: '', path: folder, stats: statSync(onDisk(folder)) }];
  for (const above of parts) {
    if (!above.stats.isDirectory()) continue;
    for (const name of readdirSync(onDisk(above.path), 'buffer').map(nameFromBytes).sort()) {
      if (VIEWING_TRACE.test(name)) continue;
      const path = join(above.path, name);
      parts.push({ name: above.name ? `${above.name}/${name}` : name, path, stats: lstatSync(onDisk(path)) });
    }
  }
  return parts;
}

/** A file's stats, or a unit's: the size of all its files, and the time of the last change to any part. */
export function statWhole(path: string): Stats | undefined {
  const stats = statSync(onDisk(path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats;
  stats.size = 0;
  for (const { stats: part } of partsOf(path)) {
    if (part.isFile()) stats.size += part.size;
    stats.mtimeMs = Math.max(stats.mtimeMs, part.mtimeMs);
  }
  return stats;
}
