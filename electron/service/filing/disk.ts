// Single steps on the disk. None replaces a file, and wherever one is cut short, the bytes are whole at an old or new path.
import { constants, lstatSync } from 'node:fs';
import fs from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import pRetry from 'p-retry';
import { nameFromBytes, onDisk } from '../../readers/names';
import { resolveLinksToBytes } from '../../readers/real-path';
import { hashing } from '../../readers/stamp';
import { codeOf } from '../../store/files/write-file';

export const failure = (code: string): Error => Object.assign(new Error(code), { code });

export async function hashOf(path: string): Promise<string> {
  const turns = hashing(path);
  for (let turn = turns.next(); ; turn = turns.next()) {
    if (turn.done) return turn.value;
    await setImmediate();
  }
}

export async function exists(path: string): Promise<boolean> {
  return fs.lstat(onDisk(path)).then(
    () => true,
    (error: unknown) =>
      ['ENOENT', 'ENOTDIR'].includes(codeOf(error)) ? false : Promise.reject(error as Error),
  );
}

/** Makes a file, or a folder's list of names, survive a power cut. Windows opens neither a folder nor a read-only file for this. */
export async function flush(path: string): Promise<void> {
  const isWindows = process.platform === 'win32';
  const file = await fs.open(onDisk(path), isWindows ? 'r+' : 'r').catch((error: unknown) => {
    if (!isWindows) throw error;
  });
  try {
    await file?.sync();
  } catch (error) {
    if (!['EINVAL', 'EPERM', 'ENOTSUP'].includes(codeOf(error))) throw error;
  } finally {
    await file?.close();
  }
}

/** How Windows, and its shares elsewhere, refuse a file that another program has open. */
const HELD = ['EBUSY', 'EPERM', ...(process.platform === 'win32' ? ['EACCES'] : [])];

/** A virus scanner or an indexer holds a new file for a moment, so a refusal is tried again for about two seconds. */
function whenFree<T>(work: () => Promise<T>): Promise<T> {
  return pRetry(work, { retries: 6, minTimeout: 30, shouldRetry: (error) => HELD.includes(codeOf(error)) });
}

/** A file that has gone already counts as removed. */
export async function remove(path: string): Promise<void> {
  await whenFree(() => fs.unlink(onDisk(path))).catch((error: unknown) => {
    if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error))) throw error;
  });
}

/** A step failed, and the file that it had put at the new path could not be removed again. */
export class StrayError extends Error {
  constructor(readonly code: string) {
    super(code);
  }
}

/** Removes the file at `from`, which is now at `to` as well; if that fails, `to` goes instead. */
async function dropOriginal(from: string, to: string): Promise<void> {
  try {
    await remove(from);
  } catch (error) {
    if (!(await exists(from))) return;
    await remove(to).catch(() => Promise.reject(new StrayError(codeOf(error))));
    throw error;
  }
}

/** Renaming would replace a file at `to`; linking refuses to. Throws EXDEV across volumes. */
async function relocate(from: string, to: string): Promise<void> {
  // Windows lets an open file be linked, and then lets neither name be removed. Renaming it to itself finds that out first.
  await whenFree(() => fs.rename(onDisk(from), onDisk(from)));
  try {
    await fs.link(onDisk(from), onDisk(to));
  } catch (error) {
    if (['EEXIST', 'EXDEV', 'ENOENT', 'ENOSPC', 'EDQUOT'].includes(codeOf(error))) throw error;
    // FAT drives and many network shares have no links.
    return whenFree(async () => {
      if (await exists(to)) throw failure('EEXIST');
      await fs.rename(onDisk(from), onDisk(to));
    });
  }
  await dropOriginal(from, to);
}

/** Whether two paths end at one name, as they do when a link leads from one to the other. Hard links are two. */
export async function isSamePlace(a: string, b: string): Promise<boolean> {
  // On Windows this ignores case, which a virtual drive leaves as it was typed.
  return relative(await resolved(a), await resolved(b)) === '';
}

/** The path with every link on it resolved. */
export async function resolved(path: string): Promise<string> {
  const bytes = await resolveLinksToBytes(onDisk(path));
  // Latin-1 keeps each byte, so that every name can be read as UTF-8 or escaped on its own.
  const names = bytes.toString('latin1').split('/');
  return names.map((name) => nameFromBytes(Buffer.from(name, 'latin1'))).join('/');
}

/** Returns `resolved` for many files, which resolves each of their folders only once. */
export function createResolver(): (file: string) => Promise<string> {
  const folders = new Map<string, string>();
  return async (file) => {
    if (lstatSync(onDisk(file)).isSymbolicLink()) return resolved(file);
    const folder = dirname(file);
    if (!folders.has(folder)) folders.set(folder, await resolved(folder));
    return folders.get(folder) === folder ? file : join(folders.get(folder)!, basename(file));
  };
}

/** Where a copy grows until it is whole. Its name is hidden, so rescans pass it over. `tag` tells one step's copy from any other's. */
export const partPath = (to: string, tag: string): string => join(dirname(to), `.guilei-${tag}.part`);

export async function copyFile(from: string, to: string, hash: string, tag: string): Promise<void> {
  const part = partPath(to, tag);
  try {
    const { atimeMs, mtimeMs } = await fs.stat(onDisk(from));
    await fs.copyFile(onDisk(from), onDisk(part), constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
    // Some shares refuse to set times.
    await fs.utimes(onDisk(part), atimeMs / 1000, mtimeMs / 1000).catch(() => {});
    await flush(part);
    if ((await hashOf(part)) !== hash) throw failure('CHANGED');
    await relocate(part, to);
  } catch (error) {
    // If it is held even now, the next filing or undo removes it.
    await remove(part).catch(() => {});
    throw error;
  }
}

/** Across volumes: copy, verify, and only then remove. */
export async function moveFile(from: string, to: string, hash: string, tag: string): Promise<void> {
  try {
    return await relocate(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
  }
  await copyFile(from, to, hash, tag);
  await flush(dirname(to));
  if ((await hashOf(from)) === hash) return dropOriginal(from, to);
  await remove(to).catch(() => Promise.reject(new StrayError('CHANGED')));
  throw failure('CHANGED');
}

/** Removes a file whose bytes are at `copy` too, once that is certain. */
export async function removeOriginal(from: string, copy: string, hash: string): Promise<void> {
  if ((await isSamePlace(from, copy)) || (await hashOf(copy)) !== hash) throw failure('CHANGED');
  await flush(copy);
  await flush(dirname(copy));
  await remove(from);
}
