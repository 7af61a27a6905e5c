import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { dateFolders, levelOfDated } from '../../shared/classes/date-folders';
import { GuileiError } from '../../shared/errors';
import type { FolderPreview, FolderRole } from '../../shared/sources';
import type { Listing } from './entry';
import { createFirstVisitTest } from './file-id';
import { classesOf, createLabeller, previewClasses, type ClassChoice, type Walked } from './folder-classes';
import { isInboxName, Roles, type TreeHistory } from './folder-roles';
import { nameFromBytes, onDisk, readable } from './names';
import { resolveLinks } from './real-path';
import { companionsFor, isUnit } from './units';

/** Hidden, system and lock files, which are nobody's documents. */
const PASSED_OVER = /^(\.|~\$|(thumbs\.db|desktop\.ini|__macosx|\$recycle\.bin|system volume information)$)/i;

/** Browsers and copiers give a file its real name only when it is whole. Safari's .download is a folder. */
const UNFINISHED =
  /\.(crdownload|download|opdownload|part|partial|tmp|!ut|aria2|xltd|(qk)?downloading|crswap|filepart|!qb|bc!)$/i;
export const isUnfinished = (name: string): boolean => UNFINISHED.test(name);

/** A hidden folder may hold any number of files. */
const MAX_NAMED = 1000;

/** Models and libraries, with the files that lie beside a library. */
const OWN_FILES = /\.guilei(db(\.models|-journal|-wal|-shm)?)?$/i;

/** Where a filing sets copies and older versions aside. It is in plain view, but is never read and is no class. */
export const COPIES_FOLDERS = { en: 'Copies (Guilei)', zh: '副本（归类）' };
const isCopiesFolder = (name: string): boolean => name === COPIES_FOLDERS.en || name === COPIES_FOLDERS.zh;

export const isPassedOver = (name: string): boolean =>
  PASSED_OVER.test(name) || OWN_FILES.test(name) || isCopiesFolder(name);

/** In a folder that has been filed into. */
export const JOURNAL_FOLDER = '.guilei';

/** A branch of a target may be read by itself, and its files were filed all the same. */
export function targetsAbove(folder: string): string[] {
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
      const isPartial = child.isDirectory() ? name.endsWith('.download') : isUnfinished(name);
      return {
        name,
        path,
        isFolder: isFolder(path, child),
        isLink: child.isSymbolicLink(),
        isPassedOver: isPassedOver(name) || isPartial,
      };
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

export type TreeChoice = ClassChoice & TreeHistory;

/** The names of the folders among these that belong to a page among them. */
function companionsAmong(children: Child[]): Set<string> {
  const folders = new Set(
    children.flatMap(({ name, isFolder, isLink }) => (isFolder && !isLink ? name : [])),
  );
  const pages = folders.size ? children.filter(({ isFolder }) => !isFolder) : [];
  return new Set(pages.flatMap(({ name }) => companionsFor(name).find((other) => folders.has(other)) ?? []));
}

/** A saved page whose name was taken is filed in a folder of its own, such as “page (2)”. That folder is no class. */
function holdsOnePage(name: string, children: Child[]): boolean {
  const stem = /^(.+) \(\d+\)$/.exec(name)?.[1];
  const shown = children.filter(({ isPassedOver }) => !isPassedOver);
  return (
    shown.length === 2 &&
    shown.every((child) => stem && child.name.startsWith(stem)) &&
    companionsAmong(shown).size > 0
  );
}

/** A folder on the way down. `at` is its path from the root, as roles give it. */
type Place = Pick<Walked, 'names' | 'levels'> & { path: string; at: string; isHidden: boolean };

/** Every file and unit at any depth. Its label comes from the folders above it. */
function walkFolder(
  root: string,
  choice: TreeChoice,
): { listing: Listing; folders: Walked[]; shown: FolderPreview['folders'] } {
  const { isSorted = true, keepsClasses } = choice;
  const labelOf = createLabeller(choice);
  const roles = new Roles(root, choice);
  const [batches, filed] = [new Set(choice.batches), new Set(choice.filed)];
  const [folders, shown, setAside]: [Walked[], FolderPreview['folders'], string[]] = [[], [], []];
  const listing: Listing = { entries: [], labels: [], passedOver: 0 };
  const isFirstVisit = createFirstVisitTest();
  const realRoot = resolveLinks(root);
  const filedInto = targetsAbove(realRoot);
  // Links wait until all real folders are done, and no folder is entered twice: so loops end, and no file comes twice.
  const links: (() => void)[] = [];

  /** A folder's role, and what it adds to the path of a class. */
  function judge(
    at: string,
    name: string,
    children: Child[],
    above: Walked,
    siblings: string[],
  ): [FolderRole, string?] {
    const names = children.map((child) => child.name);
    const date = dateFolders([...above.names, name]).at(-1);
    const level =
      date || holdsOnePage(name, children) ? undefined : levelOfDated(name, above.names, siblings);
    const mayBeClass = isSorted && above.levels.every((level) => !level);
    let proposed: FolderRole = isSorted && level !== name ? 'date' : 'class';
    if (isSorted && (batches.has(at) || isInboxName(name))) proposed = 'inbox';
    else if (filed.has(at) || (!names.includes(JOURNAL_FOLDER) && isUnit(name, names, mayBeClass)))
      proposed = 'unit';

    const wasNoDate = keepsClasses && (!date || Boolean(date.span));
    const isPlainlyInbox = batches.has(at) && isInboxName(name);
    const stays = roles.isSettled(at) && (proposed === 'date' ? wasNoDate : !isPlainlyInbox);
    const known = roles.recall(at, names);
    const role = known?.role ?? (stays ? (date && !date.span ? 'date' : 'class') : proposed);
    // What the name or contents would suggest again need not be remembered.
    if (known || role !== proposed || role === 'inbox' || filed.has(at))
      roles.keep(at, role, names, known?.id && known.path);
    return [role, role !== 'date' ? name : level === name ? undefined : level];
  }

  function walk({ path: folder, at, names, levels, isHidden }: Place, children: Child[]): void {
    const label = labelOf(names, levels);
    const walked: Walked = { names, levels, files: 0 };
    const companions = companionsAmong(children);
    const siblings = children.flatMap(({ name, isFolder }) => (isFolder ? readable(name) : []));
    if (!isHidden) folders.push(walked);
    const add = (path: string): void => {
      listing.entries.push({ path, label });
      walked.files++;
    };

    function enter({ name: own, path }: Child, isHidden: boolean): void {
      const [name, below] = [readable(own), at ? `${at}/${own}` : own];
      if (!isFirstVisit(path)) return;
      // A page's folder goes with the page, unless a library already has its files as documents.
      if (!isHidden && companions.has(own) && !roles.isSettled(below)) return void setAside.push(below);
      let inside: Child[] | undefined;
      try {
        inside = listChildren(path);
      } catch {
        // It is listed as unreadable, unless it is left out.
      }
      const [role, level]: ReturnType<typeof judge> = isHidden
        ? ['class']
        : judge(below, name, inside ?? [], walked, siblings);
      const place = { path, at: below, names: [...names, name], levels: [...levels, level], isHidden };
      if (!isHidden) shown.push({ path: below, name, role });
      if (role !== 'class' && role !== 'date') {
        setAside.push(below);
        if (role === 'unit') add(path);
      } else if (inside) walk(place, inside);
      else if (!isHidden)
        listing.entries.push({
          path,
          label: labelOf(place.names, place.levels),
          content: { reason: 'no-access' },
        });
    }

    for (const child of children) {
      if (isCopiesFolder(child.name)) continue;
      const hidden = isHidden || child.isPassedOver;
      if (child.isFolder && child.name === JOURNAL_FOLDER)
        filedInto.push(join(realRoot, relative(root, folder)));
      else if (child.isFolder && !child.isLink) enter(child, hidden);
      else if (hidden) {
        if (listing.passedOver++ < MAX_NAMED) (listing.passedOverPaths ??= []).push(child.path);
      } else if (child.isFolder) links.push(() => enter(child, false));
      else add(child.path);
    }
  }

  let top: Child[];
  try {
    top = listChildren(root);
  } catch {
    throw new GuileiError('no-access', { path: root });
  }
  isFirstVisit(root);
  walk({ path: root, at: '', names: [], levels: [], isHidden: false }, top);
  for (const enter of links) enter();
  Object.assign(listing, classesOf(folders, choice), { roles: roles.kept, inboxes: roles.inboxes, setAside });
  return { listing: { ...listing, ...(filedInto.length && { filedInto }) }, folders, shown };
}

export const listFolder = (root: string, choice: TreeChoice = {}): Listing =>
  walkFolder(root, choice).listing;

export function previewFolder(
  root: string,
  knownClasses?: string[],
  history: TreeHistory = {},
): FolderPreview {
  const { folders, shown } = walkFolder(root, { isSorted: true, ...history });
  return { ...previewClasses(folders, knownClasses), folders: shown };
}
