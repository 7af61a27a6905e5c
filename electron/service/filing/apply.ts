import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import { folderIdOf, inodeOf } from '../../readers/file-id';
import { onDisk } from '../../readers/names';
import { stampOf } from '../../readers/stamp';
import { JournalWriter, type Unfiled } from '../../store/files/journal';
import { JOURNAL_FORMAT, type Step } from '../../store/files/journal-format';
import { codeOf } from '../../store/files/write-file';
import { chunksOf } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import { copyFile, exists, failure, flush, hashOf, moveFile, removeOriginal, StrayError } from './disk';
import type { Plan, Planned } from './planning/plan';
import { finishSteps, tagOf, tidyTarget } from './recovery';
import { volumeOf } from './volumes';

/** Steps are announced and taken in groups, since waiting for the disk is most of the work. */
const GROUP = 32;
/** After these, the next file would fail too. */
const FATAL = ['ENOSPC', 'EDQUOT', 'EROFS', 'EIO', 'ENODEV', 'ENXIO'];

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

/**
 * A link is copied before the file that it leads to moves, and a copy is checked before it is refiled. Older versions go
 * before the newest: if a crash left one alone in the inbox, the next filing would file it.
 */
const phaseOfFiling = ({ isLinked, aside, kind }: Planned): number =>
  isLinked ? 0 : aside ? 1 : kind === 'refile' ? 3 : 2;

/** Like `Promise.all`, but nothing is still under way when it fails. */
export async function allFinished(work: Promise<void>[]): Promise<void> {
  const failed = (await Promise.allSettled(work)).find((result) => result.status === 'rejected');
  if (failed) throw failed.reason;
}

async function describe(planned: Planned, step: number, move: boolean): Promise<Step> {
  const { from, folder, name, kind, label, confidence, decidedBy, documentId, date, aside, copyOf } = planned;
  // A file is set aside only while the one that is kept in its place is still there.
  if (copyOf && (!copyOf.stamp || stampOf(copyOf.path) !== copyOf.stamp)) throw failure('KEPT_CHANGED');
  const hash = await hashOf(from);
  const stamp = stampOf(from);
  if (!stamp || stamp !== planned.stamp || hash !== (planned.hash ?? hash)) throw failure('CHANGED');
  const { fields, sketch } = await planned.facts();
  const [size, isMoved] = [parseInt(stamp), kind !== undefined || (move && !planned.isLinked)];
  return {
    step,
    from,
    folder,
    name,
    kind,
    aside,
    isNamed: planned.isNamed,
    size,
    hash,
    move: isMoved,
    label,
    confidence,
    decidedBy,
    documentId,
    date,
    particulars: fields,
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

interface Listener {
  /** Called before any file is touched. */
  onBegun: (journalPath: string) => void;
  /** The journal does not keep the files that could not be filed, so this is the caller's one chance to. */
  onFailed: (file: Unfiled) => void;
}

type How = { move: boolean; model: string };

/**
 * Carries out a settled plan, and returns the old paths of the earlier moves that it finished besides. Call it while holding
 * the target's lock.
 */
export async function applyFiling(
  plan: Plan,
  how: How,
  progress: Progress,
  listener: Listener,
): Promise<Set<string>> {
  const earlier = await tidyTarget(plan.into);
  let isTidy = false;
  try {
    const own = plan.steps.length ? await takeSteps(plan, how, progress, listener) : undefined;
    // As a rule every step is done and replaces no record. Nothing is then left to finish or erase.
    const paths = new Set(plan.steps.map(({ to }) => to));
    isTidy =
      own?.done === plan.steps.length && earlier.every(({ state, to }) => state === 'done' && !paths.has(to));
    // Last, since the plan was made with those files where they were.
    return isTidy ? new Set() : await finishSteps(plan.into, own?.journalPath, listener.onFailed);
  } finally {
    if (!isTidy) await tidyTarget(plan.into).catch(() => {});
  }
}

/** Returns the path of their journal, and how many were done. */
async function takeSteps(
  { root, into, layout, steps }: Plan,
  { move, model }: How,
  progress: Progress,
  { onBegun, onFailed }: Listener,
): Promise<{ journalPath: string; done: number }> {
  const at = Date.now();
  const header = {
    filing: JOURNAL_FORMAT,
    at,
    root,
    rootId: folderIdOf(root),
    volume: volumeOf(root),
    into,
    model,
    move,
    layout,
  };
  const journal = JournalWriter.begin(into, header);
  let done = 0;

  /** `folderIds` has the folders that the step's group has already made or found. */
  async function take(announced: Step, folderIds: Map<string, string | undefined>): Promise<void> {
    const { step, from, folder, name, kind, hash, move } = announced;
    const parent = join(into, ...folder);
    const to = join(parent, name);
    try {
      if (!folderIds.has(parent)) {
        if (kind !== 'remove-original') mkdirSync(onDisk(parent), { recursive: true });
        folderIds.set(parent, inodeOf(parent));
      }
      const transfer = kind === 'remove-original' ? removeOriginal : move ? moveFile : copyFile;
      await transfer(from, to, hash, tagOf(at, step));
    } catch (error) {
      const detail = codeOf(error);
      // A share can report a failure and still have moved the file. The step then stays open, for undo to look at.
      if ((await exists(from)) || !(await exists(to))) {
        journal.write([{ failed: step, detail, stray: error instanceof StrayError || undefined }]);
        onFailed({ path: from, reason: 'failed', detail });
      }
      if (FATAL.includes(detail)) throw new GuileiError('filing-stopped', { path: from, detail });
      return;
    }
    journal.write([{ done: step, stamp: stampOf(to), folderId: folderIds.get(parent), of: announced }]);
    done++;
  }

  try {
    onBegun(journal.path);
    journal.write(newFolders(steps).map((madeFolder) => ({ madeFolder })));
    for (const folder of [dirname(journal.path), into]) await flush(folder);
    let count = 0;
    for (const group of inGroups(steps, phaseOfFiling)) {
      progress.signal.throwIfAborted();
      progress.report('filing', count / steps.length);
      const described: Step[] = [];
      for (const planned of group) {
        await describe(planned, count++, move).then(
          (step) => described.push(step),
          (error: unknown) => onFailed({ path: planned.from, reason: 'failed', detail: codeOf(error) }),
        );
      }
      journal.write(described);
      journal.flush();
      const folderIds = new Map<string, string | undefined>();
      await allFinished(described.map((step) => take(step, folderIds)));
    }
    journal.write([{ end: 'filing', of: header }]);
    journal.flush();
    return { journalPath: journal.path, done };
  } finally {
    journal.close();
  }
}
