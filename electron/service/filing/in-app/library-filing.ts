// Filing as the app does it: from a library's documents to candidates, and from a plan to its preview.
import { existsSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import type { FilingPlan, PlannedFile } from '../../../../shared/filing';
import { readable } from '../../../readers/names';
import type { DocumentRow } from '../../../../shared/library';
import type { Library } from '../../../store/database/library';
import { batchWithId } from '../../../store/documents/batches';
import { currentNames } from '../../../store/documents/classes';
import { correctedDates } from '../../../store/fields/corrections';
import { storedFields } from '../../../store/fields/fields';
import { textToFile } from '../../../store/filings/filings';
import { FILE_COLUMNS, resultIds, resultReader, type FileResult } from '../../../store/queries/batch-results';
import { verdictOf } from '../../../store/queries/document-lists';
import { listClasses } from '../../../store/queries/tallies';
import { partsOf } from '../../../text/fields/dates';
import type { Steps } from '../../../store/steps';
import { chunksOf, createPacer } from '../../jobs/pacing';
import { isInside } from '../../paths';
import { FactsInText } from '../facts';
import type { Candidate } from '../planning/candidate';
import { endingOf } from '../planning/names';
import { canBeRenamed } from '../planning/naming';
import type { Plan, Planned } from '../planning/plan';
import { takesMove } from '../planning/settle';
import type { Classes } from '../planning/target';

const DOCUMENTS_A_STEP = 1000;

type Fileable = FileResult & Pick<DocumentRow, 'decidedBy'> & Parameters<typeof verdictOf>[0];

/** `dates` are those that a person has corrected. */
export function candidateOf(
  library: Library,
  document: Fileable,
  from: string,
  dates = correctedDates(library),
): Candidate {
  const { id: documentId, stamp, hash, filedTo, filedUnder } = document;
  const { label, otherLabels, confidence } = verdictOf(document);
  const [date, text] = [dates.get(documentId), (): string => textToFile(library, documentId)];
  return {
    documentId,
    from,
    stamp,
    hash,
    filedTo,
    filedUnder,
    label: label!,
    confidence,
    // If a person has taken its class away, it is still filed under the one that the model gave.
    decidedBy: document.decidedBy === 'person' && document.label === null ? 'model' : document.decidedBy!,
    hasSeveralLabels: Boolean(otherLabels),
    date: date ? { ...partsOf(date), source: 'person' } : undefined,
    facts() {
      const { fields, statedDate } = storedFields(library, documentId);
      return new FactsInText(text, fields, statedDate);
    },
    text,
  };
}

/**
 * Parts a batch's documents into those to file and those that stay. Filed ones are among the first, since one may need
 * refiling, or its original removing. Missing ones are in neither.
 */
export async function sortOut(
  library: Library,
  batchId: number,
): Promise<{ candidates: Candidate[]; doubted: Plan['staying'] }> {
  const { path: root } = batchWithId(library, batchId);
  const read = resultReader<FileResult>(library, batchId, FILE_COLUMNS);
  const [dates, pace] = [correctedDates(library), createPacer()];
  const [candidates, doubted]: [Candidate[], Plan['staying']] = [[], []];
  for (const ids of chunksOf(resultIds(library, batchId, true), DOCUMENTS_A_STEP)) {
    await pace();
    for (const document of read(ids)) {
      const { status } = document;
      const path = join(root, document.path);
      if (status === 'unsure' || status === 'unreadable') doubted.push({ path, reason: status });
      else if (status) candidates.push(candidateOf(library, document, path, dates));
    }
  }
  return { candidates, doubted };
}

export function classesOf(library: Library): Classes {
  return { names: listClasses(library).map(({ name }) => name), currentName: currentNames(library) };
}

export function* previewing(plan: Plan): Steps<Omit<FilingPlan, 'planId'>> {
  const { root, into, proposedLayout, filedElsewhere } = plan;
  const folders: FilingPlan['folders'] = [];
  const positions = new Map<string, number>();
  const shown = (base: string, path: string): string =>
    readable(
      (path.startsWith(base + sep) ? path.slice(base.length + 1) : relative(base, path)).replaceAll(sep, '/'),
    );

  const idsAt = new Map(plan.steps.map(({ from, documentId }) => [from, documentId]));

  function describe(step: Planned): PlannedFile {
    const { documentId, from, to, folder, present, decidedBy, kind, isLinked, date, aside, copyOf } = step;
    const keptId = copyOf && idsAt.get(copyOf.path);
    const key = folder.join('/');
    if (!positions.has(key)) positions.set(key, folders.push({ levels: folder.map(readable), present }) - 1);
    return {
      documentId: documentId!,
      from: shown(kind === 'refile' ? into : root, from),
      to: shown(into, to),
      folder: positions.get(key)!,
      decidedBy,
      isRenamed: !kind && !aside && Boolean(step.isNumbered),
      isNamed: Boolean(step.isNamed),
      ending: !kind && !aside && canBeRenamed(step) ? endingOf(readable(basename(from))) : undefined,
      spare: aside && {
        kind: aside,
        of: shown(keptId || !isInside(copyOf!.path, into) ? root : into, copyOf!.path),
        documentId: keptId,
      },
      hasSeveralLabels: Boolean(step.hasSeveralLabels),
      isRefiled: kind === 'refile',
      wasCopied: kind === 'remove-original',
      isLinked,
      isFiledAgain: Boolean(step.isFiledAgain),
      // A file that lies there already keeps its folder, so the preview does not let its year be changed.
      date: kind === 'remove-original' ? undefined : date,
      otherYear: step.otherYear,
      isYearFar: step.isYearFar,
      isYearGuessed: step.isYearGuessed,
    };
  }

  const staying: FilingPlan['staying'] = {};
  for (const { reason } of plan.staying) staying[reason] = (staying[reason] ?? 0) + 1;
  const lists: Pick<FilingPlan, 'steps' | 'copied' | 'spares'> = { steps: [], copied: [], spares: [] };
  for (const step of plan.steps) {
    yield;
    lists[step.aside ? 'spares' : takesMove(step) ? 'copied' : 'steps'].push(describe(step));
  }
  return { into, isNew: !existsSync(into), proposedLayout, folders, ...lists, staying, filedElsewhere };
}
