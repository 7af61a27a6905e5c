import { lstatSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import type { Step } from '../../store/files/journal';
import { onDisk } from '../../readers/names';
import { stampOf } from '../../readers/stamp';
import { JournalWriter } from '../../store/files/journal-writer';
import { codeOf } from '../../store/files/write-file';
import { chunksOf } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import { copyFile, exists, failure, flush, hashOf, moveFile } from './disk';
import type { Plan, Planned } from './plan';

/** Steps are announced and taken in groups, since waiting for the disk is most of the work. */
export const GROUP = 32;
/** After these, the next file would fail too. */
const FATAL = ['ENOSPC', 'EDQUOT', 'EROFS', 'EIO', 'ENODEV', 'ENXIO'];

/** Tells one step's unfinished copy from any other's. */
export const tagOf = (at: number, step: number): string => `${at}-${step}`;

/** Like `Promise.all`, but nothing is still under way when it fails. */
export async function allFinished(work: Promise<void>[]): Promise<void> {
  const failed = (await Promise.allSettled(work)).find((result) => result.status === 'rejected');
  if (failed) throw failed.reason;
}

async function describe({ stamp, ...planned }: Planned, step: number, move: boolean): Promise<Step> {
  const { from, folder, name, label, confidence, byPerson, documentId } = planned;
  const hash = await hashOf(from);
  if (stampOf(from) !== stamp) throw failure('CHANGED');
  // A link is copied as the file that it stands for. Moved, it might point nowhere.
  const isLink = lstatSync(onDisk(from)).isSymbolicLink();
  const { size } = statSync(onDisk(from));
  return {
    step,
    from,
    folder,
    name,
    size,
    hash,
    move: move && !isLink,
    label,
    confidence,
    byPerson,
    documentId,
  };
}

/** Carries out a plan. `onBegun` is told of the journal before any file is touched. */
export async function applyFiling(
  { root, into, steps }: Plan,
  { move, model }: { move: boolean; model: string },
  progress: Progress,
  onBegun: (journalPath: string) => void,
): Promise<void> {
  const at = Date.now();
  const journal = JournalWriter.begin(into, { filing: 1, at, root, model, move });

  async function take({ step, from, folder, name, hash, move }: Step): Promise<void> {
    const to = join(into, folder, name);
    try {
      mkdirSync(onDisk(dirname(to)), { recursive: true });
      await (move ? moveFile : copyFile)(from, to, hash, tagOf(at, step));
    } catch (error) {
      const detail = codeOf(error);
      // If the original is gone, the step stays open, so that undo looks for it at the new path.
      if (await exists(from)) journal.write({ failed: step, detail });
      if (FATAL.includes(detail)) throw new GuileiError('filing-stopped', { path: from, detail });
      return;
    }
    journal.write({ done: step });
  }

  try {
    onBegun(journal.path);
    for (const folder of new Set(steps.map((step) => step.folder)))
      if (!(await exists(join(into, folder)))) journal.write({ madeFolder: folder });
    for (const folder of [dirname(journal.path), into]) await flush(folder);
    let count = 0;
    for (const group of chunksOf(steps, GROUP)) {
      progress.signal.throwIfAborted();
      progress.report('filing', count / steps.length);
      const described: Step[] = [];
      for (const planned of group) {
        await describe(planned, count++, move).then(
          (step) => described.push(step),
          (error: unknown) => journal.write({ unreadable: planned.from, detail: codeOf(error) }),
        );
      }
      journal.write(...described);
      journal.flush();
      await allFinished(described.map(take));
    }
    journal.write({ end: 'filing' });
    journal.flush();
  } finally {
    journal.close();
  }
}
