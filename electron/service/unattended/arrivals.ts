// Which of an inbox's files may be filed with nobody looking.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { onDisk } from '../../readers/names';
import { stampOf } from '../../readers/stamp';
import type { Library } from '../../store/database/library';
import type { Source } from '../../store/documents/sources';
import {
  ARRIVAL_COLUMNS,
  lostPaths,
  lyingIds,
  noteArrivals,
  type ArrivalFacts,
} from '../../store/filings/unattended';
import { resultReader } from '../../store/queries/batch-results';
import { verdictOf } from '../../store/queries/document-lists';
import { chunksOf, createPacer } from '../jobs/pacing';
import { inUseTest } from '../filing/in-use';

const DOCUMENTS_A_STEP = 500;

/** A file that has a class to be filed under. */
export interface Arrival {
  id: number;
  /** When it was first seen as it is now. */
  since: number;
  /** Changes with the file, and with its class. */
  key: string;
  isByModel: boolean;
  /** Its class or its title may yet change. */
  awaitsOcr: boolean;
  bar?: 'taken-back' | 'in-use';
}

const isGone = (path: string): boolean => !existsSync(onDisk(path));

/** The sure and confirmed files of an inbox, and its second downloads. It also notes when each file came. */
export async function listArrivals(library: Library, batch: Source): Promise<Arrival[]> {
  const read = resultReader<ArrivalFacts>(library, batch.id, ARRIVAL_COLUMNS);
  // A file that was edited in its class folder and then put back is known only by its name.
  const lostNames = new Set(lostPaths(library).flatMap((path) => (isGone(path) ? basename(path) : [])));
  const [isInUse, pace] = [inUseTest(), createPacer()];
  const arrivals: Arrival[] = [];
  for (const ids of chunksOf(lyingIds(library, batch.id), DOCUMENTS_A_STEP)) {
    await pace();
    noteArrivals(library, ids, Date.now());
    for (const document of read(ids)) {
      const { id, status, stamp, since } = document;
      if (status !== 'sure' && status !== 'confirmed' && status !== 'filed') continue;
      await pace();
      const path = join(batch.path, document.path);
      const isTakenBack =
        document.isRefused || document.asidePaths.some(isGone) || lostNames.has(basename(path));
      // Some browsers hold a download's name with an empty file.
      const isUnready = (): boolean => !parseInt(stamp ?? '') || stampOf(path) !== stamp || isInUse(path);
      arrivals.push({
        id,
        since,
        key: [id, stamp, verdictOf(document).label].join(),
        isByModel: status === 'sure' && document.decidedBy === 'model',
        awaitsOcr: status === 'sure' && Boolean(document.awaitsOcr),
        bar: isTakenBack ? 'taken-back' : isUnready() ? 'in-use' : undefined,
      });
    }
  }
  return arrivals;
}
