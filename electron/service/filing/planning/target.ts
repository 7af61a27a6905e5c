// Which folder each class has in the target, and how that is laid out.
import { classPath, levelsOf, LEVEL_SEPARATOR } from '../../../../shared/classes/class-paths';
import { datedName, repeats } from '../../../../shared/classes/date-folders';
import { nameKey } from '../../../../shared/names';
import { readable } from '../../../readers/names';
import { createPacer } from '../../jobs/pacing';
import { Folder, heaviest, addWeight } from './folder';
import { CLASS } from './layout';
import { folderNameFor } from './names';

/** Classes are looked for this many levels deeper than their own paths go. */
const EXTRA_DEPTH = 2;
/** A year, a quarter, a month and a day. The limit also stops a walk through links that form a loop. */
const MAX_DATE_LEVELS = 4;

/** A year may lie this far from the nearest that has a folder, and still be in keeping with the tree. */
const MAX_YEAR_GAP = 3;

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
  /** Its folders have names such as 2024年会议纪要, which is no pattern for other classes. */
  isWorded?: boolean;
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

  /** Those that had folders before anything was planned. */
  private readonly years = new Set<number>();

  private constructor(into: string) {
    this.top = new Folder(into, [], 0);
  }

  /** `inbox` is not searched for classes. With `looksDeeper`, 报销 may be found as 财务/报销. */
  static async read(into: string, classes: Classes, inbox: string, looksDeeper: boolean): Promise<Target> {
    const target = new Target(into);
    const { atTop, deeper } = await findHomes(target.top, classes, inbox, target.years);
    const found = looksDeeper && !atTop.size && isWhereClassesCameFrom(deeper, classes) ? deeper : atTop;
    const layouts = new Map<string, number>();
    for (const [label, homes] of found) {
      homes.sort((a, b) => a.rank - b.rank);
      const best = found === atTop ? homes.slice(0, 1) : homes.filter(({ rank }) => rank === homes[0]!.rank);
      target.homes.set(label, best);
      target.classFolders.push(...homes.flatMap(({ folders }) => folders));
      const layout = heaviest(homes[0]!.layouts);
      if (layout && !homes[0]!.isWorded) addWeight(layouts, layout);
    }
    target.commonLayout = heaviest(layouts) ?? CLASS;
    return target;
  }

  /** How a class's own folder is laid out or, if it has none or that is empty, how most are. */
  layoutOf(label: string): string {
    const [home] = this.homes.get(label) ?? [];
    return (home && heaviest(home.layouts)) ?? this.commonLayout;
  }

  isFar(year: number): boolean {
    return this.years.size > 0 && [...this.years].every((other) => Math.abs(other - year) > MAX_YEAR_GAP);
  }

  /** The folder names that stand for a class. Undefined if several folders match it equally well. */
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

/** Walks the tree for folders whose path, dates aside, is a class (`atTop`) or ends in one (`deeper`). Adds to `years`. */
async function findHomes(
  top: Folder,
  { names, currentName = (label) => label }: Classes,
  inbox: string,
  years: Set<number>,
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
      // An unreadable folder is skipped. Any file that should go there fails later, with its own message.
      return;
    }
    const dateLevels = templates.length - levels.length;
    let weight = contents.files + Number(dateLevels > 0 && !contents.folders.length);
    for (const child of contents.folders) {
      const below = [...levels, child.name];
      const isBranch = branches.has(keyOf(below));
      if (child.date && !isBranch) {
        if (child.date.parts.year) years.add(child.date.parts.year);
        if (dateLevels < MAX_DATE_LEVELS) await visit(child, levels, [...templates, child.date.template]);
        continue;
      }
      const dated = isBranch ? undefined : datedName(readable(child.name));
      const isRepeated = dated && repeats(dated.words, levels.map(readable));
      if (
        dated &&
        dateLevels < MAX_DATE_LEVELS &&
        (isRepeated || branches.has(keyOf([...levels, dated.words])))
      ) {
        const own = isRepeated ? levels : [...levels, dated.words];
        await visit(child, own, [...templates, dated.template + (isRepeated ? dated.words : CLASS)]);
        Object.assign(homeOf(own) ?? {}, { isWorded: true });
        continue;
      }
      if (!isBranch) weight++;
      if (!home || parents.has(keyOf(levels))) await visit(child, below, [...templates, CLASS]);
    }
    // The last {class} of a layout takes all the levels that remain, so a run of them at the end is one.
    const layout = templates.join('/').replace(/(\{class\}\/)+(?=\{class\}(?!.*\{class\}))/, '');
    // A folder of several years does not show how the next year is to be named.
    if (home) addWeight(home.layouts, layout, folder.date?.span ? Math.min(weight, 0.5) : weight);
  }
  await visit(top, [], []);
  return found;
}
