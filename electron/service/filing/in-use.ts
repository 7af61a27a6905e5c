// A download that has stalled, or a document that is open, may lie unchanged for hours. What lies beside it shows that.
import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isUnfinished, listChildren } from '../../readers/folder';
import { onDisk } from '../../readers/names';
import { partsOf } from '../../readers/tree';
import { isFolderAt } from '../../readers/units';

/** The files that Office (~$), LibreOffice (.~lock.…#), WPS (.~) and Vim (.….swp) keep beside an open document. */
const LOCK = /^(?:~\$|\.~lock\.|\.~)(.+?)#?$|^\.(.+)\.sw[op]$/;
/** Word's ~$ takes the place of up to so many characters of a name. */
const REPLACED = 2;

function marks(mark: string, name: string): boolean {
  // a.iso has a.iso.aria2 beside it, or in Firefox a.x7Qp.iso.part.
  if (isUnfinished(mark))
    return mark.startsWith(`${name}.`) || mark.replace(/\.[^.]+(\..+)\.part$/, '$1') === name;
  const [, office, locked = office!] = LOCK.exec(mark)!;
  return name.endsWith(locked) && name.length - locked.length <= REPLACED;
}

const isMark = (name: string): boolean => isUnfinished(name) || LOCK.test(name);

/** Returns the test for a file or unit. It lists each folder once, and in doubt says yes. */
export function inUseTest(): (path: string) => boolean {
  const byFolder = new Map<string, string[]>();
  return (path) => {
    try {
      const folder = dirname(path);
      if (!byFolder.has(folder))
        byFolder.set(
          folder,
          listChildren(folder)
            .map(({ name }) => name)
            .filter(isMark),
        );
      if (byFolder.get(folder)!.some((mark) => marks(mark, basename(path)))) return true;
      // A finished project may well hold a .tmp file.
      return (
        isFolderAt(path) && partsOf(path).some(({ name }) => !name.endsWith('.tmp') && isMark(basename(name)))
      );
    } catch {
      return true;
    }
  };
}

/**
 * The narrower test for a filing that a person asks for, which a lock left by a crash must not hold up. Firefox keeps an
 * empty file under the final name, and aria2 fills that file itself. Other downloaders use the name only at the end.
 */
export function downloadingTest(): (path: string, size: number) => boolean {
  const isInUse = inUseTest();
  return (path, size) => (!size && isInUse(path)) || existsSync(onDisk(`${path}.aria2`));
}
