import { basename, dirname, join } from 'node:path';
import { GuileiError } from '../../../shared/errors';
import { kindOfPath } from '../../readers/path-kind';
import { batchWithId, findBatch } from '../../store/documents/batches';
import { findSource, markSource } from '../../store/documents/sources';
import { setUnattended } from '../../store/filings/unattended';
import type { Handlers } from '../library/context';
import { exportBatch } from '../export/batch';
import { realPath } from '../paths';
import { lookForArrivals, startClassifying, startUpdating } from '../library/source-jobs';

export const batchHandlers: Handlers<'batches'> = {
  'batches.classify': (context, { path, choice }) =>
    startClassifying(context, { path: findBatch(context.library, path)?.path ?? realPath(path), choice }),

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
      // If their folder is already a batch, it includes these files.
      const files = choice && !choice.files ? undefined : [...new Set([...(choice?.files ?? []), ...added])];
      return startClassifying(context, { path, choice: { ...choice, files } });
    });
    return jobs.at(-1)!;
  },

  'batches.update': (context, { batchId }) => startUpdating(context, batchWithId(context.library, batchId)),

  'batches.look': (context, { batchId }) => lookForArrivals(context, batchWithId(context.library, batchId)),

  'batches.watch': (context, { batchId, watched }) => {
    const { path } = batchWithId(context.library, batchId);
    if (watched && kindOfPath(path) !== 'folder') throw new GuileiError('not-a-folder', { path });
    markSource(context.library, batchId, 'watched', watched);
    if (!watched) setUnattended(context.library, batchId, null);
    context.unattended.update(batchId);
    context.inboxes.update();
  },

  'batches.export': async (context, input) => ({
    base64: (await exportBatch(context, input)).toString('base64'),
  }),
};
