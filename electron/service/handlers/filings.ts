import { basename } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import { AUTO_LAYOUT } from '../../../shared/filing';
import { requireFolder } from '../../readers/path-kind';
import { setNaming, setPrefersMove } from '../../store/database/preferences';
import { batchWithId } from '../../store/documents/batches';
import { fieldsOfFile } from '../../store/fields/fields';
import { listFiledClasses, listFiledFiles } from '../../store/filings/filed-files';
import { knownFilings } from '../../store/filings/filings';
import { markLeftOut } from '../../store/filings/unattended';
import { listUnfiled } from '../../store/filings/unfiled-files';
import { findSource } from '../../store/documents/sources';
import { targetOf } from '../../store/files/journal';
import { startFiling } from '../filing/in-app/filing-job';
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
import { startQuietRescan } from '../library/source-jobs';
import { isInside, newPath, realPath } from '../paths';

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
    if (id > (context.preview?.id ?? 0)) context.preview = { id, plan, batchId, at: Date.now() };
    return { planId: id, ...(await inSteps(previewing(plan))) };
  },

  'filings.apply': (context, { planId, move, leftOut }) => {
    const { library, preview } = context;
    if (preview?.id !== planId) throw new GuileiError('plan-outdated');
    context.preview = undefined;
    const { batchId } = preview;
    const isLeftOut = new Set(leftOut);
    const plan = settlePlan(preview.plan, move, ({ documentId }) => isLeftOut.has(documentId!));
    setPrefersMove(library, move);
    if (plan.naming) setNaming(library, plan.naming);
    markLeftOut(library, [...isLeftOut]);
    return startFiling(context, batchId, plan, { move });
  },

  'filings.dismiss': (context) => void (context.preview = undefined),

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
      // Copies that were set aside come back, and a file that has been on another drive may have another time.
      const batch = findSource(context.library, 'batch', root) ?? findSource(context.library, 'sorted', root);
      if (move && (batch?.modelId || batch?.role === 'batch') && !isOffline(batch))
        startQuietRescan(context, batch);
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
