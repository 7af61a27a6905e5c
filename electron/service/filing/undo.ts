import fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { UndoBlocker } from '../../../shared/filing';
import { readJournals, type Journal, type TakenStep } from '../../store/files/journal';
import { onDisk } from '../../readers/names';
import { JournalWriter } from '../../store/files/journal-writer';
import { chunksOf } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import { allFinished, GROUP, tagOf } from './apply';
import { exists, hashOf, moveFile, partPath } from './disk';

export interface Undone {
  restored: number;
  kept: { path: string; reason: UndoBlocker }[];
}

/** Trying again can mend these, so the filing stays the one to undo. */
const PASSING: (UndoBlocker | undefined)[] = ['offline', 'failed'];

export function lastFiling(into: string): Journal | undefined {
  return readJournals(into).findLast(
    ({ ended, steps }) => !ended.has('undo') && steps.some(({ state }) => state !== 'failed'),
  );
}

async function look(path: string, hash: string): Promise<'absent' | 'intact' | 'other'> {
  if (!(await exists(path))) return 'absent';
  const stats = await fs.stat(onDisk(path)).catch(() => undefined);
  return stats?.isFile() && (await hashOf(path)) === hash ? 'intact' : 'other';
}

/** What to do about a step goes by the disk, since the journal may end before the step did. */
async function judge(
  root: string,
  step: TakenStep,
): Promise<UndoBlocker | 'nothing' | 'delete' | 'move-back'> {
  const [from, to] = [await look(step.from, step.hash), await look(step.to, step.hash)];
  if (to !== 'intact') {
    const neverArrived = step.state === 'begun' && from !== 'absent' && (to === 'absent' || step.move);
    const isBack = to === 'absent' && from === 'intact' && (step.move || step.state === 'undoing');
    return neverArrived || isBack ? 'nothing' : to === 'absent' ? 'gone' : 'edited';
  }
  if (from === 'intact') {
    const [original, filed] = await Promise.all(
      [step.from, step.to].map((path) => fs.realpath(onDisk(path), 'hex')),
    );
    return original === filed ? 'only-copy' : 'delete';
  }
  if (!(await exists(root))) return 'offline';
  if (!step.move) return 'only-copy';
  return from === 'absent' ? 'move-back' : 'occupied';
}

/** Takes back a filing, finished or not. It deletes a filed file only while the same bytes are at the old path. */
export async function undoFiling(journal: Journal, progress: Progress): Promise<Undone> {
  const undone: Undone = { restored: 0, kept: [] };
  // Undoing frees space, so a disk too full for the journal must not stop it; the disk says how far it came.
  const writer = JournalWriter.resume(journal.path);
  const note: JournalWriter['write'] = (...lines) => {
    try {
      writer.write(...lines);
    } catch {
      // As above.
    }
  };

  async function takeBack(step: TakenStep): Promise<void> {
    const tag = tagOf(journal.at, step.step);
    try {
      if (step.state !== 'done')
        for (const path of [step.from, step.to]) await fs.rm(onDisk(partPath(path, tag)), { force: true });
      const verdict = await judge(journal.root, step);
      if (verdict === 'delete' || verdict === 'move-back') {
        note({ undoing: step.step });
        if (verdict === 'delete') await fs.unlink(onDisk(step.to));
        else {
          await fs.mkdir(onDisk(dirname(step.from)), { recursive: true });
          await moveFile(step.to, step.from, step.hash, tag);
        }
        undone.restored++;
      } else if (verdict !== 'nothing') return keep(step, verdict);
      note({ undone: step.step });
    } catch {
      keep(step, 'failed');
    }
  }

  function keep({ step, to }: TakenStep, reason: UndoBlocker): void {
    undone.kept.push({ path: to, reason });
    note({ kept: step, reason });
  }

  try {
    const steps = journal.steps.filter(({ state }) => state !== 'failed' && state !== 'undone');
    let count = 0;
    // Moves first: a copied link's original may point at a file that was moved.
    const groups = [true, false].flatMap((move) => [
      ...chunksOf(
        steps.filter((step) => step.move === move),
        GROUP,
      ),
    ]);
    for (const group of groups) {
      progress.signal.throwIfAborted();
      progress.report('filing', (count += group.length) / steps.length);
      await allFinished(group.map(takeBack));
    }
    // Only an empty folder can be removed this way.
    for (const folder of journal.madeFolders)
      await fs.rmdir(onDisk(join(journal.into, folder))).catch(() => {});
    if (!undone.kept.some(({ reason }) => PASSING.includes(reason))) note({ end: 'undo' });
    undone.kept.sort((a, b) => (a.path < b.path ? -1 : 1));
    return undone;
  } finally {
    writer.close();
  }
}
