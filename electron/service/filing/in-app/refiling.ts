// Moves one filed file to the folder of the class that a person has given its document since.
import { GuileiError } from '../../../../shared/errors';
import type { Library } from '../../../store/database/library';
import { listBatches } from '../../../store/documents/batches';
import { readingJournals } from '../../../store/files/journal';
import { describeDocuments, type ListedDocument } from '../../../store/queries/document-lists';
import { candidateOf, classesOf } from './library-filing';
import { planFiling, type Plan } from '../planning/plan';
import { settlePlan } from '../planning/settle';
import { ledgerOf } from '../ledger';
import { inSteps } from '../../jobs/pacing';

/** A filed document, whether it is a batch's or the filed file itself in a sorted folder. */
export function filedDocument(library: Library, id: number): ListedDocument | undefined {
  const queries = listBatches(library).map(
    ({ id: batchId }) => ({ in: 'batch', batchId, status: 'filed' }) as const,
  );
  return [...queries, { in: 'library' } as const].flatMap((query) =>
    describeDocuments(library, query, [id]),
  )[0];
}

export async function planRefiling(
  library: Library,
  into: string,
  document: ListedDocument,
): Promise<{ plan: Plan; model: string }> {
  const journals = await inSteps(readingJournals(into));
  const filed = [...ledgerOf(journals).latest].filter(({ hash }) => hash === document.hash);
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
