// The app's work in a target: under its lock, and with the library kept in step with the journals there.
import { existsSync } from 'node:fs';
import { GuileiError } from '../../../../shared/errors';
import { pathError } from '../../../readers/path-kind';
import type { Library } from '../../../store/database/library';
import { addFiling, knownFilings } from '../../../store/filings/filings';
import { addUnfiled } from '../../../store/filings/unfiled-files';
import { listSources } from '../../../store/documents/sources';
import { journalPaths, readingJournal, targetOf, type Journal } from '../../../store/files/journal';
import { withTargetLock } from '../../../store/files/journal-lock';
import { applyFiling } from '../apply';
import type { Plan } from '../planning/plan';
import { isJournalOf, syncFilings } from './sync';
import { inSteps } from '../../jobs/pacing';
import type { Progress } from '../../jobs/progress';
import type { Context } from '../../library/context';
import { recheckFiled } from '../../library/filed-files';
import { isOffline } from '../../library/importing';
import { startQuietRescan } from '../../library/source-jobs';
import { overlap } from '../../paths';

/** Reads the journals again, and looks whether the filed files are still there. */
export async function catchUp(context: Context, hints?: string[]): Promise<void> {
  await syncFilings(context.library, hints);
  await recheckFiled(context);
}

export async function journalOf(library: Library, filingId: number): Promise<Journal> {
  await syncFilings(library);
  const filing = knownFilings(library).find(({ id }) => id === filingId);
  if (!filing) throw new GuileiError('gone');
  let journal: Journal | undefined;
  try {
    journal = existsSync(filing.journal) ? await inSteps(readingJournal(filing.journal)) : undefined;
  } catch (error) {
    throw error instanceof GuileiError ? error : pathError(filing.journal, error);
  }
  if (!isJournalOf(filing, journal)) throw new GuileiError('target-lost', { path: targetOf(filing.journal) });
  return journal;
}

/** Works in a target under its lock. However the work ends, the library learns what it did to the disk. */
export async function inTarget<T>(
  context: Context,
  into: string,
  progress: Progress,
  work: () => Promise<T>,
): Promise<T> {
  try {
    return await withTargetLock(into, progress.signal, work);
  } finally {
    await catchUp(context);
    for (const source of context.closing.signal.aborted ? [] : listSources(context.library, 'sorted'))
      if (overlap(source.path, into) && !isOffline(source)) startQuietRescan(context, source);
  }
}

export async function carryOut(
  library: Library,
  plan: Plan,
  how: { move: boolean; model: string; isUnattended?: boolean },
  progress: Progress,
): Promise<void> {
  // Another program, or an earlier job, has filed there since.
  if (journalPaths(plan.into).at(-1) !== plan.lastJournal) throw new GuileiError('plan-outdated');
  let filingId: number | undefined;
  await applyFiling(plan, how, progress, {
    onBegun(journal) {
      filingId = addFiling(library, journal, how.isUnattended);
      addUnfiled(library, filingId, plan.staying);
    },
    onFailed: (file) => filingId && addUnfiled(library, filingId, [file]),
  });
}
