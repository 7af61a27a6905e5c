import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { hasEnding } from '../../shared/documents';
import { pathError } from '../readers/path-kind';
import { resolveLinks } from '../readers/real-path';

/** A path as typed or pasted may be in quotation marks, or start with ~. */
const untyped = (path: string): string => path.replace(/^"(.+)"$/, '$1').replace(/^~(?=$|[\\/])/, homedir);

/** The one spelling of an existing path. */
export function realPath(path: string): string {
  try {
    return resolveLinks(untyped(path));
  } catch (error) {
    throw pathError(path, error);
  }
}

/** The one spelling of a path that need not exist yet. */
export function newPath(typed: string): string {
  const path = resolve(untyped(typed));
  return existsSync(path) || dirname(path) === path
    ? realPath(path)
    : join(newPath(dirname(path)), basename(path));
}

export function withEnding(path: string, ending: string): string {
  return hasEnding(path, [ending]) ? path : `${path}.${ending}`;
}

export function modifiedAt(path: string): number {
  return statSync(realPath(path)).mtimeMs;
}

export function isInside(path: string, folder: string): boolean {
  const steps = relative(folder, path);
  return steps !== '' && steps.split(sep)[0] !== '..' && !isAbsolute(steps);
}

export function overlap(a: string, b: string): boolean {
  return a === b || isInside(a, b) || isInside(b, a);
}

/** The path from a folder down to something in it, with / between the levels. Undefined if it lies elsewhere. */
export const pathIn = (folder: string, path: string): string | undefined =>
  isInside(path, folder) ? relative(folder, path).replaceAll(sep, '/') : undefined;

/** Every folder on the way to any of these paths, which are as `pathIn` gives them. */
export function foldersAbove(paths: string[]): string[] {
  const folders = new Set<string>();
  for (const path of paths)
    for (let end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1))
      folders.add(path.slice(0, end));
  return [...folders];
}
