// A class is a path of names, such as 财务/报销. It is kept as one string whose levels are joined by the unit separator,
// which nobody types, so that a slash inside a name (合同/协议) stays part of that name.
import { nameKey } from './documents';

export const LEVEL_SEPARATOR = '\u001f';

/** The class with these levels, the topmost first. */
export const classPath = (levels: string[]): string =>
  levels.map((level) => level.replaceAll(LEVEL_SEPARATOR, ' ')).join(LEVEL_SEPARATOR);

export const levelsOf = (path: string): string[] => path.split(LEVEL_SEPARATOR);

/** The class as people read it. This cannot be turned back, since a name may hold a slash. */
export const shownClass = (path: string): string => path.replaceAll(LEVEL_SEPARATOR, '/');

/** Two spellings of one class have the same key: `nameKey`, level by level. */
export const classKey = (path: string): string => levelsOf(path).map(nameKey).join(LEVEL_SEPARATOR);
