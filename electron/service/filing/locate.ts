// Finds where a filed file lies now. People rename and move filed files and their folders.
import { existsSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { dateFolders } from '../../../shared/classes/date-folders';
import { createFirstVisitTest, inodeOf } from '../../readers/file-id';
import { listChildren } from '../../readers/folder';
import { onDisk } from '../../readers/names';
import { stampOf } from '../../readers/stamp';
import { statWhole } from '../../readers/tree';
import { isUnit } from '../../readers/units';
import type { TakenStep } from '../../store/files/journal';
import { addTo } from '../../../shared/group-by';
import { createPacer } from '../jobs/pacing';
import { isInside } from '../paths';
import { hashOf } from './disk';

/** A file system's clock may run a tick behind the program's. */
const CLOCK_SLACK_MILLISECONDS = 10;

/** FAT keeps times to two seconds, and exFAT to this. */
const FAT_TICK_MILLISECONDS = 10;
/** FAT keeps local times, so they shift with the time zone and with summer time, by a multiple of this. */
const ZONE_MILLISECONDS = 15 * 60_000;

type Times = Pick<Stats, 'size' | 'ctimeMs' | 'mtimeMs'>;

/** FAT and exFAT keep no change time. Windows gives a time long past in its place, and others that of the last write. */
const isOnFat = ({ ctimeMs, mtimeMs }: Times): boolean =>
  ctimeMs < mtimeMs || (ctimeMs === mtimeMs && mtimeMs % FAT_TICK_MILLISECONDS === 0);

/**
 * A file that was there before the filing is a person's own, though it has the same bytes. Where no change time shows
 * that, the filed file is known by the time of its last write, if the journal has that.
 */
export function mayBeFileOf({ size, at, stamp, kind }: TakenStep, file: Times): boolean {
  if (file.size !== size) return false;
  if (file.ctimeMs >= at - CLOCK_SLACK_MILLISECONDS) return true;
  // A step that only removed an original found its file there, and did not change it.
  return (
    (isOnFat(file) || kind === 'remove-original') &&
    (!stamp || (Math.round(file.mtimeMs) - Number(stamp.split(' ')[1])) % ZONE_MILLISECONDS === 0)
  );
}

/** The inode of a step's folder. None on a FAT drive, which gives out new inodes each time it is mounted. */
function lastingFolderId({ folderId }: TakenStep, path: string): string | undefined {
  const stats = statSync(onDisk(path), { throwIfNoEntry: false });
  return stats && isOnFat(stats) ? undefined : folderId;
}

/** The last answer is cached until the parent folder changes, since every file of a folder asks the same question. */
let lastSought: { key: string; folder: string | undefined } | undefined;

/** Where a step's folder is now, if it or one above it was only given another name. */
function renamedFolderOf({ to, folder, folderId }: TakenStep): string | undefined {
  let [above, depth] = [dirname(to), 0];
  while (depth < folder.length && !existsSync(onDisk(above))) [above, depth] = [dirname(above), depth + 1];
  try {
    const key = `${folderId} ${above} ${statSync(onDisk(above), { bigint: true }).mtimeNs}`;
    if (lastSought?.key === key) return lastSought.folder;
    let places = [above];
    for (; depth > 0; depth--)
      places = places.flatMap(listChildren).flatMap(({ path, isFolder }) => (isFolder ? path : []));
    lastSought = { key, folder: places.find((place) => inodeOf(place) === folderId) };
    return lastSought.folder;
  } catch {
    return undefined;
  }
}

/** Whether a step's file is at `path` because its class folder was renamed or moved, and not the file itself. */
export function wentWithFolder(step: TakenStep, path: string): boolean {
  const { to, folder } = step;
  const folderId = lastingFolderId(step, path);
  if (folderId && folderId === inodeOf(dirname(path))) return true;
  const dateLevels = dateFolders(folder)
    .reverse()
    .findIndex((date) => !date);
  const classFolderOf = (dated: string): string => join(dated, '../'.repeat(Math.max(0, dateLevels)), '.');
  if (existsSync(onDisk(classFolderOf(dirname(to))))) return false;
  const renamed = folderId && renamedFolderOf(step);
  return !renamed || isInside(path, classFolderOf(renamed));
}

/**
 * Whether `path` is in the very folder that a step filed into. With no inode to go by, the file's name must be the
 * same.
 */
export function isInOwnFolder(step: TakenStep, path: string): boolean {
  const folderId = lastingFolderId(step, path);
  return folderId
    ? folderId === inodeOf(dirname(path))
    : basename(path) === step.name && wentWithFolder(step, path);
}

/** Whether the file at the step's path has the size and time that it was filed with, which saves hashing it. */
export const isUntouched = ({ to, stamp }: TakenStep): boolean => Boolean(stamp) && stampOf(to) === stamp;

export async function holds(path: string, { size, hash }: TakenStep): Promise<boolean> {
  if (!existsSync(onDisk(path))) return false;
  const stats = statWhole(path)!;
  return (stats.isFile() || stats.isDirectory()) && stats.size === size && (await hashOf(path)) === hash;
}

type Found = Times & { path: string };

export class Locator {
  private bySize?: Promise<Map<number, Found[]>>;
  /** For each size that has been asked for, the files of that size by their hashes. */
  private readonly byHash = new Map<number, Promise<Map<string, Found[]>>>();

  /** By name, the folders that do not look like units. A person may have made one of them a unit. */
  private readonly folders = new Map<string, string[]>();

  /** `isInbox` says which files and folders in the target are originals, and so no filed files. */
  constructor(
    private readonly into: string,
    private readonly isInbox: (path: string) => boolean,
  ) {}

  /** Where a step's file lies if only a folder above it was renamed. The paths in `taken` are other steps'. */
  async inRenamedFolder(
    step: TakenStep,
    ...taken: { has(path: string): boolean }[]
  ): Promise<string | undefined> {
    return (await this.elsewhere(step)).find(
      (path) =>
        basename(path) === step.name && !taken.some((paths) => paths.has(path)) && wentWithFolder(step, path),
    );
  }

  /** Those of the same name come first. The target is listed once, when first needed. */
  async elsewhere(step: TakenStep): Promise<string[]> {
    // What has the bytes of a file that was set aside is the one that was kept.
    if (step.aside) return [];
    if (!this.byHash.has(step.size)) this.byHash.set(step.size, this.hashAll(step.size));
    const paths: string[] = [];
    for (const file of (await this.byHash.get(step.size)!).get(step.hash) ?? []) {
      if (!mayBeFileOf(step, file)) continue;
      if (basename(file.path) === step.name) paths.unshift(file.path);
      else paths.push(file.path);
    }
    for (const path of this.folders.get(step.name) ?? [])
      if (await holds(path, step).catch(() => false)) paths.unshift(path);
    return paths;
  }

  private async hashAll(size: number): Promise<Map<string, Found[]>> {
    const byHash = new Map<string, Found[]>();
    const pace = createPacer();
    for (const file of (await (this.bySize ??= this.list())).get(size) ?? []) {
      await pace();
      addTo(byHash, await hashOf(file.path).catch(() => ''), file);
    }
    return byHash;
  }

  private async list(): Promise<Map<number, Found[]>> {
    const bySize = new Map<number, Found[]>();
    const isFirstVisit = createFirstVisitTest();
    const pace = createPacer();
    const paths = [this.into];
    for (const path of paths) {
      await pace();
      try {
        const stats = statSync(onDisk(path));
        const add = ({ size, ctimeMs, mtimeMs }: Times): void =>
          addTo(bySize, size, { path, size, ctimeMs, mtimeMs });
        if (stats.isFile()) add(stats);
        if (!stats.isDirectory() || !isFirstVisit(path)) continue;
        const children = listChildren(path);
        for (const child of children)
          if (!child.isPassedOver && !this.isInbox(child.path)) paths.push(child.path);
        if (
          isUnit(
            basename(path),
            children.map(({ name }) => name),
          )
        )
          add(statWhole(path)!);
        else addTo(this.folders, basename(path), path);
      } catch {
        // What cannot be opened is not found.
      }
    }
    return bySize;
  }
}
