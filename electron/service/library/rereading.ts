// Reading files again although they have not changed. The documents keep their identity, and so their labels.
import { rowsInDoubt } from '../../readers/version';
import { markScans } from '../../store/documents/scans';
import { listSources, type Source } from '../../store/documents/sources';
import { countOutdatedIn, outdatedIds, outdatedScans } from '../../store/queries/outdated';
import { listModels } from '../../store/results/models';
import type { Context } from './context';
import { isOffline } from './importing';
import { startRescan } from './source-jobs';

const filesIn = ({ library }: Context, { id, table }: Source): number =>
  countOutdatedIn(library, id) + rowsInDoubt(table);

/** Scans keep their text until OCR has read them again, so no rescan is needed for them. */
const scansToOffer = ({ library, encoder }: Context): number[] =>
  outdatedScans(library, Boolean(encoder.ocrFolder));

/** The sources that can be read now and have outdated documents. A test set is brought up to date when it is next used. */
function outdatedSources(context: Context): Source[] {
  const { library } = context;
  const batches = listModels(library).length ? listSources(library, 'batch') : [];
  return [...listSources(library, 'sorted'), ...batches].filter(
    (source) => filesIn(context, source) && !isOffline(source),
  );
}

export const countOutdated = (context: Context): number =>
  outdatedSources(context).reduce(
    (sum, source) => sum + filesIn(context, source),
    scansToOffer(context).length,
  );

export function readOutdated(context: Context): void {
  markScans(context.library, scansToOffer(context), 'begun');
  context.scans.wake();
  context.emit({ type: 'changed' });
  for (const source of outdatedSources(context)) {
    const ids = new Set(outdatedIds(context.library, source.id));
    startRescan(context, source, { reread: ({ id }) => ids.has(id) });
  }
}
