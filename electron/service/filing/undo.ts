import fs from 'node:fs/promises';
import { basename, dirname, join, relative, sep } from 'node:path';
import type { UndoBlocker } from '../../../shared/filing';
import { onDisk } from '../../readers/names';
import {
  JournalWriter,
  readingJournals,
  targetOf,
  type Journal,
  type TakenStep,
} from '../../store/files/journal';
import type { Line } from '../../store/files/journal-format';
import { inSteps } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import { isInside } from '../paths';
import { allFinished, inGroups } from './apply';
import { copyFile, dropCompanion, exists, isCompanionAt, isSamePlace, moveFile, remove } from './disk';
import { holds, isUntouched, Locator } from './locate';
import { removeParts, tagOf, tidyTarget } from './recovery';
import { ledgerOf } from './ledger';
import { isUnplugged } from './volumes';

export interface Undone {
  restored: number;
  kept: { path: string; reason: UndoBlocker }[];
  /** False if it is still the filing to undo. */
  isUsedUp: boolean;
}

/** Trying again can mend these. */
const PASSING: UndoBlocker[] = ['offline', 'failed', 'filed-again'];

type Action = 'nothing' | 'delete' | 'move-back' | 'copy-back';

const isOpen = ({ state }: TakenStep): boolean => state !== 'failed' && state !== 'undone';

export function lastFiling(journals: Journal[]): Journal | undefined {
  return journals.findLast(
    ({ ended, steps, restored }) =>
      !ended.has('undo') && (restored > 0 || steps.some(({ state }) => state !== 'failed')),
  );
}

/** Leaves a filing as it is, so that the one before it is the next to undo. */
export function skipFiling({ path }: Journal): void {
  const writer = JournalWriter.resume(path);
  try {
    writer.write([{ end: 'undo' }]);
  } finally {
    writer.close();
  }
}

async function look(path: string, step: TakenStep): Promise<'absent' | 'intact' | 'other'> {
  return (await holds(path, step)) ? 'intact' : (await exists(path)) ? 'other' : 'absent';
}

/** What to do about a step whose file should be at `path`. The disk decides, since a journal may end in mid-step. */
async function choose(
  { root, volume }: Journal,
  step: TakenStep,
  path: string,
): Promise<Action | UndoBlocker> {
  const [from, to] = [await look(step.from, step), await look(path, step)];
  if (step.kind === 'remove-original' && from === 'intact') return 'nothing';
  if (to !== 'intact') {
    const wasCutShort = step.state === 'begun' && from !== 'absent' && (to === 'absent' || step.move);
    const isBack = to === 'absent' && from === 'intact' && (step.move || step.state === 'undoing');
    return wasCutShort || isBack || step.state === 'stray' ? 'nothing' : to === 'absent' ? 'gone' : 'edited';
  }
  if (from === 'intact' && (await isSamePlace(step.from, path))) return 'only-copy';
  if (from === 'intact') return (await isCompanionAt(path, step.from)) ? 'delete' : 'edited';
  if (step.kind !== 'refile' && isUnplugged(root, volume)) return 'offline';
  if (!step.move) return 'only-copy';
  if (from === 'other') return 'occupied';
  return step.kind === 'remove-original' ? 'copy-back' : 'move-back';
}

/**
 * Takes back a filing, finished or not. It deletes a filed file only while the same bytes are at the old path. Call it
 * while holding the target's lock.
 */
export async function undoFiling(journalPath: string, progress: Progress): Promise<Undone> {
  const into = targetOf(journalPath);
  const journals = await inSteps(readingJournals(into));
  const journal = journals.find(({ path }) => path === journalPath)!;
  const { byPath, continued, replaced } = ledgerOf(journals);
  const own = new Set(journal.steps);
  const originals = new Set(journal.steps.map(({ from }) => from));
  const locator = new Locator(into, (path) => path === journal.root || originals.has(path));
  /** The paths that files were followed to, and for each folder of the journal the one that it has become. */
  const [followed, renamed] = [new Set<string>(), new Map<string, string>()];
  const undone: Undone = { restored: 0, kept: [], isUsedUp: false };

  const writer = JournalWriter.resume(journal.path);
  function note(line: Line): void {
    try {
      writer.write([line]);
    } catch {
      // Undoing frees space, so a disk too full for the journal must not stop it. The disk shows how far it came.
    }
  }

  /** A file is followed into a renamed folder. One that a person moved by itself is theirs, and is left. */
  async function pathOf(step: TakenStep): Promise<string> {
    if (isUntouched(step) || (await holds(step.to, step))) return step.to;
    const path = await locator.inRenamedFolder(step, byPath, followed);
    if (!path) return step.to;
    // Steps are taken side by side, so another may have taken the file meanwhile.
    if (followed.has(path)) return pathOf(step);
    followed.add(path);
    // The folders that kept their names inside the renamed one, such as years, are still the filing's own.
    let [was, now] = [dirname(step.to), dirname(path)];
    for (; isInside(was, into) && basename(was) === basename(now); [was, now] = [dirname(was), dirname(now)])
      renamed.set(was, now);
    return path;
  }

  function keep({ step, to }: TakenStep, path: string, reason: UndoBlocker): void {
    undone.kept.push({ path, reason });
    note({ kept: step, reason, now: path === to ? undefined : relative(into, path).split(sep) });
  }

  async function takeBack(step: TakenStep): Promise<void> {
    try {
      await removeParts(step);
      const later = continued.get(step);
      if (later && !own.has(later)) return keep(step, later.to, 'filed-again');
      const path = await pathOf(step);
      const isOthers = (byPath.get(path)?.hash ?? step.hash) !== step.hash;
      const action = replaced.has(step) ? 'nothing' : isOthers ? 'gone' : await choose(journal, step, path);
      if (action === 'delete' || action === 'move-back' || action === 'copy-back') {
        note({ undoing: step.step });
        const tag = tagOf(step.at, step.step);
        if (action === 'delete') {
          await remove(path, tag);
          await dropCompanion(path, step.from, tag);
        } else {
          await fs.mkdir(onDisk(dirname(step.from)), { recursive: true });
          await (action === 'move-back' ? moveFile : copyFile)(path, step.from, step.hash, tag);
        }
        undone.restored++;
      } else if (action !== 'nothing') return keep(step, path, action);
      note({ undone: step.step });
    } catch {
      keep(step, step.to, 'failed');
    }
  }

  try {
    const steps = journal.steps.filter(isOpen);
    let count = 0;
    // In the reverse order of filing: a copied link's original may lead to a file that was moved.
    for (const group of inGroups(steps, ({ kind, move }) => (kind === 'refile' ? 0 : move ? 1 : 2))) {
      progress.signal.throwIfAborted();
      progress.report('filing', (count += group.length) / steps.length);
      await allFinished(group.map(takeBack));
    }
    // Only an empty folder can be removed this way. Inner folders go first.
    for (const folder of journal.madeFolders.map((levels) => join(into, ...levels)).toReversed())
      for (const path of new Set([folder, renamed.get(folder) ?? folder]))
        await fs.rmdir(onDisk(path)).catch(() => {});
    // If an undo could do nothing, a second try must retry this filing, and not take back an older one.
    const didNothing = undone.kept.length > 0 && !journal.restored && !undone.restored;
    undone.isUsedUp = !didNothing && !undone.kept.some(({ reason }) => PASSING.includes(reason));
    undone.kept.sort((a, b) => (a.path < b.path ? -1 : 1));
    return undone;
  } finally {
    // Before the last line, so that an undo that is killed while it erases is still the one to run.
    await tidyTarget(into).catch(() => {});
    if (undone.isUsedUp) note({ end: 'undo' });
    writer.close();
  }
}
