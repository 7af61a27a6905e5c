// A class is a path of names, such as 财务/报销. It is kept as one string whose levels are joined by the unit separator,
// which nobody types, so that a slash inside a name (合同/协议) stays part of that name. People and scripts get only the
// shown form, with slashes, and `classKey` finds the class again from that.
import { nameKey } from '../names';

export const LEVEL_SEPARATOR = '\u001f';

/** The class with these levels, the topmost first. */
export const classPath = (levels: string[]): string =>
  levels.map((level) => level.replaceAll(LEVEL_SEPARATOR, ' ')).join(LEVEL_SEPARATOR);

export const levelsOf = (path: string): string[] => path.split(LEVEL_SEPARATOR);

/** The levels of a class as a person writes it. A slash beside a single letter (I/O, A/B tests) parts no levels. */
export function levelsWritten(name: string): string[] {
  if (/\b[a-z]\/|\/[a-z]\b/i.test(name)) return [name];
  const levels = name
    .split(/\s*(?:[/\\]|\s>\s|(?<=\p{Script=Han})[>＞](?=\p{Script=Han}))\s*/u)
    .filter(Boolean);
  return levels.length ? levels : [name];
}

/** The class as people read it. This does not say which slashes part levels, since a name may hold one. */
export const shownClass = (path: string): string => path.replaceAll(LEVEL_SEPARATOR, '/');

/** Two spellings of one class have the same key, and so have a path and its shown form. */
export const classKey = (path: string): string => levelsOf(path).map(nameKey).join('/');

/** Whether a class, given by its levels, is the branch or lies under it. */
export const isWithin = (levels: string[], branch: string[]): boolean =>
  branch.length <= levels.length && branch.every((level, i) => nameKey(level) === nameKey(levels[i]!));

/** These fields hold a person's own paths and texts, which must stay as they are. */
const VERBATIM = new Set(['path', 'from', 'to', 'into', 'text', 'excerpt', 'base64']);

/** A copy of plain data with every class in it in its shown form. */
export function withShownClasses<T>(value: T): T {
  if (typeof value === 'string') return shownClass(value) as T;
  if (Array.isArray(value)) return value.map(withShownClasses) as T;
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) if (!VERBATIM.has(key)) copy[key] = withShownClasses(copy[key]);
  return copy as T;
}
