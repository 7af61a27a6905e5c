import { READERS_VERSION, UNCHANGED_ENDINGS } from '../../readers/version';
import type { Library } from '../database/library';
import { countKept } from './kept';
import { IDS } from './scopes';

/**
 * The files of the source `?` that an older version read, and that may now come out better. A scan still waits for OCR, but
 * an OFD may have been taken for one because of its attachments.
 */
const OUTDATED = `documents AS d WHERE source_id = ? AND read_by < ${READERS_VERSION} AND row = 0 AND state = 'present'
  AND (reason IS NOT 'needs-ocr' OR type = 'ofd') AND coalesce(scans, 'unread') = 'unread' AND type NOT IN ${IDS}`;
const UNCHANGED = JSON.stringify(UNCHANGED_ENDINGS);

export const outdatedIds = (library: Library, sourceId: number): number[] =>
  library.ids(`SELECT id FROM ${OUTDATED}`, sourceId, UNCHANGED);

export const countOutdatedIn = (library: Library, sourceId: number): number =>
  countKept(library, `outdated in ${sourceId}`, OUTDATED, sourceId, UNCHANGED);

/** The documents whose scanned pages older readers read, or a weaker OCR than is at hand. */
export const outdatedScans = (library: Library, hasPack: boolean): number[] =>
  library.ids(
    `SELECT id FROM documents INDEXED BY read_scans WHERE scans IN ('tesseract', 'pack') AND state = 'present'
       AND (read_by < ${READERS_VERSION} OR (scans = 'tesseract' AND ?))`,
    Number(hasPack),
  );
