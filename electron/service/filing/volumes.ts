// Tells a folder that was deleted, and may be made again, from one on a drive that is unplugged.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { onDisk } from '../../readers/names';

/** The top folder of the drive that an existing path is on. */
export function volumeOf(path: string): string {
  const parent = dirname(path);
  try {
    return parent !== path && statSync(onDisk(parent)).dev === statSync(onDisk(path)).dev
      ? volumeOf(parent)
      : path;
  } catch {
    return path;
  }
}

/** `volume` is the drive that the folder was on, which format 1 did not record. */
export function isUnplugged(folder: string, volume: string | undefined): boolean {
  if (existsSync(onDisk(folder))) return folder === volume && volumeOf(folder) !== volume;
  if (volume) return !existsSync(onDisk(volume)) || volumeOf(volume) !== volume;
  // Where a drive was mounted, there is no folder or an empty one.
  const parent = dirname(folder);
  return !existsSync(onDisk(parent)) || !readdirSync(onDisk(parent)).length;
}
