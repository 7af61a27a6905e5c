// A batch's groups. They hold documents by id, so they outlast rescans and moves. A group's class is not stored: it is
// read from the labels of the members that it named, and so follows every rename, merge and undo.
import { compareNames } from '../../../shared/names';
import { GuileiError } from '../../../shared/errors';
import { groupBy } from '../../../shared/group-by';
import { SHOWN_OF_GROUP, type BatchGroups, type Group } from '../../../shared/groups';
import type { Library, Value } from '../database/library';
import { sumOf, tally } from '../queries/kept';
import { IDS, IS_OPEN, LABEL, NOT_REMOVED, OTHER_LABELS, WITH_PREDICTIONS } from '../queries/scopes';
import { currentNames } from './classes';
import type { UnsortedDocument } from './unsorted';

/** Documents `d` of the batch `?`, with any prediction `p` and group `g`. */
const WITH_GROUPS = `${WITH_PREDICTIONS}
  LEFT JOIN group_members AS m ON m.document_id = d.id LEFT JOIN document_groups AS g ON g.id = m.group_id WHERE s.id = ?`;
const IS_UNSORTED = `${IS_OPEN} AND d.filed_as IS NULL`;

const AMONG = {
  unsorted: "coalesce(g.state, 'open') = 'open'",
  misfits: "NOT p.familiar AND coalesce(g.state, 'named') = 'named'",
};

export type Among = keyof typeof AMONG | { groupIds: number[] };

export function documentsToGroup(library: Library, batchId: number, among: Among): UnsortedDocument[] {
  const [condition, ...values]: [string, ...Value[]] =
    typeof among === 'string' ? [AMONG[among]] : [`g.id IN ${IDS}`, JSON.stringify(among.groupIds)];
  return library.objects<UnsortedDocument>(
    { id: 'd.id', contentId: 'd.content_id', path: "coalesce(nullif(d.path, ''), s.path)", row: 'd.row' },
    `${WITH_GROUPS} AND ${IS_UNSORTED} AND ${condition}`,
    ...[batchId, ...values],
  );
}

/**
 * A class is offered for a group if the model gives it this share of the members. Classes that were listed or came as
 * folders are meant to cover everything. One that began as a group's name is among the few that the model knows so far, so
 * it must also have more trust than not.
 */
const LIKELY_SHARE = { given: 0.25, ofGroup: 0.6 };

interface Tally {
  groupId: number | null;
  isOpen: number;
  /** An open document's prediction, or another's label. */
  name: string | null;
  isTrusted: number | null;
  /** For those labelled by naming the group, any further labels as a JSON list. Null for the rest. */
  named: string | null;
  size: number;
  misfits: number;
}

export function listGroups(library: Library, batchId: number): BatchGroups {
  const tallies = tally<Tally>(library, {
    slot: `groups of ${batchId}`,
    by: ['groupId', 'isOpen', 'name', 'named', 'isTrusted'],
    sql: `SELECT g.id AS groupId, ${IS_UNSORTED} AS isOpen,
            iif(${IS_UNSORTED}, p.label, ${LABEL}) AS name,
            iif(m.is_named AND NOT (${IS_UNSORTED}), ${OTHER_LABELS}, NULL) AS named, ${IS_UNSORTED} AND p.trust > 0.5 AS isTrusted,
            count(*) AS size, total(${AMONG.misfits}) AS misfits
          FROM ${WITH_GROUPS} AND ${NOT_REMOVED} GROUP BY 1, 2, 3, 4, 5`,
    values: [batchId],
  }).toSorted((a, b) => b.size - a.size || compareNames(a.name ?? '', b.name ?? ''));
  const stored = library.all<Pick<Group, 'id' | 'state'> & { words: string; ofMisfits: number }>(
    'SELECT id, words, state, of_misfits AS ofMisfits FROM document_groups WHERE batch_id = ? ORDER BY position, id',
    batchId,
  );
  const currentName = currentNames(library);
  const total = (some: Tally[]): number => sumOf(some, 'size');
  const given = new Set(
    library
      .all<{ name: string }>(
        'SELECT name FROM classes WHERE made OR id IN (SELECT class_id FROM source_classes)',
      )
      .map(({ name }) => name),
  );
  function likelyClasses(open: Tally[], ofMisfits: number): string[] {
    const predicted = groupBy(
      open.filter(({ name }) => name !== null),
      ({ name }) => currentName(name!),
    );
    return [...predicted]
      .sort(([, a], [, b]) => total(b) - total(a))
      .filter(([name, some]) =>
        given.has(name) && !ofMisfits
          ? total(some) >= LIKELY_SHARE.given * total(open)
          : total(some.filter(({ isTrusted }) => isTrusted)) >= LIKELY_SHARE.ofGroup * total(open),
      )
      .map(([name]) => name);
  }
  const allOpen = tallies.filter(({ isOpen }) => isOpen);
  const groups = stored.map(({ id, state, words, ofMisfits }): Group => {
    const open = allOpen.filter(({ groupId }) => groupId === id);
    const labelled = tallies.filter(
      ({ groupId, isOpen, name }) => groupId === id && !isOpen && name !== null,
    );
    const own = labelled.find(({ named }) => named !== null) ?? labelled[0];
    return {
      id,
      words: JSON.parse(words) as string[],
      state,
      ofMisfits: Boolean(ofMisfits),
      size: total(open),
      labelled: total(labelled),
      label: own?.name ?? null,
      otherLabels: JSON.parse(own?.named ?? '[]') as string[],
      likely: likelyClasses(open, ofMisfits),
    };
  });
  return {
    groups: groups.filter(({ size, state, labelled }) => size || (state === 'named' && labelled)),
    ungrouped: total(allOpen.filter(({ groupId }) => groupId === null)),
    misfits: sumOf(allOpen, 'misfits'),
  };
}

export const hasGroups = (library: Library, batchId: number): boolean =>
  Boolean(library.get('SELECT 1 FROM document_groups WHERE batch_id = ?', batchId));

export interface Place {
  batchId: number;
  /** With none, new groups come after all others. */
  position?: number;
  ofMisfits: number;
}

export function placeOfGroup(library: Library, groupId: number): Place {
  const place = library.get<Place>(
    'SELECT batch_id AS batchId, position, of_misfits AS ofMisfits FROM document_groups WHERE id = ?',
    groupId,
  );
  if (!place) throw new GuileiError('gone');
  return place;
}

export function markGroup(library: Library, groupId: number, state: Group['state']): void {
  if (!library.run('UPDATE document_groups SET state = ? WHERE id = ?', state, groupId))
    throw new GuileiError('gone');
}

/** Their members leave the groups that they were in, and a group that is left with none goes. */
export function putGroups(
  library: Library,
  { batchId, position, ofMisfits }: Place,
  groups: { words: string[]; documents: { id: number }[] }[],
): void {
  const last = library.number('SELECT coalesce(max(position), 0) FROM document_groups');
  groups.forEach(({ words, documents }, k) => {
    const ids = JSON.stringify(documents.map(({ id }) => id));
    const groupId = library.insert(
      'INSERT INTO document_groups (batch_id, position, words, of_misfits) VALUES (?, ?, ?, ?)',
      ...[batchId, position ?? last + k + 1, JSON.stringify(words), ofMisfits],
    );
    library.run(`DELETE FROM group_members WHERE document_id IN ${IDS}`, ids);
    library.run(
      `INSERT INTO group_members (document_id, group_id, position)
       SELECT d.id, ?, key FROM json_each(?) CROSS JOIN documents AS d ON d.id = value`,
      ...[groupId, ids],
    );
  });
  dropEmptyGroups(library);
}

/** A group's words come from its documents, and must not outlast them. */
export function dropEmptyGroups(library: Library): void {
  library.run(
    `DELETE FROM document_groups AS g WHERE NOT EXISTS (
       SELECT 1 FROM group_members JOIN documents AS d ON d.id = document_id WHERE group_id = g.id AND ${NOT_REMOVED})`,
  );
}

/** How many examples were labelled as the most typical documents of a group. */
export function countTypical(library: Library): number {
  return library.number(
    `SELECT count(*) FROM document_groups AS g CROSS JOIN group_members AS m ON m.group_id = g.id
     CROSS JOIN documents AS d ON d.id = m.document_id
     WHERE g.state = 'named' AND m.position < ? AND d.class_id IS NOT NULL AND ${NOT_REMOVED}`,
    SHOWN_OF_GROUP,
  );
}
