import { dirname } from 'node:path';
import { isInside } from '../../paths';
import { resolved } from '../disk';
import type { Target } from './target';

/** Returns the test for files that are sorted into the target already, by whatever links they are reached. */
export async function inTargetTest(
  root: string,
  into: string,
  target: Target,
): Promise<(real: string) => boolean> {
  const classFolders = new Set<string>();
  for (const { path } of target.classFolders) classFolders.add(await resolved(path).catch(() => path));
  const isSorted = (folder: string): boolean => {
    for (let path = folder; path !== dirname(path); path = dirname(path)) {
      if (classFolders.has(path)) return true;
      // A class may have an inbox of its own.
      if (path === root && isInside(root, into)) break;
    }
    // An inbox may be the target or lie in it. The target's other subfolders are sorted.
    const isInInbox = (folder === root || isInside(folder, root)) && !isInside(into, root);
    return isInside(folder, into) && !isInInbox;
  };
  const known = new Map<string, boolean>();
  return (real) => {
    const folder = dirname(real);
    if (!known.has(folder)) known.set(folder, isSorted(folder));
    return known.get(folder)!;
  };
}
