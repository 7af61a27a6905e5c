// Clears up after filings and undos, finished or cut short. Call these while holding the target's lock.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Surplus } from '../../../shared/filing';
import { inodeOf } from '../../readers/file-id';
import { onDisk } from '../../readers/names';
import { stampOf } from '../../readers/stamp';
import {
  JournalWriter,
  readingJournals,
  type Journal,
  type TakenStep,
  type Unfiled,
} from '../../store/files/journal';
import { erasing } from '../../store/files/journal-erasing';
import { codeOf } from '../../store/files/write-file';
import { inSteps } from '../jobs/pacing';
import { dropCompanion, exists, partPath, remove, removeOriginal } from './disk';
import { holds } from './locate';
import { isFiled } from './ledger';
import { isUnplugged } from './volumes';
import { Whereabouts } from './whereabouts';

/** Tells one step's unfinished copy from any other's. */
export const tagOf = (at: number, step: number): string => `${at}-${step}`;

/** Removes the hidden copies, and a page's spare folder, that a step left behind if it was cut short, or its undoing was. */
export async function removeParts({ from, to, at, step, state }: TakenStep): Promise<void> {
  if (state === 'done' || state === 'undone') return;
  const tag = tagOf(at, step);
  for (const [path, other] of [
    [from, to],
    [to, from],
  ] as const) {
    if (await exists(partPath(path, tag))) await remove(partPath(path, tag), tag);
    await dropCompanion(path, other, tag);
  }
}

const isCutShort = ({ state }: TakenStep): boolean => ['begun', 'stray', 'undoing'].includes(state);

/** The files that a filing was cut short in setting aside. They lie in both places, until `finishSteps` has run. */
export async function halfSetAside(journals: Journal[]): Promise<Map<string, Surplus>> {
  const files = new Map<string, Surplus>();
  for (const step of journals.flatMap(({ steps, ended }) => (ended.has('undo') ? [] : steps))) {
    const isIn = (path: string): Promise<boolean> => holds(path, step).catch(() => false);
    if (step.aside && isCutShort(step) && (await isIn(step.to)) && (await isIn(step.from)))
      files.set(step.from, step.aside);
  }
  return files;
}

/**
 * Completes each step that was cut short after its file had arrived, whatever is being filed now: a move then has a
 * name left in the old place. Returns the names that it removed. `ownPath` is a journal to leave alone.
 */
export async function finishSteps(
  into: string,
  ownPath: string | undefined,
  onFailed: (file: Unfiled) => void,
): Promise<Set<string>> {
  const journals = await inSteps(readingJournals(into));
  const { ledger, locator } = new Whereabouts(into, journals);
  const removed = new Set<string>();
  for (const { path: journalPath, steps, root, volume, ended } of journals) {
    // A person who has passed over a filing wants it left as it is.
    if (journalPath === ownPath || ended.has('undo')) continue;
    for (const step of steps.filter(isCutShort)) {
      if (step.kind === 'remove-original' || ledger.replaced.has(step) || isUnplugged(root, volume)) continue;
      let writer: JournalWriter | undefined;
      try {
        const path = (await holds(step.to, step))
          ? step.to
          : await locator.inRenamedFolder(step, ledger.byPath);
        if (!path) continue;
        writer = JournalWriter.resume(journalPath);
        if (step.move && (await holds(step.from, step))) {
          await removeOriginal(step.from, path, step.hash, tagOf(step.at, step.step));
          removed.add(step.from);
        }
        writer.write([{ done: step.step, stamp: stampOf(path), folderId: inodeOf(dirname(path)) }]);
      } catch (error) {
        onFailed({ path: step.from, reason: 'failed', detail: codeOf(error) });
      } finally {
        writer?.close();
      }
    }
  }
  return removed;
}

/** Whether a folder on the way to a step's file is a link to a drive that is unplugged. */
async function isOutOfReach({ to }: TakenStep): Promise<boolean> {
  let folder = dirname(to);
  while (!(await exists(folder))) folder = dirname(folder);
  return !existsSync(onDisk(folder));
}

/** Whether the target has no file that the step's record is needed for. */
async function isSpent(step: TakenStep, { ledger, locator, byHash }: Whereabouts): Promise<boolean> {
  if (step.state === 'failed' || step.state === 'undone') return true;
  // The same file was filed there again. The record of that is enough, and may be about to go.
  if (ledger.replaced.has(step)) return step.state !== 'done' || !byHash.has(step.hash);
  if (step.state === 'done' || isFiled(step)) return false;
  if (step.kind === 'remove-original') return true;
  return !(await exists(step.to)) && !(await isOutOfReach(step)) && !(await locator.elsewhere(step)).length;
}

async function tidyJournal(
  { path, into, steps, madeFolders }: Journal,
  whereabouts: Whereabouts,
): Promise<void> {
  const [kept, usedFolders] = [new Set<number>(), new Set<string>()];
  for (const step of steps) {
    // A record goes only after its hidden copies, which nothing else would find.
    const isErased = await removeParts(step)
      .then(() => isSpent(step, whereabouts))
      .catch(() => false);
    if (isErased) continue;
    kept.add(step.step);
    step.folder.forEach((_, i) => usedFolders.add(join(...step.folder.slice(0, i + 1))));
  }
  for (const folder of madeFolders)
    if (existsSync(onDisk(join(into, ...folder)))) usedFolders.add(join(...folder));
  await inSteps(erasing(path, kept, usedFolders));
}

/**
 * Removes unfinished copies, and erases from the journals all about files that were not filed or have been taken back,
 * since a target is often shared with people who may not see the inbox. What cannot be done now is done next time.
 * Returns the steps that the journals had.
 */
export async function tidyTarget(into: string): Promise<TakenStep[]> {
  const journals = await inSteps(readingJournals(into));
  const whereabouts = new Whereabouts(into, journals);
  for (const journal of journals) await tidyJournal(journal, whereabouts).catch(() => {});
  return journals.flatMap(({ steps }) => steps);
}
