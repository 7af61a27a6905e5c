import { basename } from 'node:path';
import { MIN_DOCUMENTS_TO_JUDGE } from '../../../shared/documents';
import { LIKELY_WRONG } from '../../../shared/evaluate/confusion';
import type { Health } from '../../../shared/evaluate/evaluation';
import { groupBy } from '../../../shared/group-by';
import { readable } from '../../readers/names';
import { newestFirst, originalFirst, type NamedFile } from '../../text/versions/marks';
import { FILE_PATH } from '../documents/documents';
import type { HeldOut } from '../../learn/model';
import { findClass } from '../documents/classes';
import { describeExample } from '../documents/examples';
import { labelsDigest } from './changes';
import { namesAt } from './evaluations';
import { othersAsJson } from './predictions';
import { storedFinding } from './findings';
import { labelEach, removeDocuments } from '../documents/labels';
import type { Library } from '../database/library';
import { CLASS_SET, IDS, SUSPECTS, TRAINED_ON } from '../queries/scopes';
import { listClasses } from '../queries/tallies';

const LISTED_GROUPS = 100;
const LISTED_MEMBERS = 20;
/** A larger group is rows of a table, whose names tell nothing. */
const MAX_ORDERED = 40;

/** The held-out documents that were given other classes than their labels. */
export function putSuspects(library: Library, classes: string[], heldOut: HeldOut, ids: number[]): void {
  const classIds = new Map(classes.map((name) => [name, findClass(library, name) ?? 0]));
  library.run('DELETE FROM suspects');
  ids.forEach((id, i) => {
    if (heldOut.actual[i] === heldOut.predicted[i]) return;
    const [actual, predicted] = namesAt(classes, heldOut, i);
    const doubted = actual.map((name) => classIds.get(name)!).sort((a, b) => a - b);
    // Of several labels, the document's own first one is recorded; `doubted_ids` tells if any has changed.
    library.run(
      `INSERT INTO suspects (document_id, doubted_id, suggested_id, confidence, other_suggested, doubted_ids)
       SELECT id, coalesce(?, class_id, 0), ?, ?, ?, ? FROM documents WHERE id = ?`,
      ...[doubted.length > 1 ? null : doubted[0]!, classIds.get(predicted[0]!)!, heldOut.confidences[i]!],
      ...[othersAsJson(predicted), heldOut.sets ? JSON.stringify(doubted) : null, id],
    );
  });
}

/** Each family is the ids of a document's copies and versions. */
export function putCopies(library: Library, families: number[][]): void {
  library.run('DELETE FROM copies');
  for (const family of families)
    for (const id of family.length > 1 ? family : [])
      library.run('INSERT INTO copies SELECT id, ? FROM documents WHERE id = ?', family[0]!, id);
}

/** In the order in which they were added. */
export const namedFiles = (
  library: Library,
  ids: number[],
): (NamedFile & { id: number; contentId: number })[] =>
  library
    .all<NamedFile & { id: number; contentId: number }>(
      `SELECT id, ${FILE_PATH} AS name, stamp, content_id AS contentId FROM documents AS d WHERE id IN ${IDS} ORDER BY id`,
      JSON.stringify(ids),
    )
    .map((file) => ({ ...file, name: readable(basename(file.name)) }));

/** The one to keep comes first: the newest version, under its best name. */
function bestFirst(library: Library, ids: number[]): number[] {
  const texts = [...groupBy(namedFiles(library, ids), ({ contentId }) => contentId).values()].map(
    originalFirst,
  );
  return newestFirst(texts.map((same) => ({ ...same[0]!, same }))).flatMap(({ same }) =>
    same.map(({ id }) => id),
  );
}

type GroupKind = 'copies' | 'nearCopies' | 'conflicts';

/** Ids, the oldest first. A family whose labels differ is a conflict, whatever else it is. */
function findGroups(library: Library): Record<GroupKind, number[][]> {
  const rows = library.all<{ ids: string; labels: number; texts: number }>(`
    SELECT json_group_array(d.id ORDER BY d.id) AS ids, count(DISTINCT ${CLASS_SET}) AS labels, count(DISTINCT content_id) AS texts
    FROM documents AS d LEFT JOIN copies ON document_id = d.id
    WHERE ${TRAINED_ON} AND (family IS NOT NULL OR content_id IN (SELECT content_id FROM documents GROUP BY content_id HAVING count(*) > 1))
    GROUP BY coalesce(family, -content_id) HAVING count(*) > 1 ORDER BY count(*) DESC, min(d.id)`);
  const groups: Record<GroupKind, number[][]> = { copies: [], nearCopies: [], conflicts: [] };
  for (const { ids, labels, texts } of rows)
    groups[labels > 1 ? 'conflicts' : texts > 1 ? 'nearCopies' : 'copies'].push(JSON.parse(ids) as number[]);
  return groups;
}

export function readHealth(library: Library): Health {
  const groups = findGroups(library);
  const describe = (found: number[][]): Health['copies'] => ({
    count: found.length,
    extra: found.reduce((sum, ids) => sum + ids.length - 1, 0),
    listed: found.slice(0, LISTED_GROUPS).map((ids) =>
      bestFirst(library, ids.slice(0, MAX_ORDERED))
        .slice(0, LISTED_MEMBERS)
        .flatMap((id) => describeExample(library, id) ?? []),
    ),
  });
  const curve = storedFinding(library, 'curve');
  const nearestTo = (classId: number): { id: number; name: string } | null =>
    library.get(
      'SELECT id, name FROM suspects JOIN classes ON id = suggested_id WHERE doubted_id = ? AND id <> doubted_id GROUP BY id ORDER BY count(*) DESC',
      classId,
    ) ?? null;
  return {
    suspects: library.number(`SELECT count(*) FROM ${SUSPECTS}`),
    likelyWrong: library.number(`SELECT count(*) FROM ${SUSPECTS} AND confidence >= ${LIKELY_WRONG}`),
    judged: storedFinding(library, 'suspects'),
    checkedAt: storedFinding(library, 'copies')?.checkedAt ?? null,
    copies: describe(groups.copies),
    nearCopies: describe(groups.nearCopies),
    conflicts: describe(groups.conflicts),
    smallClasses: listClasses(library)
      .filter(({ examples, rules }) => examples < MIN_DOCUMENTS_TO_JUDGE && (examples > 0 || !rules))
      .map((entry) => ({ ...entry, nearest: nearestTo(entry.id) })),
    curve,
    isCurveOutdated: curve !== null && storedFinding(library, 'curveLabels') !== labelsDigest(library),
  };
}

/** Gives the suspects that are very likely wrong the classes that the model suggests. */
export function relabelLikelyWrong(library: Library): void {
  labelEach(
    library,
    `SELECT d.id, k.name AS label, other_suggested AS others FROM ${SUSPECTS} AND confidence >= ${LIKELY_WRONG}`,
  );
}

/** The groups of a kind, or just the one that has this document. */
export function groupsOf(library: Library, kind: GroupKind, documentId?: number): number[][] {
  return findGroups(library)[kind].filter((ids) => documentId === undefined || ids.includes(documentId));
}

export function keepOneOfEach(library: Library, groups: number[][]): void {
  removeDocuments(
    library,
    groups.flatMap((ids) => [
      ...bestFirst(library, ids.slice(0, MAX_ORDERED)).slice(1),
      ...ids.slice(MAX_ORDERED),
    ]),
  );
}
