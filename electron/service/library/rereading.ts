// Reading files again although they have not changed. The documents keep their identity, and so their labels.
import type { Job } from '../../../shared/jobs';
import { rowsInDoubt } from '../../readers/version';
import { sourceIdOf } from '../../store/documents/documents';
import { listSources, sourceWithId, type Source } from '../../store/documents/sources';
import { countOutdatedIn, outdatedIds } from '../../store/queries/outdated';
import { listModels } from '../../store/results/models';
import type { Context } from './context';
import { isOffline } from './importing';
import { startRescan } from './source-jobs';

const countIn = ({ library }: Context, { id, table }: Source): number =>
  countOutdatedIn(library, id) + rowsInDoubt(table);

/** The sources that can be read now and have outdated documents. A test set is brought up to date when it is next used. */
function outdatedSources(context: Context): Source[] {
  const { library } = context;
  const batches = listModels(library).length ? listSources(library, 'batch') : [];
  return [...listSources(library, 'sorted'), ...batches].filter(
    (source) => countIn(context, source) && !isOffline(source),
  );
}

export const countOutdated = (context: Context): number =>
  outdatedSources(context).reduce((sum, source) => sum + countIn(context, source), 0);

export function readOutdated(context: Context): void {
  for (const source of outdatedSources(context)) {
    const ids = new Set(outdatedIds(context.library, source.id));
    startRescan(context, source, { reread: ({ id }) => ids.has(id) });
  }
}

/** Turns OCR on for the source of a document that holds unread scans. */
export function readScansOf(context: Context, documentId: number): Job {
  const source = sourceWithId(context.library, sourceIdOf(context.library, documentId));
  const choice = { ...source.choice, ocr: true };
  return startRescan(context, source, { choice, reread: ({ id }) => id === documentId });
}
