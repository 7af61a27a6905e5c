import { basename, dirname, join } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import { BATCH_STATUSES } from '../../../shared/library';
import { unsureCause } from '../../../shared/threshold';
import { kindOfPath } from '../../readers/path-kind';
import { allDocuments, verdictOf } from '../../store/queries/document-lists';
import { describeThreshold } from '../../store/results/batch-thresholds';
import { findSource, markSource, sourceWithId } from '../../store/documents/sources';
import type { Handlers } from '../library/context';
import { exportResults } from '../export/results';
import { sourcePath } from '../library/importing';
import { modifiedAt, realPath } from '../paths';
import { startClassifying } from '../library/source-jobs';

export const batchHandlers: Handlers<'batches'> = {
  'batches.classify': (context, { path, choice }) =>
    startClassifying(context, { path: sourcePath(context.library, 'batch', path), choice }),

  'batches.classifyFiles': (context, { paths }) => {
    const names = new Map<string, string[]>();
    for (const path of paths) {
      const folder = realPath(dirname(path));
      realPath(join(folder, basename(path)));
      if (!names.has(folder)) names.set(folder, []);
      names.get(folder)!.push(basename(path));
    }
    const jobs = [...names].map(([path, added]) => {
      const { choice } = findSource(context.library, 'batch', path) ?? {};
      // A folder that is a batch already has them all.
      const files = choice && !choice.files ? undefined : [...new Set([...(choice?.files ?? []), ...added])];
      return startClassifying(context, { path, choice: { ...choice, files } });
    });
    return jobs.at(-1)!;
  },

  'batches.watch': (context, { batchId, watched }) => {
    const { path } = sourceWithId(context.library, batchId, 'batch');
    if (watched && kindOfPath(path) !== 'folder') throw new GuileiError('not-a-folder', { path });
    markSource(context.library, batchId, 'watched', watched);
    context.inboxes.update();
  },

  'batches.export': async ({ library, workers, closing }, { batchId, format }) => {
    const { path, choice, modified, modelId } = sourceWithId(library, batchId, 'batch');
    if (!modelId) throw new GuileiError('gone');
    const { threshold } = describeThreshold(library, batchId);
    const documents = BATCH_STATUSES.flatMap((status) =>
      allDocuments(library, { in: 'batch', batchId, status }).map((row) => ({
        ...row,
        status,
        ...verdictOf(row),
        reason: status === 'unsure' ? unsureCause(row.familiar, threshold) : row.reason,
      })),
    );
    const results = documents
      .filter(({ missing }) => !missing)
      .sort((a, b) => (a.path === b.path ? a.row! - b.row! : a.path < b.path ? -1 : 1));
    // A table is read again for its other columns, and results must not land on other rows.
    if (results[0]?.row && modifiedAt(path) !== modified) throw new GuileiError('table-changed', { path });
    return {
      base64: (await exportResults(workers, results, choice, format, closing.signal)).toString('base64'),
    };
  },
};
