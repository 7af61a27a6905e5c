// The target's folder tree: which folder each class has there, how it is laid out, and which names are taken.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { classPath, levelsOf, LEVEL_SEPARATOR } from '../../../shared/classes/class-paths';
import {
  dateFolder,
  partOf,
  partsIn,
  spellDate,
  type DateFolder,
} from '../../../shared/classes/date-folders';
import { nameKey } from '../../../shared/documents';
import { listChildren } from '../../readers/folder';
import { onDisk, readable } from '../../readers/names';
import { createPacer } from '../jobs/pacing';
import { CLASS, type Level } from './layout';
import { folderNameFor, Names } from './names';

/** Classes are looked for this many levels deeper than their own paths go. */
const EXTRA_DEPTH = 2;
/** A year, a quarter, a month and a day. This also ends loops of links. */
const MAX_DATE_LEVELS = 4;

/** A folder of the target, present or planned. It is listed when first needed. */
export class Folder {
  readonly date: DateFolder | undefined;
  private listing?: { folders: Folder[]; files: number; names: Names };
  private readonly byName = new Map<string, Folder>();

  constructor(
    readonly path: string,
    /** From the target down. */
    readonly levels: string[],
    /** How many of the levels exist. */
    readonly present: number,
    parent?: Folder,
  ) {
    this.date = parent && dateFolder(readable(this.name), parent.date);
  }

  get name(): string {
    return this.levels.at(-1) ?? '';
  }

  get contents(): NonNullable<Folder['listing']> {
    if (this.listing) return this.listing;
    const children = existsSync(onDisk(this.path)) ? listChildren(this.path) : [];
    const shown = children.filter(({ isPassedOver }) => !isPassedOver);
    // A link to a folder is that folder, even while its drive is unplugged. On Windows, synced folders look like links.
    const folders = shown.filter(
      ({ isFolder, isLink, path }) => isFolder || (isLink && !existsSync(onDisk(path))),
    );
    return (this.listing = {
      folders: folders.map(({ name }) => this.below(name, this.present + 1)),
      files: shown.length - folders.length,
      names: new Names(children.map(({ name }) => name)),
    });
  }

  /** The folder in this one for a level: the one that is there, however it is spelled, or else a new one. */
  child(level: Level): Folder {
    const wanted = 'name' in level ? level.name : folderNameFor(spellDate(level.template, level.date)!);
    if (!this.byName.has(wanted)) this.byName.set(wanted, this.findOrPlan(wanted, level));
    return this.byName.get(wanted)!;
  }

  private findOrPlan(wanted: string, level: Level): Folder {
    const { folders, names } = this.contents;
    const named = (name: string): Folder | undefined =>
      folders.find((folder) => folder.name === name) ??
      folders.find((folder) => nameKey(readable(folder.name)) === nameKey(name));
    let found = named(wanted);
    let name = wanted;
    if (!found && 'date' in level && dateFolder(wanted, this.date)) {
      const parts = partsIn(level.template);
      const alike = folders.filter(({ date }) => date && partsIn(date.template).at(-1) === parts.at(-1));
      found = alike.find(({ date }) =>
        partsIn(date!.template).every((part) => date!.parts[part] === partOf(level.date, part)),
      );
      name = spellDate(spellingOf(alike) ?? level.template, level.date) ?? wanted;
    }
    if (!found) folders.push((found = this.below(names.claim(name, ''), this.present)));
    return found;
  }

  private below(name: string, present: number): Folder {
    return new Folder(join(this.path, name), [...this.levels, name], present, this);
  }
}

function tally<T>(weights: Map<T, number>, key: T, weight = 1): void {
  if (weight) weights.set(key, (weights.get(key) ?? 0) + weight);
}

const heaviest = <T>(weights: Map<T, number>): T | undefined =>
  [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];

/** The template that spells the most of these date folders. 12月 fits both 3月 and 03月, so each is tried on all. */
function spellingOf(folders: Folder[]): string | undefined {
  const fits = new Map<string, number>();
  for (const template of new Set(folders.map(({ date }) => date!.template)))
    for (const { date, name } of folders)
      tally(fits, template, Number(spellDate(template, date!.parts) === name));
  return heaviest(fits);
}

export interface Classes {
  /** All that a folder of the target may stand for. */
  names: string[];
  /** From a class's former name to its present one. */
  currentName?: (label: string) => string;
}

/** Where a class lies in the target. With date levels above it, that is several folders. */
interface Home {
  /** The names on its path that are no dates. */
  levels: string[];
  folders: Folder[];
  /** For each layout seen, how many files are laid out so. */
  layouts: Map<string, number>;
  /** 0 for the class's very name, 1 for another spelling, 2 for a former name. */
  rank: number;
}

const folderLevels = (label: string): string[] => levelsOf(label).map(folderNameFor);
/** Unlike a class's key, this tells the folder 甲／乙 from 乙 in 甲. */
const keyOf = (levels: string[]): string => classPath(levels.map(readable).map(nameKey));

export class Target {
  readonly top: Folder;
  /** By class. Several where the class is named for the end of a path, and that end is found in several places. */
  private readonly homes = new Map<string, Home[]>();
  /** Every folder that stands for a class, under a former name too. */
  readonly classFolders: Folder[] = [];
  /** How most classes are laid out. */
  commonLayout = CLASS;

  private constructor(into: string) {
    this.top = new Folder(into, [], 0);
  }

  /** `inbox` is not searched for classes. With `looksDeeper`, 报销 may be found as 财务/报销. */
  static async read(into: string, classes: Classes, inbox: string, looksDeeper: boolean): Promise<Target> {
    const target = new Target(into);
    const { atTop, deeper } = await findHomes(target.top, classes, inbox);
    const found = looksDeeper && !atTop.size && isWhereClassesCameFrom(deeper, classes) ? deeper : atTop;
    const layouts = new Map<string, number>();
    for (const [label, homes] of found) {
      homes.sort((a, b) => a.rank - b.rank);
      const best = found === atTop ? homes.slice(0, 1) : homes.filter(({ rank }) => rank === homes[0]!.rank);
      target.homes.set(label, best);
      target.classFolders.push(...homes.flatMap(({ folders }) => folders));
      const layout = heaviest(homes[0]!.layouts);
      if (layout) tally(layouts, layout);
    }
    target.commonLayout = heaviest(layouts) ?? CLASS;
    return target;
  }

  /** How a class's own folder is laid out or, if it has none or that is empty, how most are. */
  layoutOf(label: string): string {
    const [home] = this.homes.get(label) ?? [];
    return (home && heaviest(home.layouts)) ?? this.commonLayout;
  }

  /** The folder names that stand for a class. Undefined if it has several folders and none is more its own. */
  levelsOf(label: string): string[] | undefined {
    const homes = this.homes.get(label) ?? [];
    return homes.length > 1 ? undefined : (homes[0]?.levels ?? folderLevels(label));
  }
}

/**
 * Classes that were read from a tree's second level are found below its top. A subfolder that merely holds folders of
 * those names, such as a backup, is no such tree: most classes must be there once, and not all under one parent.
 */
function isWhereClassesCameFrom(deeper: Map<string, Home[]>, { names }: Classes): boolean {
  const single = [...deeper].filter(([, homes]) => homes.length === 1);
  const parents = single.map(([label, [home]]) => keyOf(home!.levels.slice(0, -levelsOf(label).length)));
  return 2 * single.length > names.length && new Set(parents).size > 1;
}

/** Walks the tree for folders whose path, dates aside, is a class (`atTop`) or ends in one (`deeper`). */
async function findHomes(
  top: Folder,
  { names, currentName = (label) => label }: Classes,
  inbox: string,
): Promise<Record<'atTop' | 'deeper', Map<string, Home[]>>> {
  const classOfKey = new Map(names.map((label) => [keyOf(folderLevels(label)), label]));
  const branches = new Set(
    names.flatMap((label) => folderLevels(label).map((_, i, levels) => keyOf(levels.slice(0, i + 1)))),
  );
  const parents = new Set(
    [...branches].map((key) => key.slice(0, Math.max(0, key.lastIndexOf(LEVEL_SEPARATOR)))),
  );
  const maxDepth = Math.max(1, ...names.map((label) => levelsOf(label).length)) + EXTRA_DEPTH;
  const found = { atTop: new Map<string, Home[]>(), deeper: new Map<string, Home[]>() };
  const pace = createPacer();

  function homeOf(levels: string[]): Home | undefined {
    for (let skipped = 0; skipped < levels.length; skipped++) {
      const end = levels.slice(skipped);
      const own = classOfKey.get(keyOf(end));
      const label = own ?? classOfKey.get(keyOf(folderLevels(currentName(classPath(end.map(readable))))));
      if (label === undefined) continue;
      const byClass = skipped ? found.deeper : found.atTop;
      const homes = byClass.get(label) ?? byClass.set(label, []).get(label)!;
      const known = homes.find((home) => classPath(home.levels) === classPath(levels));
      const rank = own === undefined ? 2 : Number(classPath(end) !== classPath(folderLevels(label)));
      if (!known) homes.push({ levels, folders: [], layouts: new Map(), rank });
      return known ?? homes.at(-1);
    }
    return undefined;
  }

  async function visit(folder: Folder, levels: string[], templates: string[]): Promise<void> {
    await pace();
    const home = homeOf(levels);
    if (!home && (levels.length >= maxDepth || (folder !== top && folder.path === inbox))) return;
    home?.folders.push(folder);
    let contents: Folder['contents'];
    try {
      contents = folder.contents;
    } catch {
      // Files that are to go there are named when their turn comes.
      return;
    }
    const dateLevels = templates.length - levels.length;
    let weight = contents.files + Number(dateLevels > 0 && !contents.folders.length);
    for (const child of contents.folders) {
      const below = [...levels, child.name];
      const isBranch = branches.has(keyOf(below));
      if (child.date && !isBranch) {
        if (dateLevels < MAX_DATE_LEVELS) await visit(child, levels, [...templates, child.date.template]);
        continue;
      }
      if (!isBranch) weight++;
      if (!home || parents.has(keyOf(levels))) await visit(child, below, [...templates, CLASS]);
    }
    // The last {class} of a layout takes all the levels that remain, so a run of them at the end is one.
    const layout = templates.join('/').replace(/(\{class\}\/)+(?=\{class\}(?!.*\{class\}))/, '');
    if (home) tally(home.layouts, layout, weight);
  }
  await visit(top, [], []);
  return found;
}
