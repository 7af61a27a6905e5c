// Which class the folders above a file give it, and which classes to propose for a tree.
import { classKey, classPath, isWithin, levelsOf } from '../../shared/classes/class-paths';
import { levelsOfFolders } from '../../shared/classes/date-folders';
import type { FolderPreview, SourceChoice } from '../../shared/sources';
import type { Listing } from './entry';

export type ClassChoice = Pick<SourceChoice, 'classLevel' | 'stopAt' | 'parents'>;

/** A folder that was listed: the names on its path from the root, and the number of files directly in it. */
export interface Walked {
  names: string[];
  /** What each of those adds to a class's path. A date adds nothing. */
  levels: (string | undefined)[];
  files: number;
}

const undated = (levels: Walked['levels']): string[] => levels.flatMap((level) => level ?? []);

/** Returns the function from the names on a folder's path to the class of its files. */
export function createLabeller({
  classLevel = 1,
  stopAt = [],
  parents = [],
}: ClassChoice): (names: string[], levels?: Walked['levels']) => string | undefined {
  const parentKeys = new Set(parents.map((names) => classKey(classPath(names))));
  const isParent = (names: string[]): boolean =>
    parents.length > 0 && parentKeys.has(classKey(classPath(names)));
  /** Under a parent, the class lies a level further down. */
  const reach = (names: string[], depth: number): number =>
    depth < names.length && isParent(names.slice(0, depth)) ? reach(names, depth + 1) : depth;
  if (typeof classLevel === 'number')
    return (names, all) => {
      if (names.length < classLevel) return undefined;
      if (!isParent(names.slice(0, classLevel))) return classPath([names[classLevel - 1]!]);
      const levels = undated((all ?? levelsOfFolders(names)).slice(classLevel - 1, reach(names, classLevel)));
      return levels.length ? classPath(levels) : undefined;
    };
  const [first, last] = classLevel === 'all' ? [1, Infinity] : classLevel;
  const stops = new Set(stopAt.map((levels) => classKey(classPath(levels))));
  return (names, all = levelsOfFolders(names)) => {
    const levels = undated(all.slice(first - 1, reach(names, last)));
    const stop = levels.findIndex((_, i) => stops.has(classKey(classPath(levels.slice(0, i + 1)))));
    return levels.length ? classPath(stop < 0 ? levels : levels.slice(0, stop + 1)) : undefined;
  };
}

const parentOf = (path: string): string => classPath(levelsOf(path).slice(0, -1));

/** The classes that the folders name. A folder that only holds other classes is none itself. */
export function classesOf(folders: Walked[], choice: ClassChoice): Pick<Listing, 'labels' | 'merged'> {
  const labelOf = createLabeller(choice);
  const { classLevel = 1 } = choice;
  const skipped = classLevel === 'all' ? 0 : [classLevel].flat()[0]! - 1;
  const files = new Map<string, number>();
  /** For each class's key, the places that it was found in. Years above a class do not make it another. */
  const places = new Map<string, Set<string>>();
  for (const folder of folders) {
    const label = labelOf(folder.names, folder.levels);
    if (label === undefined) continue;
    files.set(label, (files.get(label) ?? 0) + folder.files);
    if (!skipped || !folder.files) continue;
    const place = classPath([...undated(folder.levels.slice(0, skipped)), ...levelsOf(label)]);
    places.set(classKey(label), (places.get(classKey(label)) ?? new Set<string>()).add(place));
  }
  const parents = new Set([...files.keys()].map(parentOf));
  const merged = [...places.values()].filter(({ size }) => size > 1).map((some) => [...some]);
  return {
    labels: [...files.keys()].filter((label) => files.get(label) || !parents.has(label)),
    ...(merged.length && { merged }),
  };
}

const PREVIEW_LEVELS = 4;
const PREVIEW_NAMES = 8;
/** A branch is proposed as one class if less than this share of its documents lie in subfolders of two or more. */
const LEAST_DIVIDED = 0.2;

type Branch = FolderPreview['branches'][number];

/** The tree without its date folders, each branch before those under it. Folders with no files are left out. */
function branchesOf(folders: Walked[], knownClasses: string[]): Branch[] {
  const branches = new Map<string, Branch>();
  for (const { names, levels: all, files } of folders.filter(({ files }) => files)) {
    const levels = undated(all);
    levels.forEach((_, i) => {
      const own = levels.slice(0, i + 1);
      const key = classKey(classPath(own));
      const branch = branches.get(key) ?? { levels: own, documents: 0, dates: [], stops: false };
      branches.set(key, branch);
      branch.documents += files;
      const date = i === levels.length - 1 && names.find((name, at) => name !== all[at]);
      if (date && !branch.dates.includes(date)) branch.dates.push(date);
    });
  }
  const divided = new Map<string, number>();
  for (const { levels, documents } of branches.values()) {
    const parent = classKey(classPath(levels.slice(0, -1)));
    divided.set(parent, (divided.get(parent) ?? 0) + (documents > 1 ? documents : 0));
  }
  const known = new Set(knownClasses.map(classKey));
  for (const [key, branch] of branches) {
    if (!divided.has(key)) continue;
    // A branch is read as the library already has it, whole or divided.
    const isKnownParent = knownClasses
      .map(levelsOf)
      .some((levels) => levels.length > branch.levels.length && isWithin(levels, branch.levels));
    branch.stops = !isKnownParent && (known.has(key) || divided.get(key)! < LEAST_DIVIDED * branch.documents);
  }
  return [...branches.values()];
}

export function previewClasses(
  folders: Walked[],
  knownClasses: string[] = [],
): Omit<FolderPreview, 'folders'> {
  const filled = folders.filter(({ files }) => files);
  const levels = Array.from({ length: PREVIEW_LEVELS }, (_, level) => {
    const { labels, merged = [] } = classesOf(filled, { classLevel: level + 1 });
    return {
      classes: labels.length,
      names: labels.slice(0, PREVIEW_NAMES),
      documents: filled.reduce((sum, { names, files }) => sum + (names.length > level ? files : 0), 0),
      merged: merged.slice(0, PREVIEW_NAMES),
    };
  });
  return {
    kind: 'folder',
    documents: filled.reduce((sum, { files }) => sum + files, 0),
    levels: levels.filter(({ classes }) => classes),
    branches: branchesOf(folders, knownClasses),
  };
}
