import { basename } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import { AUTO_LAYOUT } from '../../../shared/filing';
import { requireFolder } from '../../readers/path-kind';
import { setNaming, setPrefersMove } from '../../store/database/preferences';
import { batchWithId } from '../../store/documents/batches';
import { classNamed, findClass } from '../../store/documents/classes';
import { fieldsOfFile } from '../../store/fields/fields';
import { listFiledClasses, listFiledFiles } from '../../store/filings/filed-files';
import { knownFilings } from '../../store/filings/filings';
import { listUnfiled } from '../../store/filings/unfiled-files';
import { findSource, listSources, sourceWithId } from '../../store/documents/sources';
import { journalPaths, targetOf } from '../../store/files/journal';
import { modelTitle } from '../../store/results/models';
import { startsSource, TARGET_CHOICE } from '../filing/in-app/adopting';
import { parseLayout } from '../filing/planning/layout';
import { classesOf, previewing, sortOut } from '../filing/in-app/library-filing';
import { checkedNaming } from '../filing/planning/naming';
import { planFiling } from '../filing/planning/plan';
import { settlePlan } from '../filing/planning/settle';
import { carryOut, catchUp, inTarget, journalOf } from '../filing/in-app/library-targets';
import { filedDocument, planRefiling } from '../filing/in-app/refiling';
import { officeRegister, readRegister } from '../filing/register';
import { undoFiling } from '../filing/undo';
import { inSteps } from '../jobs/pacing';
import type { Handlers } from '../library/context';
import { isOffline } from '../library/importing';
import { startImport, startQuietRescan } from '../library/source-jobs';
import { isInside, newPath, overlap, realPath } from '../paths';

let lastPlanId = 0;

export const filingHandlers: Handlers<'filings'> = {
  'filings.plan': async (context, { batchId, into: typed, layout = AUTO_LAYOUT, dates = [], ...choices }) => {
    const { library } = context;
    const id = ++lastPlanId;
    const { path: root } = batchWithId(library, batchId);
    requireFolder(root);
    const into = newPath(typed);
    const naming = choices.naming && checkedNaming(choices.naming);
    await catchUp(context, [into]);
    await context.fields.finish(batchId);
    const given = new Map(
      dates.map(({ documentId, ...date }) => [documentId, { ...date, source: 'person' as const }]),
    );
    const { candidates } = await sortOut(library, batchId);
    const names = new Map(choices.names?.map(({ documentId, name }) => [documentId, name]));
    const wanted = new Set(choices.wanted);
    for (const candidate of candidates) {
      const documentId = candidate.documentId!;
      candidate.date = given.get(documentId) ?? candidate.date;
      Object.assign(candidate, { typedName: names.get(documentId), isWanted: wanted.has(documentId) });
    }
    const plan = await planFiling(
      { root, into, layout: parseLayout(layout), classes: classesOf(library), naming },
      candidates,
    );
    // An earlier preview may finish later, and must not take this one's place.
    if (id > (context.preview?.id ?? 0)) context.preview = { id, plan, batchId };
    return { planId: id, ...(await inSteps(previewing(plan))) };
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
      const { modelId } = sourceWithId(library, batchId);
      const model = modelId ? modelTitle(library, modelId) : '';
      const isNewSource = startsSource(library, plan);
      setPrefersMove(library, move);
      if (plan.naming) setNaming(library, plan.naming);
      // An imported model's classes may be new to the library, and outside it no folder will name them.
      if (!isNewSource && !listSources(library, 'sorted').some(({ path }) => overlap(path, plan.into)))
        for (const label of new Set(plan.steps.map(({ label }) => label)))
          if (!findClass(library, label)) classNamed(library, label);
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
    const { rows, lost } = await readRegister(journal.into, journal.path);
    // The journal has the fields as they were at the filing, and they may have been corrected since.
    for (const row of rows)
      row.particulars = fieldsOfFile(library, row.documentId ?? 0, row.hash) ?? row.particulars;
    const unfiled = [...listUnfiled(library, filingId), ...lost];
    return { base64: (await officeRegister(rows, unfiled, format, language)).toString('base64') };
  },
};
