// Locks between processes and machines. Each is SQLite's own, on an empty file: the system releases it when its holder
// dies, so a crash leaves no stale lock to wait for.
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';

export const SQLITE_BUSY = 5;

/** Closing the result releases the lock. Undefined where the drive has no locks. */
export function tryLock(path: string): DatabaseSyncInstance | 'busy' | undefined {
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
