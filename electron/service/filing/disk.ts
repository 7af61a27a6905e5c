// Single steps on the disk. None replaces a file, and wherever one is cut short, the bytes are whole at an old or new path.
// A unit's folder appears and disappears by one rename, so it is never seen in part. A saved page's folder is copied before
// the page and removed after it, so the page is never without it.
import { constants, lstatSync } from 'node:fs';
import fs from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import pRetry from 'p-retry';
import { nameFromBytes, onDisk } from '../../readers/names';
import { resolveLinksToBytes } from '../../readers/real-path';
import { hashing } from '../../readers/stamp';
import { partsOf } from '../../readers/tree';
import { companionAt, companionOf, hasPage, isFolderAt } from '../../readers/units';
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
async function whenFree<T>(work: () => Promise<T>): Promise<T> {
  const shouldRetry = (error: unknown): boolean => HELD.includes(codeOf(error));
  // Nearly every first try succeeds, and preparing the others costs as much as it does.
  return work().catch(async (error: unknown) => {
    if (!shouldRetry(error)) throw error;
    await setTimeout(30);
    return pRetry(work, { retries: 5, minTimeout: 60, shouldRetry });
  });
}

async function removeTree(folder: string): Promise<void> {
  // Nothing can be removed from a read-only folder.
  for (const { path, stats } of partsOf(folder))
    if (stats.isDirectory() && !(stats.mode & 0o200)) await fs.chmod(onDisk(path), stats.mode | 0o200);
  await whenFree(() => fs.rm(onDisk(folder), { recursive: true, force: true }));
}

/** A file that has gone already counts as removed. A folder is first hidden, under the name of the step's unfinished copy. */
export async function remove(path: string, tag: string): Promise<void> {
  if (isFolderAt(path)) {
    const part = partPath(path, tag);
    if (part !== path) await whenFree(() => fs.rename(onDisk(path), onDisk(part)));
    // Only a hidden copy is left if this fails, so the step has not failed.
    return removeTree(part).catch((error: unknown) =>
      part === path ? Promise.reject(error as Error) : undefined,
    );
  }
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
async function dropOriginal(from: string, to: string, tag: string): Promise<void> {
  try {
    await remove(from, tag);
  } catch (error) {
    if (!(await exists(from))) return;
    await remove(to, tag).catch(() => Promise.reject(new StrayError(codeOf(error))));
    throw error;
  }
}

/** Renaming would replace a file at `to`; linking refuses to. Throws EXDEV across volumes. */
async function relocate(from: string, to: string, tag: string): Promise<void> {
  // Windows lets an open file be linked, and then lets neither name be removed. Renaming it to itself finds that out first.
  await whenFree(() => fs.rename(onDisk(from), onDisk(from)));
  try {
    await fs.link(onDisk(from), onDisk(to));
  } catch (error) {
    if (['EEXIST', 'EXDEV', 'ENOENT', 'ENOSPC', 'EDQUOT'].includes(codeOf(error))) throw error;
    // FAT drives and many network shares have no links, and a folder cannot have one.
    return whenFree(async () => {
      if (await exists(to)) throw failure('EEXIST');
      await fs.rename(onDisk(from), onDisk(to));
    });
  }
  await dropOriginal(from, to, tag);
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
export function createResolver(): (file: string, isPlainFile: boolean) => Promise<string> {
  const folders = new Map<string, string>();
  return async (file, isPlainFile) => {
    if (!isPlainFile && lstatSync(onDisk(file)).isSymbolicLink()) return resolved(file);
    const folder = dirname(file);
    if (!folders.has(folder)) folders.set(folder, await resolved(folder));
    return folders.get(folder) === folder ? file : join(folders.get(folder)!, basename(file));
  };
}

/** Where a copy grows until it is whole. Its name is hidden, so rescans pass it over. `tag` tells one step's copy from any other's. */
export const partPath = (to: string, tag: string): string => join(dirname(to), `.guilei-${tag}.part`);

/** Copies a file, or a folder with all that is in it, with their times. */
async function copyParts(from: string, to: string): Promise<void> {
  const parts = partsOf(from).map((part) => ({ ...part, copy: part.name ? join(to, part.name) : to }));
  for (const { path, stats, copy } of parts) {
    if (stats.isDirectory()) await fs.mkdir(onDisk(copy), stats.mode | 0o700);
    else if (stats.isSymbolicLink())
      await fs.symlink(await fs.readlink(onDisk(path), 'buffer'), onDisk(copy));
    // Reading a named pipe would wait for ever.
    else if (!stats.isFile()) throw failure('ENOTSUP');
    else await fs.copyFile(onDisk(path), onDisk(copy), constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
  }
  for (const { stats, copy } of parts) {
    // Some shares refuse to set times.
    const setTimes = stats.isSymbolicLink() ? fs.lutimes : fs.utimes;
    await setTimes(onDisk(copy), stats.atimeMs / 1000, stats.mtimeMs / 1000).catch(() => {});
    if (!stats.isSymbolicLink()) await flush(copy);
  }
}

type Transfer = (from: string, to: string, hash: string, tag: string) => Promise<void>;

const copyOne: Transfer = async (from, to, hash, tag) => {
  const part = partPath(to, tag);
  try {
    await copyParts(from, part);
    if ((await hashOf(part)) !== hash) throw failure('CHANGED');
    await relocate(part, to, tag);
  } catch (error) {
    // If it is held even now, the next filing or undo removes it.
    await remove(part, tag).catch(() => {});
    throw error;
  }
};

/** Across volumes: copy, verify, and only then remove. */
const moveOne: Transfer = async (from, to, hash, tag) => {
  try {
    return await relocate(from, to, tag);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
  }
  await copyOne(from, to, hash, tag);
  await flush(dirname(to));
  if ((await hashOf(from)) === hash) return dropOriginal(from, to, tag);
  await remove(to, tag).catch(() => Promise.reject(new StrayError('CHANGED')));
  throw failure('CHANGED');
};

/** Whether the page at `page` has no folder, or one whose very contents lie beside `other` too. */
export async function isCompanionAt(page: string, other: string): Promise<boolean> {
  const own = companionOf(page);
  const twin = own && companionAt(own, other);
  return (
    !twin ||
    (isFolderAt(twin) && !(await isSamePlace(own, twin)) && (await hashOf(own)) === (await hashOf(twin)))
  );
}

/** Removes the folder of a page that is no longer at `page`, if the page at `other` has the same. */
export async function dropCompanion(page: string, other: string, tag: string): Promise<void> {
  const own = companionOf(page);
  if (own && !hasPage(own) && (await exists(other)) && (await isCompanionAt(page, other)))
    await remove(own, tag);
}

/** Has any folder of a saved page at the new place before the page is transferred, and then at the page's places only. */
const withCompanion =
  (transfer: Transfer): Transfer =>
  async (from, to, hash, tag) => {
    const own = companionOf(from);
    if (!own) return transfer(from, to, hash, tag);
    if (!(await isCompanionAt(from, to))) {
      await copyOne(own, companionAt(own, to), await hashOf(own), tag);
      await flush(dirname(to));
    }
    try {
      await transfer(from, to, hash, tag);
    } finally {
      // A folder that cannot be removed is only a spare copy.
      await dropCompanion(to, from, tag).catch(() => {});
      await dropCompanion(from, to, tag).catch(() => {});
    }
  };

export const copyFile = withCompanion(copyOne);
export const moveFile = withCompanion(moveOne);

/** Removes a file or unit whose bytes are at `copy` too, once that is certain. */
export const removeOriginal = withCompanion(async (from, copy, hash, tag) => {
  if ((await isSamePlace(from, copy)) || (await hashOf(copy)) !== hash) throw failure('CHANGED');
  await flush(copy);
  await flush(dirname(copy));
  await remove(from, tag);
});
