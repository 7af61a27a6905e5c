// What has changed in the library since a result was made, so that an old result is not shown as if it still held.
import { createHash } from 'node:crypto';
import type { Library } from '../database/library';
import { currentNames } from '../documents/classes';
import { CLASS_SET, LABELS, testedIn, TRAINED_ON } from '../queries/scopes';

/** The same while the same texts have the same classes, whatever those are named. */
export function labelsDigest(library: Library): string {
  const { labelled } = library.get<{ labelled: string | null }>(
    `SELECT group_concat(content_id || ${CLASS_SET} ORDER BY d.id) AS labelled FROM documents AS d WHERE ${TRAINED_ON}`,
  )!;
  return createHash('sha256')
    .update(labelled ?? '')
    .digest('base64url');
}

/** Of the documents that a model's training held out: how many are still here as they were, and how many of those have other labels now. */
export function heldOutChanges(library: Library, modelId: number): { present: number; relabelled: number } {
  const groups = library.all<{ was: string; rest: string | null; labels: string; size: number }>(
    `SELECT actual AS was, other_actual AS rest, ${LABELS} AS labels, count(*) AS size
     FROM held_out JOIN documents AS d ON d.id = document_id WHERE model_id = ? AND ${testedIn(undefined)} GROUP BY 1, 2, 3`,
    modelId,
  );
  const currentName = currentNames(library);
  const setOf = (json: string | null, ...first: string[]): string =>
    JSON.stringify(
      [...new Set([...first, ...(JSON.parse(json ?? '[]') as string[])].map(currentName))].sort(),
    );
  const total = (some: typeof groups): number => some.reduce((sum, { size }) => sum + size, 0);
  return {
    present: total(groups),
    relabelled: total(groups.filter(({ was, rest, labels }) => setOf(rest, was) !== setOf(labels))),
  };
}
