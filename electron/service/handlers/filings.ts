import { basename, relative } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import type { FilingPlan } from '../../../shared/filing';
import { readJournal, type Journal } from '../../store/files/journal';
import { readable } from '../../readers/names';
import { pathError, requireFolder } from '../../readers/path-kind';
import { allDocuments, verdictOf } from '../../store/queries/document-lists';
import { addFiling, knownFilings } from '../../store/documents/filings';
import type { Library } from '../../store/database/library';
import { modelTitle } from '../../store/results/models';
import { findSource, listSources, sourceWithId } from '../../store/documents/sources';
import { listClasses } from '../../store/queries/tallies';
import type { Context, Handlers } from '../library/context';
import { applyFiling } from '../filing/apply';
import { planFiling, type Candidate } from '../filing/plan';
import { exportRegister } from '../filing/register';
import { syncFilings } from '../filing/sync';
import { undoFiling } from '../filing/undo';
import { isOffline } from '../library/importing';
import { newPath, overlap } from '../paths';
import { startRescan } from '../library/source-jobs';

function candidatesOf(library: Library, batchId: number): Candidate[] {
  return (['sure', 'confirmed'] as const).flatMap((status) =>
    allDocuments(library, { in: 'batch', batchId, status }).map((row) => {
      const { label, confidence } = verdictOf(row);
      return {
        documentId: row.id,
        from: row.path,
        stamp: row.stamp,
        label: label!,
        confidence,
        byPerson: row.label !== null,
      };
    }),
  );
}

function journalOf(library: Library, filingId: number): Journal {
  const path = knownFilings(library).find(({ id }) => id === filingId)?.journal;
  if (!path) throw new GuileiError('gone');
  try {
    return readJournal(path)!;
  } catch (error) {
    throw error instanceof GuileiError ? error : pathError(path, error);
  }
}

/** However the work ends, the library learns what it did to the disk. */
async function thenSync<T>(context: Context, into: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } finally {
    syncFilings(context.library);
    for (const source of context.closing.signal.aborted ? [] : listSources(context.library, 'sorted'))
      if (overlap(source.path, into) && !isOffline(source)) startRescan(context, source);
  }
}

export const filingHandlers: Handlers<'filings'> = {
  'filings.plan': async (context, { batchId, into }) => {
    const { library } = context;
    const { path } = sourceWithId(library, batchId, 'batch');
    requireFolder(path);
    const classes = listClasses(library).map(({ name }) => name);
    const plan = await planFiling(path, newPath(into), candidatesOf(library, batchId), classes);
    const { id } = (context.preview = { id: Date.now(), plan, batchId });
    const staying: FilingPlan['staying'] = {};
    for (const { reason } of plan.staying) staying[reason] = (staying[reason] ?? 0) + 1;
    const steps = plan.steps.map(({ from, folder, name, byPerson }) => ({
      from: readable(relative(path, from)),
      to: readable(`${folder}/${name}`),
      byPerson,
      isRenamed: name !== basename(from),
    }));
    return { planId: id, into: plan.into, steps, staying };
  },

  'filings.apply': (context, { planId, move }) => {
    const { library, jobs, preview } = context;
    if (preview?.id !== planId) throw new GuileiError('plan-outdated');
    context.preview = undefined;
    const { plan, batchId } = preview;
    return jobs.start('file', basename(plan.into), async (progress) => {
      const labels = new Map(
        candidatesOf(library, batchId).map(({ documentId, label }) => [documentId, label]),
      );
      if (plan.steps.some(({ documentId, label }) => labels.get(documentId) !== label))
        throw new GuileiError('plan-outdated');
      const model = modelTitle(library, sourceWithId(library, batchId).modelId);
      await thenSync(
        context,
        plan.into,
        applyFiling(plan, { move, model }, progress, (journal) => addFiling(library, journal)),
      );
    });
  },

  'filings.undo': (context, { filingId }) => {
    const { into, root, move } = journalOf(context.library, filingId);
    return context.jobs.start('unfile', basename(into), async (progress) => {
      const { restored, kept } = await thenSync(
        context,
        into,
        undoFiling(journalOf(context.library, filingId), progress),
      );
      // A file that has been on another drive may come back with another time.
      const batch = findSource(context.library, 'batch', root);
      if (move && batch?.modelId && !isOffline(batch)) startRescan(context, batch);
      return { restored, skipped: kept.length };
    });
  },

  'filings.register': async ({ library }, { filingId, format }) => ({
    base64: (await exportRegister(journalOf(library, filingId), format)).toString('base64'),
  }),
};
