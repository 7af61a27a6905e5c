import { GuileiError } from '../../../shared/errors';
import { requireFolder } from '../../readers/path-kind';
import { batchWithId } from '../../store/documents/batches';
import { markSource } from '../../store/documents/sources';
import { markSeen, setUnattended } from '../../store/filings/unattended';
import { parseLayout } from '../filing/planning/layout';
import { checkedNaming } from '../filing/planning/naming';
import type { Handlers } from '../library/context';
import { newPath } from '../paths';
import { listArrivals } from '../unattended/arrivals';

export const unattendedHandlers: Handlers<'unattended'> = {
  'unattended.set': ({ library, inboxes, unattended }, { batchId, settings }) => {
    const { path, choice } = batchWithId(library, batchId);
    if (settings) {
      requireFolder(path);
      if (choice.files) throw new GuileiError('not-a-folder', { path });
      const { into, layout, naming } = settings;
      settings = {
        ...settings,
        into: newPath(into),
        layout: parseLayout(layout),
        naming: checkedNaming(naming),
      };
      markSource(library, batchId, 'watched', true);
    }
    setUnattended(library, batchId, settings);
    unattended.update(batchId);
    inboxes.update();
  },

  'unattended.leftOut': async ({ library }, { batchId }) =>
    (await listArrivals(library, batchWithId(library, batchId))).flatMap(({ id, bar }) => (bar ? id : [])),

  'unattended.seen': ({ library }, { filingId }) => markSeen(library, filingId),
};
