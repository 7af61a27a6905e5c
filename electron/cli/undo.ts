import type { UndoBlocker } from '../../shared/filing';
import { readable } from '../readers/names';
import { lastFiling, undoFiling } from '../service/filing/undo';
import { realPath } from '../service/paths';
import type { Engine } from './engine';
import type { CommonOptions } from './options';
import { counted, print, printJson, warn } from './print';

const KEPT: Record<UndoBlocker, string> = {
  edited: 'it has been edited since it was filed',
  gone: 'it is no longer there',
  occupied: 'another file now has its old path',
  'only-copy': 'its original has changed or gone',
  offline: 'its old folder cannot be reached; connect it, and undo again',
  failed: 'it could not be opened or moved; close it, and undo again',
};

export async function undo({ progress }: Engine, folder: string, { json }: CommonOptions): Promise<void> {
  const journal = lastFiling(realPath(folder));
  const { restored, kept } = journal ? await undoFiling(journal, progress) : { restored: 0, kept: [] };
  if (!journal) warn(`There is no filing into “${folder}” to take back.`);
  for (const { path, reason } of kept) warn(`${readable(path)} was left: ${KEPT[reason]}.`);
  if (json) printJson({ restored, skipped: kept.length, left: kept });
  else if (journal)
    print(`Took back ${counted(restored, 'file')}${kept.length ? `, and left ${kept.length}` : ''}.`);
}
