// Conditions on documents `d` that several queries share.
import type { LibraryStatus } from '../../../shared/library';

export const sourcesOf = (role: string): string => `(SELECT id FROM sources WHERE role = '${role}')`;

/** A removed document keeps a row, so that a rescan leaves its file out. */
export const NOT_REMOVED = "d.reason IS NOT 'removed'";

/** The sorted documents, and those confirmed in a batch until a sorted folder holds them too. */
export const IN_LIBRARY = `${NOT_REMOVED} AND (+d.source_id IN ${sourcesOf('sorted')} OR (d.class_id IS NOT NULL AND NOT EXISTS (
  SELECT 1 FROM documents AS twin INDEXED BY documents_by_content
  WHERE twin.content_id = d.content_id AND twin.class_id IS NOT NULL AND twin.source_id IN ${sourcesOf('sorted')})))`;

export const TRAINED_ON = `d.class_id IS NOT NULL AND d.content_id IS NOT NULL AND ${IN_LIBRARY}`;

export const LIBRARY_STATUS: Record<LibraryStatus, string> = {
  confirmed: 'd.decided AND d.class_id IS NOT NULL',
  filed: 'd.class_id IS NULL AND d.filed_as IS NOT NULL',
  unlabelled: 'd.class_id IS NULL AND d.filed_as IS NULL AND d.reason IS NULL',
  unreadable: 'd.reason IS NOT NULL',
  missing: 'd.missing = 1 AND d.filed_to IS NULL',
};

/** Joins a batch's documents to their predictions `p`, where they have one. */
export const WITH_PREDICTIONS = `
  sources AS s CROSS JOIN documents AS d ON d.source_id = s.id
  LEFT JOIN predictions AS p ON p.content_id = d.content_id AND p.model_id = s.model_id`;

/** Null until it is classified. Sure and unsure are `whyUnsure` in SQL, so that lists can be paged by them. */
export const batchStatus = (threshold: string): string => `CASE
  WHEN d.reason = 'removed' THEN NULL
  WHEN d.filed_as IS NOT NULL THEN 'filed'
  WHEN d.class_id IS NOT NULL THEN 'confirmed'
  WHEN d.reason IS NOT NULL THEN 'unreadable'
  WHEN p.familiar AND p.confidence >= ${threshold} THEN 'sure'
  WHEN p.label IS NOT NULL THEN 'unsure' END`;

/** At the library's precision, for the batch whose id is the SQL given. */
export const thresholdOf = (batchId: string): string => `(
  SELECT threshold FROM assurances
  WHERE model_id = (SELECT model_id FROM sources WHERE id = ${batchId}) AND percent = (SELECT percent FROM preferences))`;

/** A list of ids, passed as one JSON value. */
export const IDS = '(SELECT value FROM json_each(?))';

/** Documents of that test source or, with none, of no test source. */
export const testedIn = (testId: number | undefined): string =>
  testId ? `d.source_id = ${testId}` : `d.source_id NOT IN ${sourcesOf('test')}`;

/** Suspects `p` with the class `k` suggested for each, but for those that a person has settled since. */
export const SUSPECTS = `suspects AS p JOIN documents AS d ON d.id = document_id JOIN classes AS k ON k.id = suggested_id
  WHERE d.class_id = doubted_id AND NOT d.decided`;
