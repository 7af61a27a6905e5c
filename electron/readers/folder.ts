import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { GuileiError } from '../../shared/errors';
import type { SourcePreview } from '../../shared/sources';
import type { Listing } from './entry';
import { createFirstVisitTest } from './file-id';
import { classesOf, createLabeller, previewClasses, type ClassChoice, type Walked } from './folder-classes';
import { nameFromBytes, onDisk, readable } from './names';
import { resolveLinks } from './real-path';

/** Hidden, system and lock files, which are nobody's documents. */
const PASSED_OVER = /^(\.|~\$|(thumbs\.db|desktop\.ini|__macosx|\$recycle\.bin|system volume information)$)/i;

/** Browsers and copiers give a file its real name only when it is whole. Safari's .download is a folder. */
const UNFINISHED = /\.(crdownload|download|opdownload|part|partial|tmp|!ut|aria2|xltd|downloading)$/i;

export const isPassedOver = (name: string): boolean => PASSED_OVER.test(name);

/** In a folder that has been filed into. */
export const JOURNAL_FOLDER = '.guilei';

/** A branch of a target may be read by itself, and its files were filed all the same. */
function targetsAbove(folder: string): string[] {
  const parent = dirname(folder);
  if (parent === folder) return [];
  return [...targetsAbove(parent), ...(existsSync(join(parent, JOURNAL_FOLDER)) ? [parent] : [])];
}

export interface Child {
  name: string;
  path: string;
  isFolder: boolean;
  isLink: boolean;
  isPassedOver: boolean;
}

function isFolder(path: string, child: Dirent<Buffer>): boolean {
  try {
    return child.isSymbolicLink() ? statSync(onDisk(path)).isDirectory() : child.isDirectory();
  } catch {
    return false;
  }
}

/** By name. */
export function listChildren(folder: string): Child[] {
  return readdirSync(onDisk(folder), { withFileTypes: true, encoding: 'buffer' })
    .map((child) => {
      const name = nameFromBytes(child.name);
      const path = join(folder, name);
      const isUnfinished = child.isDirectory() ? name.endsWith('.download') : UNFINISHED.test(name);
      return {
        name,
        path,
        isFolder: isFolder(path, child),
        isLink: child.isSymbolicLink(),
        isPassedOver: isPassedOver(name) || isUnfinished,
      };
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Every file at any depth. Its label comes from the folders above it. */
function walkFolder(root: string, choice: ClassChoice): { listing: Listing; folders: Walked[] } {
  const labelOf = createLabeller(choice);
  const folders: Walked[] = [];
  const listing: Listing = { entries: [], labels: [], passedOver: 0 };
  const isFirstVisit = createFirstVisitTest();
  const realRoot = resolveLinks(root);
  const filedInto = targetsAbove(realRoot);
  // Links wait until all real folders are done, and no folder is entered twice: so loops end, and no file comes twice.
  const links: (() => void)[] = [];

  const walk = (folder: string, names: string[], isHidden: boolean): void => {
    const label = labelOf(names);
    let children: Child[];
    if (!isFirstVisit(folder)) return;
    try {
      children = listChildren(folder);
    } catch {
      if (folder === root) throw new GuileiError('no-access', { path: root });
      if (!isHidden) listing.entries.push({ path: folder, label, content: { reason: 'no-access' } });
      return;
    }
    const files = children.filter((child) => !child.isFolder && !child.isPassedOver);
    if (!isHidden) folders.push({ names, files: files.length });
    for (const { name, path, isFolder, isLink, isPassedOver } of children) {
      const hidden = isHidden || isPassedOver;
      const enter = (): void => walk(path, [...names, readable(name)], hidden);
      if (isFolder && name === JOURNAL_FOLDER) filedInto.push(join(realRoot, relative(root, folder)));
      else if (isFolder && !isLink) enter();
      else if (hidden) listing.passedOver++;
      else if (isFolder) links.push(enter);
      else listing.entries.push({ path, label });
    }
  };
  walk(root, [], false);
  for (const enter of links) enter();
  return {
    listing: { ...listing, ...classesOf(folders, choice), ...(filedInto.length && { filedInto }) },
    folders,
  };
}

export const listFolder = (root: string, choice: ClassChoice = {}): Listing =>
  walkFolder(root, choice).listing;

export const previewFolder = (root: string, knownClasses?: string[]): SourcePreview =>
  previewClasses(walkFolder(root, {}).folders, knownClasses);
