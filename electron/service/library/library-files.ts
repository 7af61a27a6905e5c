// From a path to an open library: which file that is, and how it is safe to open it.
import { existsSync, statfsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { toGuileiError } from '../../../shared/errors';
import type { Arrival } from '../../../shared/library';
import { isBackup, restoreBackup } from '../../store/database/backup';
import { Library } from '../../store/database/library';
import { defaultLibraryPath, recentLibraries } from '../../store/files/settings';
import { isInside } from '../paths';
import { isSample } from './sample';

export interface Opened {
  library: Library;
  /** Set if another library was opened than the one asked for: a backup's copy, or a fallback. */
  arrival?: Arrival;
}

/** Linux's numbers for NFS, SMB, CIFS, SMB2 and FUSE. */
const NETWORK_FILE_SYSTEMS = [0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x65735546];

/** Any folder may be on a share or be synced, without a sign of it. Only the app's own is known not to be synced. */
function mayBeShared(dataFolder: string, path: string): boolean {
  if (!isInside(path, dataFolder) || path.startsWith('\\\\')) return true;
  return existsSync(dataFolder) && NETWORK_FILE_SYSTEMS.includes(statfsSync(dataFolder).type);
}

export const restoredFolder = (dataFolder: string): string => join(dataFolder, 'restored');

function restoredPath(dataFolder: string, backup: string): string {
  for (let n = 1; ; n++) {
    const path = join(restoredFolder(dataFolder), `${parse(backup).name}${n > 1 ? ` (${n})` : ''}.guileidb`);
    if (!existsSync(path) && !existsSync(`${path}.models`)) return path;
  }
}

/** Makes the library if it is absent. A backup is left as it is, and a copy of it is opened. */
export function openLibraryFile(dataFolder: string, path: string): Opened {
  const open = (file: string): Library => new Library(file, { mayBeShared: mayBeShared(dataFolder, file) });
  if (!isBackup(path)) return { library: open(path) };
  const library = restoreBackup(path, restoredPath(dataFolder, path), open);
  return { library, arrival: { kind: 'restored', path } };
}

/**
 * Tries the recent libraries, the latest first, then the default one. A missing file is skipped, not created: its
 * drive may be unplugged.
 */
export function openLastLibrary(dataFolder: string, { ownOnly = false } = {}): Opened {
  const recent = recentLibraries(dataFolder);
  let arrival: Arrival | undefined;
  // The sample is reopened only if it was the last library open, never as a fallback.
  for (const path of recent.filter((path, i) => !isSample(dataFolder, path) || (i === 0 && !ownOnly))) {
    try {
      if (existsSync(path)) return { arrival, ...openLibraryFile(dataFolder, path) };
      arrival ??= { kind: 'replaced', path, failure: { code: 'not-found', params: { path } } };
    } catch (error) {
      arrival ??= { kind: 'replaced', path, failure: toGuileiError(error).failure };
    }
  }
  return { arrival, ...openLibraryFile(dataFolder, defaultLibraryPath(dataFolder)) };
}
