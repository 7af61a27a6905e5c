// One filing or undo at a time in a target, whichever process or machine runs it. The lock is SQLite's, on an empty
// file: the system releases it when its holder dies, so a crash leaves no stale lock to wait for.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { JOURNAL_FOLDER } from '../../readers/folder';
import { onDisk } from '../../readers/names';
import { writeError } from './write-file';

const SQLITE_BUSY = 5;
const RETRY_MILLISECONDS = 100;

/** Undefined where the drive has no locks. Filing there is still safe, since no step replaces a file. */
function tryLock(path: string): DatabaseSyncInstance | 'busy' | undefined {
  let lock: DatabaseSyncInstance | undefined;
  try {
    lock = new DatabaseSync(path);
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    return lock;
  } catch (error) {
    lock?.close();
    return (error as { errcode?: number }).errcode === SQLITE_BUSY ? 'busy' : undefined;
  }
}

/** Waits until nobody else is filing into the target, and keeps others waiting while `work` runs. */
export async function withTargetLock<T>(
  into: string,
  signal: AbortSignal,
  work: () => Promise<T>,
): Promise<T> {
  const folder = join(into, JOURNAL_FOLDER);
  try {
    mkdirSync(onDisk(folder), { recursive: true });
  } catch (error) {
    throw writeError(into, error);
  }
  let lock;
  while ((lock = tryLock(join(folder, 'lock'))) === 'busy') {
    await setTimeout(RETRY_MILLISECONDS);
    signal.throwIfAborted();
  }
  try {
    return await work();
  } finally {
    lock?.close();
  }
}
