// Single steps on the disk. None replaces a file, and wherever one is cut short, the bytes are whole at an old or new path.
import { constants } from 'node:fs';
import fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { onDisk } from '../../readers/names';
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

/** Removes the file at `from`, which is now at `to` as well; if that fails, `to` goes instead. */
async function dropOriginal(from: string, to: string): Promise<void> {
  try {
    await fs.unlink(onDisk(from));
  } catch (error) {
    if (await exists(from)) await fs.unlink(onDisk(to));
    throw error;
  }
}

/** Renaming would replace a file at `to`; linking refuses to. Throws EXDEV across volumes. */
async function relocate(from: string, to: string): Promise<void> {
  try {
    await fs.link(onDisk(from), onDisk(to));
  } catch (error) {
    if (['EEXIST', 'EXDEV', 'ENOENT', 'ENOSPC', 'EDQUOT'].includes(codeOf(error))) throw error;
    // FAT drives and many network shares have no links.
    if (await exists(to)) throw failure('EEXIST');
    return fs.rename(onDisk(from), onDisk(to));
  }
  await dropOriginal(from, to);
}

/** Where a copy grows until it is whole. Scans pass it over. */
export const partPath = (to: string, tag: string): string => join(dirname(to), `.guilei-${tag}.part`);

export async function copyFile(from: string, to: string, hash: string, tag: string): Promise<void> {
  const part = partPath(to, tag);
  try {
    const { atimeMs, mtimeMs } = await fs.stat(onDisk(from));
    await fs.copyFile(onDisk(from), onDisk(part), constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
    // Some shares keep times of their own.
    await fs.utimes(onDisk(part), atimeMs / 1000, mtimeMs / 1000).catch(() => {});
    await flush(part);
    if ((await hashOf(part)) !== hash) throw failure('CHANGED');
    await relocate(part, to);
  } catch (error) {
    await fs.rm(onDisk(part), { force: true });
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
  await fs.unlink(onDisk(to));
  throw failure('CHANGED');
}
