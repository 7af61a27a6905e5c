// A person's edits to documents. None touches a file. Each returns the documents that it changed, copies
// included, or their number.
import { classKey } from '../../../shared/classes/class-paths';
import type { Library, Value } from '../database/library';
import {
  HAS_SUCCESSOR,
  IDS,
  IS_FILED,
  LABEL,
  NOT_REMOVED,
  OTHER_LABELS,
  shownWithoutLabel,
  sourcesOf,
  SUGGESTED,
} from '../queries/scopes';
import { classNamed, labelReader } from './classes';
import { withCopies } from './copies';
import { forgetResults } from './documents';
import { setLabels } from './given-labels';
import { dropEmptyGroups } from './groups';
import { eraseTexts } from './texts';

/** Test documents take no label, and so are never trained on. */
const TAKES_LABELS = `${NOT_REMOVED} AND +source_id NOT IN ${sourcesOf('test')}`;

/** Returns the documents reached. A file that a filing moved into a sorted source has two rows, and counts once. */
export function decide(library: Library, ids: number[], names: string[]): number[] {
  const reached = withCopies(library, ids, TAKES_LABELS);
  setLabels(library, reached, [...new Set(names.map((name) => classNamed(library, name)))], 'person');
  return library.ids(
    `WITH reached AS MATERIALIZED ${IDS}
     SELECT id FROM documents AS d WHERE id IN reached
       AND NOT (${HAS_SUCCESSOR} AND (successor_id IN reached OR NOT ${IS_FILED}))`,
    JSON.stringify(reached),
  );
}

/** Gives the documents and their copies one class, several, or with null none. A new name makes a class. */
export function labelDocuments(library: Library, ids: number[], names: string | string[] | null): number {
  return decide(library, ids, [names ?? []].flat()).length;
}

/** The query finds for each document `id` a `label` or null, and any `others` as a JSON list. */
function groupByLabels(
  library: Library,
  query: string,
  ...values: Value[]
): { ids: number[]; names: string[] }[] {
  const namesNow = labelReader(library);
  const groups = library.all<{ label: string | null; others: string | null; ids: string }>(
    `SELECT label, others, json_group_array(id) AS ids FROM (${query}) GROUP BY label, others`,
    ...values,
  );
  return groups.map(({ label, others, ids }) => ({
    ids: JSON.parse(ids) as number[],
    names: namesNow(label, others),
  }));
}

/** Gives each document the classes that a query for `groupByLabels` finds for it, if any. */
export function labelEach(library: Library, query: string, ...values: Value[]): number[] {
  const groups = groupByLabels(library, query, ...values).filter(({ names }) => names.length);
  return groups.flatMap(({ ids, names }) => decide(library, ids, names));
}

/** `shownLabels` in SQL, for `labelEach`. */
const SHOWN_LABELS = `
  SELECT d.id, coalesce(${LABEL}, ${shownWithoutLabel(SUGGESTED.label)}) AS label,
    CASE WHEN d.class_id IS NOT NULL THEN ${OTHER_LABELS}
         WHEN ${shownWithoutLabel(SUGGESTED.label)} = p.label THEN ${SUGGESTED.otherLabels} END AS others
  FROM documents AS d JOIN sources AS s ON s.id = d.source_id
  LEFT JOIN predictions AS p ON p.document_id = d.id AND p.model_id = s.model_id WHERE d.id IN ${IDS}`;

/** Confirms the classes that each document is shown with: its own, the one it was filed under, a rule's or the model's. */
export function confirmDocuments(library: Library, ids: number[]): number[] {
  return labelEach(library, SHOWN_LABELS, JSON.stringify(ids));
}

const isAmong = (names: string[], name: string): boolean =>
  names.some((other) => classKey(other) === classKey(name));

/** Whether each of the documents is shown with all of these classes. */
export const areShownWith = (library: Library, ids: number[], chosen: string[]): boolean =>
  groupByLabels(library, SHOWN_LABELS, JSON.stringify(ids)).every(({ names }) =>
    chosen.every((name) => isAmong(names, name)),
  );

/** Adds classes to those that each document is shown with, or takes them away. */
export function toggleLabel(library: Library, ids: number[], chosen: string[], isAdded: boolean): number[] {
  return groupByLabels(library, SHOWN_LABELS, JSON.stringify(ids)).flatMap(({ ids, names }) =>
    decide(library, ids, isAdded ? [...names, ...chosen] : names.filter((name) => !isAmong(chosen, name))),
  );
}

/** Their text goes. Their place, hashes and labels stay, so that they can be left out of rescans or brought back. */
export function removeDocuments(library: Library, ids: number[]): number {
  const list = JSON.stringify(ids);
  const contentIds = library.ids(`SELECT content_id AS id FROM documents WHERE id IN ${IDS}`, list);
  forgetResults(library, ids);
  const removed = library.run(
    `UPDATE documents AS d SET text_hash = (SELECT hash FROM contents WHERE id = content_id),
       state = 'removed', content_id = NULL, cells = NULL
     WHERE id IN ${IDS} AND ${NOT_REMOVED}`,
    list,
  );
  eraseTexts(library, contentIds);
  dropEmptyGroups(library);
  return removed;
}
