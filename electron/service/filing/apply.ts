import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import { onDisk } from '../../readers/names';
import { stampOf } from '../../readers/stamp';
import { JournalWriter, readingJournals, type TakenStep } from '../../store/files/journal';
import { JOURNAL_FORMAT, type Step } from '../../store/files/journal-format';
import { codeOf } from '../../store/files/write-file';
import { chunksOf, inSteps } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import {
  copyFile,
  exists,
  failure,
  flush,
  hashOf,
  moveFile,
  partPath,
  remove,
  removeOriginal,
  StrayError,
} from './disk';
import { folderIdOf } from './locate';
import type { Plan, Planned } from './planning/plan';
import { volumeOf } from './volumes';

/** Steps are announced and taken in groups, since waiting for the disk is most of the work. */
const GROUP = 32;
/** After these, the next file would fail too. */
const FATAL = ['ENOSPC', 'EDQUOT', 'EROFS', 'EIO', 'ENODEV', 'ENXIO'];

/** Tells one step's unfinished copy from any other's. */
export const tagOf = (at: number, step: number): string => `${at}-${step}`;

/** Groups of steps that may be taken side by side. Each phase is finished before the next begins. */
export function inGroups<T>(steps: T[], phaseOf: (step: T) => number): T[][] {
  const phases = [...new Set(steps.map(phaseOf))].sort((a, b) => a - b);
  return phases.flatMap((phase) => [
    ...chunksOf(
      steps.filter((step) => phaseOf(step) === phase),
      GROUP,
    ),
  ]);
}

/** Like `Promise.all`, but nothing is still under way when it fails. */
export async function allFinished(work: Promise<void>[]): Promise<void> {
  const failed = (await Promise.allSettled(work)).find((result) => result.status === 'rejected');
  if (failed) throw failed.reason;
}

const mayHaveParts = ({ state }: TakenStep): boolean => state !== 'done' && state !== 'undone';

/** Removes the hidden copies that a step left behind if it was cut short, or its undoing was. */
export async function removeParts(taken: TakenStep): Promise<void> {
  const { from, to, at, step } = taken;
  if (!mayHaveParts(taken)) return;
  for (const path of [from, to]) {
    const part = partPath(path, tagOf(at, step));
    if (await exists(part)) await remove(part);
  }
}

/** Clears up after the target's earlier filings. Call it while holding the target's lock. */
export async function removeAllParts(into: string): Promise<void> {
  for (const { steps } of await inSteps(readingJournals(into)))
    for (const step of steps.filter(mayHaveParts)) await removeParts(step).catch(() => {});
}

async function describe(planned: Planned, step: number, move: boolean): Promise<Step> {
  const { from, folder, name, kind, label, confidence, byPerson, documentId, date } = planned;
  const hash = await hashOf(from);
  const stamp = stampOf(from);
  if (!stamp || stamp !== planned.stamp || hash !== (planned.hash ?? hash)) throw failure('CHANGED');
  const { particulars, sketch } = await planned.facts();
  const [size, isMoved] = [parseInt(stamp), kind !== undefined || (move && !planned.isLinked)];
  return {
    step,
    from,
    folder,
    name,
    kind,
    size,
    hash,
    move: isMoved,
    label,
    confidence,
    byPerson,
    documentId,
    date,
    particulars,
    sketch,
  };
}

/** The folders that the steps need and the target lacks, each after the one that holds it. */
function newFolders(steps: Planned[]): string[][] {
  const folders = new Map<string, string[]>();
  for (const { folder, present } of steps)
    for (let depth = present + 1; depth <= folder.length; depth++)
      folders.set(join(...folder.slice(0, depth)), folder.slice(0, depth));
  return [...folders.values()];
}

/**
 * Carries out a settled plan. Call it while holding the target's lock. `onBegun` is told of the journal before any
 * file is touched.
 */
export async function applyFiling(
  { root, into, layout, steps, staying }: Plan,
  { move, model }: { move: boolean; model: string },
  progress: Progress,
  onBegun: (journalPath: string) => void,
): Promise<void> {
  const at = Date.now();
  const header = { filing: JOURNAL_FORMAT, at, root, volume: volumeOf(root), into, model, move, layout };
  const journal = JournalWriter.begin(into, header);

  /** `folderIds` has the folders that the step's group has already made or found. */
  async function take(announced: Step, folderIds: Map<string, string | undefined>): Promise<void> {
    const { step, from, folder, name, kind, hash, move } = announced;
    const parent = join(into, ...folder);
    const to = join(parent, name);
    try {
      if (!folderIds.has(parent)) {
        if (kind !== 'remove-original') mkdirSync(onDisk(parent), { recursive: true });
        folderIds.set(parent, folderIdOf(parent));
      }
      if (kind === 'remove-original') await removeOriginal(from, to, hash);
      else await (move ? moveFile : copyFile)(from, to, hash, tagOf(at, step));
    } catch (error) {
      const detail = codeOf(error);
      // A share can report a failure and still have moved the file. The step then stays open, for undo to look at.
      if ((await exists(from)) || !(await exists(to)))
        journal.write([{ failed: step, detail, stray: error instanceof StrayError || undefined }]);
      if (FATAL.includes(detail)) throw new GuileiError('filing-stopped', { path: from, detail });
      return;
    }
    journal.write([{ done: step, stamp: stampOf(to), folderId: folderIds.get(parent), of: announced }]);
  }

  try {
    onBegun(journal.path);
    journal.write([
      ...newFolders(steps).map((madeFolder) => ({ madeFolder })),
      ...staying.map(({ path, reason }) => ({ stayed: path, reason })),
    ]);
    for (const folder of [dirname(journal.path), into]) await flush(folder);
    let count = 0;
    // A link is copied before the file that it leads to moves, and a copy is checked before it is refiled.
    for (const group of inGroups(steps, ({ isLinked, kind }) => (isLinked ? 0 : kind === 'refile' ? 2 : 1))) {
      progress.signal.throwIfAborted();
      progress.report('filing', count / steps.length);
      const described: Step[] = [];
      for (const planned of group) {
        await describe(planned, count++, move).then(
          (step) => described.push(step),
          (error: unknown) => journal.write([{ unreadable: planned.from, detail: codeOf(error) }]),
        );
      }
      journal.write(described);
      journal.flush();
      const folderIds = new Map<string, string | undefined>();
      await allFinished(described.map((step) => take(step, folderIds)));
    }
    journal.write([{ end: 'filing', of: header }]);
    journal.flush();
  } finally {
    journal.close();
  }
}
