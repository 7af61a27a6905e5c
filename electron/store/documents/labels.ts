// A person's edits to documents. None touches a file.
import { classNamed, currentNames } from './classes';
import { forgetResults } from './documents';
import type { Library, Value } from '../database/library';
import { IDS, NOT_REMOVED, sourcesOf, WITH_PREDICTIONS } from '../queries/scopes';
import { dropUnusedTexts } from './sources';

/** A label belongs to the text, so copies take it too. Test documents take none, and so are never trained on. */
export function labelDocuments(library: Library, ids: number[], name: string | null): void {
  const [classId, list] = [name === null ? null : classNamed(library, name), JSON.stringify(ids)];
  library.run(
    `UPDATE documents AS d SET decided = 1, labelled_at = iif(class_id IS ?, labelled_at, ?), class_id = ?
     WHERE (id IN ${IDS} OR content_id IN (SELECT content_id FROM documents WHERE id IN ${IDS}))
       AND ${NOT_REMOVED} AND source_id NOT IN ${sourcesOf('test')}`,
    ...[classId, Date.now(), classId, list, list],
  );
}

/** Gives each document the label that the query finds for it as `label`. */
export function labelEach(library: Library, query: string, ...values: Value[]): void {
  const currentName = currentNames(library);
  const groups = library.all<{ label: string; ids: string }>(
    `SELECT label, json_group_array(id) AS ids FROM (${query}) WHERE label IS NOT NULL GROUP BY label`,
    ...values,
  );
  for (const { label, ids } of groups)
    labelDocuments(library, JSON.parse(ids) as number[], currentName(label));
}

/** Confirms the class that each document is shown with: its own, the one it was filed under, or the model's. */
export function confirmDocuments(library: Library, ids: number[]): void {
  labelEach(
    library,
    `SELECT d.id, coalesce((SELECT name FROM classes WHERE id = class_id), filed_as, p.label) AS label
     FROM ${WITH_PREDICTIONS} WHERE d.id IN ${IDS}`,
    JSON.stringify(ids),
  );
}

export function removeDocuments(library: Library, ids: number[]): void {
  forgetResults(library, ids);
  library.run(
    `UPDATE documents AS d SET former_hash = (SELECT hash FROM contents WHERE id = content_id),
       content_id = NULL, reason = 'removed', class_id = NULL, decided = 0, filed_as = NULL, filed_to = NULL
     WHERE id IN ${IDS} AND ${NOT_REMOVED}`,
    JSON.stringify(ids),
  );
  dropUnusedTexts(library, true);
}
