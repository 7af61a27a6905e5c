// Filing as the app does it: from a library's documents to candidates, and from a plan to its preview.
import { existsSync } from 'node:fs';
import { basename, relative, sep } from 'node:path';
import type { FilingPlan, PlannedFile } from '../../../shared/filing';
import type { BatchStatus } from '../../../shared/library';
import { readable } from '../../readers/names';
import type { Library } from '../../store/database/library';
import { currentNames } from '../../store/documents/classes';
import { textToFile } from '../../store/documents/filings';
import { describeDocuments, verdictOf, type ListedDocument } from '../../store/queries/document-lists';
import { selectIds } from '../../store/queries/listed-ids';
import { listClasses } from '../../store/queries/tallies';
import { chunksOf, createPacer } from '../jobs/pacing';
import { factsIn } from './particulars';
import { settlePlan, type Candidate, type Plan, type Planned } from './plan';
import type { Classes } from './target';

const DOCUMENTS_A_TURN = 2000;

export async function documentsOf(
  library: Library,
  batchId: number,
  statuses: BatchStatus[],
): Promise<ListedDocument[]> {
  const pace = createPacer();
  const documents: ListedDocument[] = [];
  for (const status of statuses) {
    const query = { in: 'batch', batchId, status } as const;
    for (const ids of chunksOf(selectIds(library, query), DOCUMENTS_A_TURN)) {
      await pace();
      documents.push(...describeDocuments(library, query, ids));
    }
  }
  return documents;
}

export function candidateOf(library: Library, document: ListedDocument): Candidate {
  const { id, path, stamp, hash, filedTo, filedUnder } = document;
  const { label, otherLabels, confidence } = verdictOf(document);
  return {
    ...{ documentId: id, from: path, stamp, hash, filedTo, filedUnder },
    ...{ label: label!, confidence, byPerson: document.label !== null },
    hasSeveralLabels: Boolean(otherLabels),
    facts: () => factsIn(textToFile(library, id)),
  };
}

/** Filed documents are among them, since one may need refiling, or its original removing. Missing ones are not. */
export async function candidatesOf(library: Library, batchId: number): Promise<Candidate[]> {
  const documents = await documentsOf(library, batchId, ['sure', 'confirmed', 'filed']);
  return documents.filter(({ missing }) => !missing).map((document) => candidateOf(library, document));
}

export function classesOf(library: Library): Classes {
  return { names: listClasses(library).map(({ name }) => name), currentName: currentNames(library) };
}

export function previewOf(plan: Plan): Omit<FilingPlan, 'planId'> {
  const { root, into, proposedLayout } = plan;
  const folders: FilingPlan['folders'] = [];
  const positions = new Map<string, number>();
  const shown = (base: string, path: string): string => readable(relative(base, path).replaceAll(sep, '/'));

  function describe(step: Planned): PlannedFile {
    const { documentId, from, to, folder, present, name, byPerson, kind, isLinked, date } = step;
    const key = folder.join('/');
    if (!positions.has(key)) positions.set(key, folders.push({ levels: folder.map(readable), present }) - 1);
    return {
      documentId: documentId!,
      from: shown(kind === 'refile' ? into : root, from),
      to: shown(into, to),
      folder: positions.get(key)!,
      byPerson,
      isRenamed: !kind && name !== basename(from),
      hasSeveralLabels: Boolean(step.hasSeveralLabels),
      isRefiled: kind === 'refile',
      wasCopied: kind === 'remove-original',
      isLinked,
      // A file that lies there already keeps its folder, so its year is not on offer.
      date: kind === 'remove-original' ? undefined : date,
    };
  }

  const staying: FilingPlan['staying'] = {};
  for (const { reason } of plan.staying) staying[reason] = (staying[reason] ?? 0) + 1;
  const steps = settlePlan(plan, false).steps.map(describe);
  const copied = plan.steps.filter(({ kind }) => kind === 'remove-original').map(describe);
  return { into, isNew: !existsSync(into), proposedLayout, folders, steps, copied, staying };
}
