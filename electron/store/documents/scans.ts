// How far OCR has come with each document that has scanned pages.
import { join } from 'node:path';
import type { UnreadableReason } from '../../../shared/documents';
import type { ScanStage } from '../../readers/content';
import { READERS_VERSION } from '../../readers/version';
import type { Library } from '../database/library';
import { IDS, NOT_REMOVED } from '../queries/scopes';
import type { HashedContent } from './documents';
import { dropUnusedTexts, replaceContent } from './texts';

export interface WaitingScan {
  id: number;
  path: string;
  hash: string | null;
  type: string;
  stage: 'unread' | 'begun';
}

/** The index waiting_scans holds these. */
const WAITING = `documents AS d INDEXED BY waiting_scans
  WHERE d.scans IN ('unread', 'begun') AND d.state = 'present' AND d.source_id IN ${IDS} AND d.id NOT IN ${IDS}`;

export const countWaitingScans = (library: Library, sourceIds: number[], except: number[]): number =>
  library.number(`SELECT count(*) FROM ${WAITING}`, JSON.stringify(sourceIds), JSON.stringify(except));

/** Those with no page read come first, and then the newest source's. */
export function waitingScans(
  library: Library,
  sourceIds: number[],
  except: number[],
  limit: number,
): WaitingScan[] {
  const rows = library.all<WaitingScan & { root: string }>(
    `SELECT id, (SELECT path FROM sources WHERE id = d.source_id) AS root, path, hash, type, scans AS stage
     FROM ${WAITING} ORDER BY scans DESC, source_id DESC, id LIMIT ?`,
    ...[JSON.stringify(sourceIds), JSON.stringify(except), limit],
  );
  return rows.map(({ root, path, ...scan }) => ({ ...scan, path: join(root, path) }));
}

export interface ReadScan {
  scan: WaitingScan;
  content: HashedContent;
}

interface Copy {
  id: number;
  sourceId: number;
  contentId: number | null;
  reason: string | null;
}

/** Each text goes to every document that still has the bytes that were read. Returns the ids of their sources. */
export function putScans(library: Library, read: ReadScan[]): number[] {
  const found = read.flatMap(({ scan: { id, hash, type }, content }) =>
    library
      .all<Copy>(
        `SELECT id, source_id AS sourceId, content_id AS contentId, reason FROM documents AS d
         WHERE (hash = ?1 OR id = ?2) AND hash IS ?1 AND +type = ?3 AND +scans IN ('unread', 'begun') AND ${NOT_REMOVED}`,
        ...[hash, id, type],
      )
      .map((copy) => ({ copy, content })),
  );
  library.answers.during(
    found.map(({ copy }) => copy.id),
    () =>
      library.transaction(() => {
        for (const { copy, content } of found) {
          // A page that is too much for OCR must not cost a mail its body, or a long scan its first pages.
          const hasFailed = 'reason' in content && ['too-large', 'damaged'].includes(content.reason);
          if (hasFailed && copy.contentId) markScans(library, [copy.id], content.scans);
          else replaceContent(library, copy, content);
        }
        dropUnusedTexts(
          library,
          found.flatMap(({ copy }) => copy.contentId ?? []),
        );
      }),
  );
  return found.map(({ copy }) => copy.sourceId);
}

export function markScans(library: Library, ids: number[], stage?: ScanStage): void {
  library.run(
    `UPDATE documents SET scans = ?, read_by = ? WHERE id IN ${IDS}`,
    ...[stage ?? null, READERS_VERSION, JSON.stringify(ids)],
  );
}

/** What OCR has read, with the present readers, from a file of these bytes and this type. */
export function readCopy(library: Library, hash: string, type: string): HashedContent | undefined {
  const found = library.get<{
    text: string;
    hash: string;
    reason: UnreadableReason | null;
    scans: ScanStage;
  }>(
    `SELECT text, c.hash, reason, scans FROM documents AS d LEFT JOIN contents AS c ON c.id = content_id
     WHERE d.hash = ? AND +type = ? AND +scans <> 'unread' AND read_by >= ? AND ${NOT_REMOVED} ORDER BY scans = 'begun'`,
    ...[hash, type, READERS_VERSION],
  );
  if (!found) return undefined;
  const { reason, scans } = found;
  return reason ? { reason, scans } : { text: found.text, hash: found.hash, scans };
}
