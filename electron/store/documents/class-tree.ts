// Branches of the class tree. A branch has no row of its own: it is the start that some classes' paths share.
import { classKey, classPath, isWithin, levelsOf } from '../../../shared/classes/class-paths';
import type { Library } from '../database/library';

/** The classes that are the branch or lie under it, the highest first. */
export function classesWithin(library: Library, branch: string[]): { id: number; levels: string[] }[] {
  return library
    .all<{ id: number; name: string }>('SELECT id, name FROM classes')
    .map(({ id, name }) => ({ id, levels: levelsOf(name) }))
    .filter(({ levels }) => isWithin(levels, branch))
    .sort((a, b) => a.levels.length - b.levels.length);
}

/**
 * The path for a name in its shown form that no class has. It is a model's class of that name if there is one.
 * Otherwise a slash parts levels only after a branch that exists: 财务/发票 goes under 财务, and 水/电 is one name.
 */
export function pathForName(library: Library, name: string): string {
  if (levelsOf(name).length > 1 || !name.includes('/')) return name;
  const known = library.all<{ name: string }>(
    'SELECT name FROM classes UNION SELECT label FROM predictions WHERE instr(label, char(31))',
  );
  const paths = known.map((row) => row.name);
  const own = paths.find((path) => classKey(path) === classKey(name));
  if (own) return own;
  const branches = new Map(
    paths
      .map(levelsOf)
      .flatMap((levels) => levels.slice(1).map((_, i) => levels.slice(0, i + 1)))
      .map((levels) => [classKey(classPath(levels)), levels]),
  );
  const parts = name.split('/');
  for (let end = parts.length; end > 0; end--) {
    const branch = branches.get(classKey(classPath(parts.slice(0, end))));
    const rest = parts.slice(end).join('/').trim();
    if (branch) return classPath(rest ? [...branch, rest] : branch);
  }
  return name;
}

/** A name that a class has or once had, by its key, with the class's present path. */
export interface KnownName {
  key: string;
  name: string;
}

export function knownNames(library: Library): KnownName[] {
  return library.all<KnownName>(
    'SELECT key, name FROM classes UNION ALL SELECT f.key, name FROM former_names AS f JOIN classes ON id = class_id',
  );
}

/** The lowest branch that holds every class that is or was in this one. Undefined if they have been parted. */
export function branchNow(known: KnownName[], branch: string): string | undefined {
  const key = classKey(branch);
  const [first = levelsOf(branch), ...others] = known
    .filter((entry) => entry.key === key || entry.key.startsWith(`${key}/`))
    .map(({ name }) => levelsOf(name));
  const common = first.filter((_, i) => others.every((levels) => isWithin(levels, first.slice(0, i + 1))));
  // The model may know classes in it that the library lacks.
  return isWithin(common, levelsOf(branch)) ? branch : classPath(common) || undefined;
}

/** For a path that no class has had: after 财务 has become 财会, a new folder 财务/发票 stands for 财会/发票. */
export function followBranch(known: KnownName[], path: string): string {
  const levels = levelsOf(path);
  for (let depth = levels.length - 1; depth > 0; depth--) {
    const start = `${classKey(classPath(levels.slice(0, depth)))}/`;
    const members = known.filter(({ key }) => key.startsWith(start));
    if (!members.length) continue;
    if (members.some(({ name }) => classKey(name).startsWith(start))) return path;
    // Find what the branch is called now: each of its classes' present path, without the levels that lay under the
    // branch.
    const [home = [], ...others] = members.map(({ key, name }) =>
      levelsOf(name).slice(0, -key.slice(start.length).split('/').length),
    );
    const there = new Set(known.map(({ name }) => name).filter((name) => isWithin(levelsOf(name), home)));
    // Moving classes into another branch that already existed is not a rename of their own branch.
    const isOwn = home.length && 2 * new Set(members.map(({ name }) => name)).size >= there.size;
    const isTogether = others.every((other) => isWithin(other, home));
    return isOwn && isTogether ? classPath([...home, ...levels.slice(depth)]) : path;
  }
  return path;
}
