import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import { AUTO_LAYOUT } from '../../../shared/filing';
import { pathError, requireFolder } from '../../readers/path-kind';
import type { Library } from '../../store/database/library';
import { batchWithId, listBatches } from '../../store/documents/batches';
import { listFiledClasses, listFiledFiles } from '../../store/documents/filed-files';
import { addFiling, knownFilings } from '../../store/documents/filings';
import { findSource, listSources, sourceWithId } from '../../store/documents/sources';
import {
  journalPaths,
  readingJournal,
  readingJournals,
  targetOf,
  type Journal,
} from '../../store/files/journal';
import { withTargetLock } from '../../store/files/journal-lock';
import { describeDocuments, type ListedDocument } from '../../store/queries/document-lists';
import { modelTitle } from '../../store/results/models';
import { startsSource, TARGET_CHOICE } from '../filing/adopting';
import { applyFiling, removeAllParts } from '../filing/apply';
import { parseLayout } from '../filing/layout';
import { candidateOf, classesOf, previewOf, sortOut } from '../filing/library-filing';
import { planFiling, settlePlan, type Plan } from '../filing/plan';
import { officeRegister, registerRows, unfiledBy } from '../filing/register';
import { standingOf } from '../filing/standing';
import { isJournalOf, syncFilings } from '../filing/sync';
import { undoFiling } from '../filing/undo';
import { inSteps } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import type { Context, Handlers } from '../library/context';
import { recheckFiled } from '../library/filed-files';
import { isOffline } from '../library/importing';
import { startImport, startQuietRescan } from '../library/source-jobs';
import { isInside, newPath, overlap, realPath } from '../paths';

/** Reads the journals again, and looks whether the filed files are still there. */
async function catchUp(context: Context, hints?: string[]): Promise<void> {
  await syncFilings(context.library, hints);
  await recheckFiled(context);
}

async function journalOf(library: Library, filingId: number): Promise<Journal> {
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
async function inTarget<T>(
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

async function carryOut(
  library: Library,
  plan: Plan,
  how: { move: boolean; model: string },
  progress: Progress,
): Promise<void> {
  // Another program, or an earlier job, has filed there since.
  if (journalPaths(plan.into).at(-1) !== plan.lastJournal) throw new GuileiError('plan-outdated');
  await removeAllParts(plan.into);
  if (plan.steps.length) await applyFiling(plan, how, progress, (journal) => addFiling(library, journal));
}

/** A filed document, whether it is a batch's or the filed file itself in a sorted folder. */
function filedDocument(library: Library, id: number): ListedDocument | undefined {
  const queries = listBatches(library).map(
    ({ id: batchId }) => ({ in: 'batch', batchId, status: 'filed' }) as const,
  );
  return [...queries, { in: 'library' } as const].flatMap((query) =>
    describeDocuments(library, query, [id]),
  )[0];
}

/** Plans to move one filed document to the folder of the class that a person has given it since. */
async function planRefiling(
  library: Library,
  into: string,
  document: ListedDocument,
): Promise<{ plan: Plan; model: string }> {
  const journals = await inSteps(readingJournals(into));
  const filed = [...standingOf(journals).byPath.values()].filter(({ hash }) => hash === document.hash);
  const step = filed.find(({ to }) => to === document.filedTo) ?? filed[0];
  const journal = journals.find(({ steps }) => step && steps.includes(step));
  if (!journal) throw new GuileiError('not-misfiled');
  const { root, layout, model } = journal;
  const candidate = { ...candidateOf(library, document, document.path), documentId: step!.documentId };
  const plan = settlePlan(
    await planFiling({ root, into, layout, classes: classesOf(library) }, [candidate]),
    false,
  );
  if (!plan.steps.length) throw new GuileiError('not-misfiled');
  return { plan, model };
}

let lastPlanId = 0;

export const filingHandlers: Handlers<'filings'> = {
  'filings.plan': async (context, { batchId, into: typed, layout = AUTO_LAYOUT, dates = [] }) => {
    const { library } = context;
    const id = ++lastPlanId;
    const { path: root } = batchWithId(library, batchId);
    requireFolder(root);
    const into = newPath(typed);
    await catchUp(context, [into]);
    const given = new Map(
      dates.map(({ documentId, ...date }) => [documentId, { ...date, source: 'person' as const }]),
    );
    const { candidates } = await sortOut(library, batchId);
    for (const candidate of candidates) candidate.date = given.get(candidate.documentId!);
    const plan = await planFiling(
      { root, into, layout: parseLayout(layout), classes: classesOf(library) },
      candidates,
    );
    // An earlier preview may finish later, and must not take this one's place.
    if (id > (context.preview?.id ?? 0)) context.preview = { id, plan, batchId };
    return { planId: id, ...previewOf(plan) };
  },

  'filings.apply': (context, { planId, move, leftOut }) => {
    const { library, jobs, preview } = context;
    if (preview?.id !== planId) throw new GuileiError('plan-outdated');
    context.preview = undefined;
    const { batchId } = preview;
    const isLeftOut = new Set(leftOut);
    const plan = settlePlan(preview.plan, move, ({ documentId }) => isLeftOut.has(documentId!));
    return jobs.start('file', basename(plan.into), async (progress) => {
      const { candidates, doubted } = await sortOut(library, batchId);
      const labels = new Map(candidates.map(({ documentId, label }) => [documentId, label]));
      if (
        plan.steps.some(
          ({ documentId, label, kind }) => kind !== 'remove-original' && labels.get(documentId) !== label,
        )
      )
        throw new GuileiError('plan-outdated');
      plan.staying = plan.staying.concat(doubted);
      const model = modelTitle(library, sourceWithId(library, batchId).modelId);
      const isNewSource = startsSource(library, plan);
      try {
        await inTarget(context, plan.into, progress, () =>
          carryOut(library, plan, { move, model }, progress),
        );
      } finally {
        if (isNewSource && journalPaths(plan.into).length && !context.closing.signal.aborted)
          startImport(context, { path: plan.into, choice: TARGET_CHOICE, isQuiet: true });
      }
    });
  },

  'filings.refile': async (context, { documentId }) => {
    const { library, jobs } = context;
    await catchUp(context);
    const document = filedDocument(library, documentId);
    const into = knownFilings(library)
      .map(({ journal }) => targetOf(journal))
      .filter((target) => document?.filedTo && isInside(document.filedTo, target))
      .sort((a, b) => b.length - a.length)[0];
    if (!document || !into) throw new GuileiError('not-misfiled');
    return jobs.start('file', basename(into), (progress) =>
      inTarget(context, into, progress, async () => {
        const { plan, model } = await planRefiling(library, into, document);
        await carryOut(library, plan, { move: true, model }, progress);
      }),
    );
  },

  'filings.classes': ({ library }, { filingId }) => listFiledClasses(library, filingId),

  'filings.files': ({ library }, { filingId, label }) => listFiledFiles(library, filingId, label),

  'filings.undo': async (context, { filingId }) => {
    const { path, into, root, move } = await journalOf(context.library, filingId);
    return context.jobs.start('unfile', basename(into), async (progress) => {
      const { restored, kept } = await inTarget(context, into, progress, () => undoFiling(path, progress));
      // A file that has been on another drive may come back with another time.
      const batch = findSource(context.library, 'batch', root) ?? findSource(context.library, 'sorted', root);
      if (move && batch?.modelId && !isOffline(batch)) startQuietRescan(context, batch);
      return { restored, skipped: kept.length };
    });
  },

  'filings.refresh': (context) => catchUp(context),

  'filings.relink': async (context, { filingId, into }) => {
    const path = realPath(into);
    await catchUp(context, [path]);
    const filing = knownFilings(context.library).find(({ id }) => id === filingId);
    if (!filing || targetOf(filing.journal) !== path) throw new GuileiError('not-the-target', { path });
  },

  'filings.register': async ({ library }, { filingId, format, language = 'en' }) => {
    const journal = await journalOf(library, filingId);
    const rows = await registerRows(journal.into, journal.path);
    return { base64: (await officeRegister(rows, unfiledBy(journal), format, language)).toString('base64') };
  },
};
