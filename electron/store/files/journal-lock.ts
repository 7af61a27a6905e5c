// One filing or undo at a time in a target, whichever process or machine runs it.
// Where the drive has no locks, filing is still safe, since no step replaces a file.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { JOURNAL_FOLDER } from '../../readers/folder';
import { onDisk } from '../../readers/names';
import { tryLock } from './lock';
import { writeError } from './write-file';

const RETRY_MILLISECONDS = 100;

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
