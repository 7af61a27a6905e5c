import type { UndoBlocker } from '../../../shared/filing';
import { readable } from '../../readers/names';
import { tidyTarget } from '../../service/filing/recovery';
import { lastFiling, skipFiling, undoFiling, type Undone } from '../../service/filing/undo';
import { realPath } from '../../service/paths';
import { journalPaths, readJournals, type Journal } from '../../store/files/journal';
import { withTargetLock } from '../../store/files/journal-lock';
import type { Engine } from '../engine';
import type { CommonOptions } from '../options';
import { counted, print, printJson, warn } from '../print';

export interface UndoOptions extends CommonOptions {
  skip?: boolean;
}

const KEPT: Record<UndoBlocker, string> = {
  edited: 'it has been edited since it was filed',
  gone: 'it is no longer there',
  occupied: 'another file now has its old path',
  'only-copy': 'its original has changed or gone',
  'filed-again': 'a later filing has moved it or its original',
  offline: 'its old folder cannot be reached; connect it, and undo again',
  failed: 'it could not be opened or moved; close it or check its folders’ permissions, and undo again',
};

export function warnOfDamage(journals: Journal[]): void {
  for (const { path, damaged } of journals.filter(({ damaged }) => damaged.length))
    warn(
      `Passed over ${counted(damaged.length, 'damaged line')} of “${path}”, starting at line ${damaged[0]}.`,
    );
}

export async function undo({ progress }: Engine, folder: string, { json, skip }: UndoOptions): Promise<void> {
  const into = realPath(folder);

  async function undoLast(): Promise<Undone | undefined> {
    const journal = lastFiling(readJournals(into));
    if (journal) warnOfDamage([journal]);
    if (journal && !skip) return undoFiling(journal.path, progress);
    if (journal) skipFiling(journal);
    await tidyTarget(into);
    return journal && { restored: 0, kept: [], isUsedUp: true };
  }

  const undone = journalPaths(into).length
    ? await withTargetLock(into, progress.signal, undoLast)
    : undefined;
  const { restored = 0, kept = [] } = undone ?? {};
  if (!undone) warn(`There is no filing into “${folder}” to take back.`);
  for (const { path, reason } of kept) warn(`${readable(path)} was left: ${KEPT[reason]}.`);
  if (undone && !undone.isUsedUp)
    warn('This is still the filing to undo. To leave it as it is and reach the one before, add --skip.');
  if (json) printJson({ restored, skipped: kept.length, left: kept });
  else if (undone && skip) print('Left the last filing as it is. The next undo takes back the one before.');
  else if (undone)
    print(`Took back ${counted(restored, 'file')}${kept.length ? `, and left ${kept.length}` : ''}.`);
}
