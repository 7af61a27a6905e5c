import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { GuileiError } from '../../shared/errors';
import type { Entry, Listing } from './entry';

/** Hidden, system and lock files, which are nobody's documents. */
const PASSED_OVER = /^(\.|~\$|(thumbs\.db|desktop\.ini|__macosx|\$recycle\.bin|system volume information)$)/i;

export function isPassedOver(name: string): boolean {
  return PASSED_OVER.test(name);
}

/** Whether a directory entry is a folder, or a link to one. */
export function isFolder(parent: string, child: Dirent): boolean {
  if (!child.isSymbolicLink()) return child.isDirectory();
  try {
    return statSync(join(parent, child.name)).isDirectory();
  } catch {
    return false;
  }
}

/** Every file at any depth, by name. Its label is the top subfolder that it lies in; loose files have none. */
export function listFolder(root: string): Listing {
  const entries: Entry[] = [];
  const labels: string[] = [];

  // `above` holds the real paths of the folders entered so far, so that a link back to one is not followed.
  const walk = (folder: string, label: string | undefined, above: string[]): void => {
    let children: Dirent[];
    let real: string;
    try {
      real = realpathSync.native(folder);
      if (above.includes(real)) return;
      children = readdirSync(folder, { withFileTypes: true });
    } catch {
      if (folder === root) throw new GuileiError('no-access', { path: root });
      entries.push({ path: folder, label, content: { reason: 'no-access' } });
      return;
    }
    for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (isPassedOver(child.name)) continue;
      const path = join(folder, child.name);
      if (isFolder(folder, child)) {
        if (label === undefined) labels.push(child.name);
        walk(path, label ?? child.name, [...above, real]);
      } else {
        entries.push({ path, label });
      }
    }
  };
  walk(root, undefined, []);
  return { entries, labels };
}
