// What has changed in the library since a result was made, so that an old result is not shown as if it still held.
import { hash } from 'node:crypto';
import { isSameSet } from '../../../shared/classes/label-sets';
import type { Library } from '../database/library';
import { labelReader } from '../documents/classes';
import { sumOf, tally } from '../queries/kept';
import { CLASS_SET, LABELS, testedIn, TRAINED_ON } from '../queries/scopes';

/** A hash of which texts have which classes. Renaming a class does not change it. */
export function labelsDigest(library: Library): string {
  const sql = `SELECT group_concat(content_id || ${CLASS_SET} ORDER BY d.id) AS labelled FROM documents AS d WHERE ${TRAINED_ON}`;
  return library.answers.get('digest of the labels', {
    key: sql,
    compute: () => hash('sha256', library.get<{ labelled: string | null }>(sql)!.labelled ?? '', 'base64url'),
  });
}

/** Of the documents that a model's training held out: how many are still here as they were, and how many of those have other labels now. */
export function heldOutChanges(library: Library, modelId: number): { present: number; relabelled: number } {
  const groups = tally<{ was: string; rest: string | null; labels: string; size: number }>(library, {
    slot: `held out by ${modelId}`,
    by: ['was', 'rest', 'labels'],
    sql: `SELECT actual AS was, other_actual AS rest, ${LABELS} AS labels, count(*) AS size
          FROM held_out JOIN documents AS d ON d.id = document_id
          WHERE model_id = ? AND ${testedIn(undefined)} GROUP BY 1, 2, 3`,
    values: [modelId],
  });
  const namesNow = labelReader(library);
  const relabelled = groups.filter(
    ({ was, rest, labels }) => !isSameSet(namesNow(was, rest), namesNow(null, labels)),
  );
  return { present: sumOf(groups, 'size'), relabelled: sumOf(relabelled, 'size') };
}
