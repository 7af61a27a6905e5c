// A library is open in one process at a time, because its undo history and its jobs are that process's alone. The lock
// is on a hidden file beside it. One on the library itself would be lost as soon as a scan of its folder had read it.
import { chmodSync, existsSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import { GuileiError } from '../../../shared/errors';
import { resolveLinks } from '../../readers/real-path';
import { tryLock } from '../files/lock';
import { tryTo } from '../files/write-file';

/** A Guilei that has just been quit is given a second to close the library. */
const TRIES = 10;
const RETRY_MILLISECONDS = 100;

/** This process may open a library again before it has closed it, as on choosing the one that is open. */
const held = new Map<string, { lock?: DatabaseSyncInstance; users: number }>();

function acquire(file: string, path: string): DatabaseSyncInstance | undefined {
  for (let n = 0; n < TRIES; n++) {
    const lock = tryLock(file);
    if (lock !== 'busy') {
      if (!lock || existsSync(file)) return lock;
      // Its last holder has just removed the file.
      lock.close();
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
  }
  throw new GuileiError('library-in-use', { path });
}

/** Returns the function that releases the lock. */
export function lockLibrary(path: string): () => void {
  const real = resolveLinks(path);
  const file = join(dirname(real), `.${basename(real)}.lock`);
  const entry = held.get(file) ?? { lock: acquire(file, path), users: 0 };
  held.set(file, entry);
  entry.users++;
  // Whoever may write the library must be able to take its lock.
  tryTo(() => chmodSync(file, statSync(real).mode | 0o600));
  return () => {
    if (--entry.users) return;
    held.delete(file);
    if (!entry.lock) return;
    // The file goes while it is still locked, so that nobody else's lock goes with it. Windows removes only a closed one.
    if (process.platform === 'win32') entry.lock.close();
    tryTo(() => rmSync(file));
    if (process.platform !== 'win32') entry.lock.close();
  };
}
