// Naming a group, and naming it again to correct that.
import { classKey } from '../../../shared/classes/class-paths';
import type { Library } from '../database/library';
import { IDS, NOT_REMOVED } from '../queries/scopes';
import { classNamed, mergeClass } from './classes';
import { markGroup } from './groups';
import { labelDocuments } from './labels';

/** A class that is new with a group's name counts as made by nobody, so it lasts only while something uses it. */
function classForGroup(library: Library, name: string): number {
  const isKnown = library.get(
    'SELECT 1 FROM classes WHERE key = ?1 UNION ALL SELECT 1 FROM model_classes WHERE key = ?1',
    classKey(name),
  );
  const classId = classNamed(library, name);
  if (!isKnown) library.run('UPDATE classes SET made = 0 WHERE id = ?', classId);
  return classId;
}

/** The members that have their classes from an earlier naming, and that nobody has given others since. */
export const namedMembers = (library: Library, groupId: number): number[] =>
  library.ids('SELECT document_id AS id FROM group_members WHERE group_id = ? AND is_named', groupId);

/** They get no class, and are never sure until a person gives them one. */
export function untick(library: Library, ids: number[]): void {
  labelDocuments(library, ids, null);
  library.run(`UPDATE group_members SET is_unticked = 1 WHERE document_id IN ${IDS}`, JSON.stringify(ids));
}

/** If document `d` or a copy of it was unticked, the class that its group was given, or else ''. Otherwise null. */
export const UNTICKED_FROM = `iif(d.decided AND d.class_id IS NULL, (
  SELECT coalesce((SELECT c.name FROM group_members AS named CROSS JOIN documents AS n ON n.id = named.document_id
                   CROSS JOIN classes AS c ON c.id = n.class_id WHERE named.group_id = m.group_id AND named.is_named), '')
  FROM documents AS twin CROSS JOIN group_members AS m ON m.document_id = twin.id
  WHERE twin.content_id = d.content_id AND twin.decided AND m.is_unticked), NULL)`;

/** Labels the given members and those named before. Returns how many documents that reached. */
export function nameGroup(library: Library, groupId: number, names: string[], ids: number[]): number {
  markGroup(library, groupId, 'named');
  const members = [...new Set([...namedMembers(library, groupId), ...ids])];
  if (!members.length) return 0;
  const list = JSON.stringify(members);
  const before = library.ids(`SELECT DISTINCT class_id AS id FROM labels WHERE document_id IN ${IDS}`, list);
  const now = names.map((name) => classForGroup(library, name));
  const reached = labelDocuments(library, members, names);
  library.run(`UPDATE group_members SET is_named = 1 WHERE document_id IN ${IDS}`, list);

  // A mistyped class is merged into its correction, so that what a model has learned under it is shown corrected too.
  const emptied = library.ids(
    `SELECT id FROM classes AS c WHERE id IN ${IDS} AND NOT made
       AND NOT EXISTS (SELECT 1 FROM source_classes WHERE class_id = c.id)
       AND NOT EXISTS (
         SELECT 1 FROM labels AS l CROSS JOIN documents AS d ON d.id = l.document_id WHERE l.class_id = c.id AND ${NOT_REMOVED})`,
    JSON.stringify(before.filter((id) => !now.includes(id))),
  );
  const heir = now.find((id) => !before.includes(id)) ?? null;
  for (const classId of emptied) mergeClass(library, classId, heir);
  return reached;
}
