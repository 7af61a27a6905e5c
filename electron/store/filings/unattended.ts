// What unattended filing must know after a restart: its settings, when each file came, and what was moved before.
import type { UnattendedSettings } from '../../../shared/unattended';
import type { Library } from '../database/library';
import type { TakenStep } from '../files/journal';
import { IS_SPARE } from '../queries/related-files';
import { IDS, IN_BATCH, IS_FILED } from '../queries/scopes';

/** By batch. */
export function unattendedInboxes(library: Library): Map<number, UnattendedSettings> {
  const rows = library.all<{ id: number; settings: string }>(
    'SELECT source_id AS id, settings FROM unattended_inboxes',
  );
  return new Map(rows.map(({ id, settings }) => [id, JSON.parse(settings) as UnattendedSettings]));
}

export function setUnattended(library: Library, batchId: number, settings: UnattendedSettings | null): void {
  if (!settings) library.run('DELETE FROM unattended_inboxes WHERE source_id = ?', batchId);
  else library.run('REPLACE INTO unattended_inboxes VALUES (?, ?)', batchId, JSON.stringify(settings));
}

/** The files that lie in an inbox and are not filed, and second downloads of those that are. */
export const lyingIds = (library: Library, batchId: number): number[] =>
  library.ids(
    `SELECT d.id FROM sources AS s CROSS JOIN documents AS d ON d.source_id = s.id
     WHERE s.id = ? AND d.state = 'present' AND ${IN_BATCH} AND (NOT ${IS_FILED} OR ${IS_SPARE})`,
    batchId,
  );

/** Starts the clock of each document that is new or has changed. A file's own time is often its sender's. */
export function noteArrivals(library: Library, ids: number[], now: number): void {
  library.answers.during([], () =>
    library.run(
      `INSERT INTO arrivals (document_id, stamp, since) SELECT id, stamp, ? FROM documents WHERE id IN ${IDS}
       ON CONFLICT DO UPDATE SET stamp = excluded.stamp, since = excluded.since WHERE stamp IS NOT excluded.stamp`,
      ...[now, JSON.stringify(ids)],
    ),
  );
}

export function markLeftOut(library: Library, ids: number[]): void {
  library.run(
    `INSERT INTO arrivals (document_id, is_left_out) SELECT id, 1 FROM documents WHERE id IN ${IDS}
     ON CONFLICT DO UPDATE SET is_left_out = 1`,
    JSON.stringify(ids),
  );
}

/** An undo erases a journal's steps, so they are kept here. */
export function rememberSteps(library: Library, steps: TakenStep[]): void {
  library.run(
    `INSERT OR IGNORE INTO past_steps SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?)`,
    JSON.stringify(
      steps.map(({ hash, aside, to, size, documentId = 0 }) => [hash, aside ? to : '', size, documentId]),
    ),
  );
}

/** By its bytes, by its document if it was edited since, or by its size if it is too large to have been hashed. */
const PAST_STEPS = `past_steps AS past WHERE (past.hash = d.hash OR past.document_id = d.id
  OR past.size = iif(d.hash IS NULL, cast(d.stamp AS INTEGER), NULL))`;

export interface ArrivalFacts {
  id: number;
  stamp: string | null;
  /** When it was first seen as it is now. */
  since: number;
  /** A person unticked it in a preview, or it was filed once and is not now. */
  isRefused: number;
  /** Where files of its bytes were set aside. */
  asidePaths: string[];
  awaitsOcr: number;
}

export const ARRIVAL_COLUMNS: Record<keyof ArrivalFacts, string> = {
  id: 'd.id',
  stamp: 'd.stamp',
  since: '(SELECT since FROM arrivals WHERE document_id = d.id)',
  isRefused: `(SELECT is_left_out FROM arrivals WHERE document_id = d.id)
    OR NOT ${IS_FILED} AND EXISTS (SELECT 1 FROM ${PAST_STEPS} AND aside_path = '')`,
  asidePaths: `json((SELECT json_group_array(aside_path) FROM ${PAST_STEPS} AND aside_path <> ''))`,
  awaitsOcr: "d.scans IN ('unread', 'begun')",
};

/** Where filed files lay that have since been edited, deleted or taken out of their targets. */
export const lostPaths = (library: Library): string[] =>
  library
    .all<{ path: string }>('SELECT coalesce(found_path, path) AS path FROM filed_files WHERE NOT intact')
    .map(({ path }) => path);

export function markSeen(library: Library, filingId: number): void {
  library.run('UPDATE filings SET is_news = 0 WHERE id <= ?', filingId);
}
