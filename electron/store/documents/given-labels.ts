// A document has the labels that a person chose in the app or, until they do, those that its folder or cell gives.
import type { Library } from '../database/library';
import { IDS } from '../queries/scopes';
import { classInSource } from './classes';

export type Origin = 'folder' | 'cell' | 'person';

/** The ids of the classes of document `d`, in order, as JSON. */
export const CLASS_IDS =
  '(SELECT json_group_array(class_id ORDER BY position) FROM labels WHERE document_id = d.id)';

/** For documents that have none yet, and whose `class_id` is already the first of them. */
export function insertLabels(
  library: Library,
  documents: { id: number; classIds: number[]; origin: Origin }[],
): void {
  library.insertAll(
    'labels',
    documents.flatMap(({ id, classIds, origin }) =>
      classIds.map((classId, position) => [id, classId, position, origin]),
    ),
  );
}

/** Replaces the documents' labels. Only a document whose classes change counts as newly labelled. */
export function setLabels(library: Library, ids: number[], classIds: number[], origin: Origin): void {
  const [list, first, decided] = [JSON.stringify(ids), classIds[0] ?? null, Number(origin === 'person')];
  const changed = library.all<{ id: number }>(
    `UPDATE documents AS d SET class_id = ?, labelled_at = ?
     WHERE id IN (SELECT id FROM documents AS d WHERE id IN ${IDS} AND (class_id IS NOT ? OR ${CLASS_IDS} <> ?))
     RETURNING id`,
    ...[first, Date.now(), list, first, JSON.stringify(classIds)],
  );
  const changedIds = JSON.stringify(changed.map(({ id }) => id));
  library.run(`DELETE FROM labels WHERE document_id IN ${IDS}`, changedIds);
  library.run(`UPDATE group_members SET is_named = 0 WHERE document_id IN ${IDS} AND is_named`, changedIds);
  library.run(`UPDATE group_members SET is_unticked = 0 WHERE document_id IN ${IDS} AND is_unticked`, list);
  insertLabels(
    library,
    changed.map(({ id }) => ({ id, classIds, origin })),
  );
  library.run(`UPDATE documents SET decided = ? WHERE id IN ${IDS} AND decided <> ?`, decided, list, decided);
  library.run(
    `UPDATE labels SET origin = ? WHERE document_id IN ${IDS} AND origin <> ?`,
    origin,
    list,
    origin,
  );
}

/** The classes that a document's `given` stands for in its source. */
export function givenClasses(library: Library, sourceId: number, given: string | null): number[] {
  const names = JSON.parse(given ?? '[]') as string[];
  return [...new Set(names.flatMap((name) => classInSource(library, sourceId, name) ?? []))];
}

/**
 * Gives every document that no person has decided on the labels of its folder or cell, as the classes are now: in all
 * sources, or in those rescanned since a time.
 */
export function followGivenLabels(library: Library, since = 0): void {
  const groups = library.all<{ sourceId: number; given: string | null; isRow: number; ids: string }>(
    `SELECT source_id AS sourceId, iif(filed_as IS NULL, given, NULL) AS given, row > 0 AS isRow,
            json_group_array(id) AS ids
     FROM documents
     WHERE NOT decided AND source_id IN (SELECT id FROM sources WHERE role <> 'test' AND read_at >= ?) GROUP BY 1, 2, 3`,
    since,
  );
  for (const { sourceId, given, isRow, ids } of groups) {
    const classIds = givenClasses(library, sourceId, given);
    setLabels(library, JSON.parse(ids) as number[], classIds, isRow ? 'cell' : 'folder');
  }
}
