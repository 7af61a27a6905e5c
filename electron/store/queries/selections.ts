// The SQL for the documents that a query asks for, and for what each is shown with.
import { classKey } from '../../../shared/classes/class-paths';
import type { DocumentQuery } from '../../../shared/library';
import type { Library, Value } from '../database/library';
import { classesWithin } from '../documents/class-tree';
import { currentNames } from '../documents/classes';
import { thresholdValues } from '../results/batch-thresholds';
import {
  BATCH_STATUS,
  FILED_CLASS,
  IDS,
  IN_LIBRARY,
  IS_DRAWN,
  IS_FILED_UNLABELLED,
  IS_OPEN,
  LIBRARY_STATUS,
  shownWithoutLabel,
  SUGGESTED,
  SUSPECTS,
  testedIn,
  UNTRACED,
  WITH_PREDICTIONS,
} from './scopes';

/** `from` ends in a WHERE clause, and names the documents `d` and any prediction `p`. */
export interface Selection {
  from: string;
  values: Value[];
  /** SQL for the columns predicted, confidence and familiar. */
  prediction: [string, string, string];
  /** SQL for the further classes predicted, as a JSON list or null. */
  otherPredicted?: string;
  /** SQL for a document's status in its batch, and the values of its parameters. */
  status?: { sql: string; values: Value[] };
  order: string;
}

/** The kind of mistake that a result `p` makes in a cell, as in `confusionCells`. Its parameters are the cell's two classes. */
const MISTAKE_KIND = `CASE
  WHEN ? IN (SELECT p.predicted UNION ALL SELECT value FROM json_each(p.other_predicted)) THEN 'added'
  WHEN ? IN (SELECT p.actual UNION ALL SELECT value FROM json_each(p.other_actual)) THEN 'missed'
  ELSE 'instead' END`;

const FILED_UNLABELLED = `documents AS d WHERE ${IS_FILED_UNLABELLED}`;
const FILED_PLACE = 'd.source_id, d.filed_as, d.filed_under';

/** The condition for the documents that count in these classes: by a label, or else by their filing. */
function inClasses(library: Library, classIds: number[]): { sql: string; values: Value[] } {
  const ids = JSON.stringify(classIds);
  const keys = library.all<{ key: string }>(`SELECT key FROM classes WHERE id IN ${IDS}`, ids);
  const wanted = new Set(keys.map(({ key }) => key));
  const currentName = currentNames(library);
  const places = library.answers.get('filed places', {
    key: '',
    compute: () =>
      library.all<{ place: string; name: string }>(
        `SELECT json_array(${FILED_PLACE}) AS place, ${FILED_CLASS} AS name FROM ${FILED_UNLABELLED} GROUP BY ${FILED_PLACE}`,
      ),
  });
  const chosen = places.filter(({ name }) => wanted.has(classKey(currentName(name))));
  return {
    sql: `NOT (${LIBRARY_STATUS.missing}) AND d.id IN (
      SELECT document_id FROM labels WHERE class_id IN ${IDS}
      UNION ALL SELECT d.id FROM json_each(?) AS place CROSS JOIN ${FILED_UNLABELLED}
        AND (${FILED_PLACE}) IS (place.value ->> 0, place.value ->> 1, place.value ->> 2))`,
    values: [ids, `[${chosen.map(({ place }) => place).join()}]`],
  };
}

export function select(library: Library, query: DocumentQuery): Selection {
  switch (query.in) {
    case 'library': {
      const { status, sourceId, classId, branch } = query;
      const classIds = classId ? [classId] : branch && classesWithin(library, branch).map(({ id }) => id);
      const classes = classIds && inClasses(library, classIds);
      return {
        from: `documents AS d WHERE ${IN_LIBRARY} AND ${status ? LIBRARY_STATUS[status] : 'true'}
               AND ${classes?.sql ?? 'true'} ${sourceId ? 'AND +source_id = ?' : ''}`,
        values: [...(classes?.values ?? []), ...(sourceId ? [sourceId] : [])],
        prediction: ['NULL', 'NULL', '1'],
        order: 'd.id',
      };
    }
    case 'batch': {
      const status = { sql: BATCH_STATUS, values: thresholdValues(library, query.batchId) };
      return {
        from: `${WITH_PREDICTIONS} WHERE s.id = ?
               AND (${status.sql} ${query.status ? '= ?' : 'IS NOT NULL'} ${query.withDrawn ? `OR ${IS_DRAWN}` : ''})`,
        values: [query.batchId, ...status.values, ...(query.status ? [query.status] : [])],
        status,
        prediction: [SUGGESTED.label, SUGGESTED.confidence, SUGGESTED.familiar],
        otherPredicted: SUGGESTED.otherLabels,
        // The review queue comes first, then the least confident. Documents that resemble no class teach least, so
        // they go last.
        order:
          {
            unsure: 'd.decided, p.queued NULLS LAST, p.familiar DESC, p.confidence, d.id',
            confirmed: 'labelled_at DESC, d.id',
          }[query.status as string] ?? 'd.id',
      };
    }
    case 'untraced':
      return {
        from: `${WITH_PREDICTIONS} WHERE s.id = ? AND ${UNTRACED}`,
        values: [query.batchId],
        prediction: ['p.label', 'p.confidence', '1'],
        otherPredicted: 'p.other_labels',
        order: 'd.id',
      };
    case 'group':
      return {
        from: `group_members AS m CROSS JOIN documents AS d ON d.id = m.document_id
               WHERE m.group_id = ? AND ${IS_OPEN} AND d.filed_as IS NULL`,
        values: [query.groupId],
        prediction: ['NULL', 'NULL', '1'],
        order: 'm.position',
      };
    case 'cell': {
      const [actual, predicted] = [[query.actual].flat(), [query.predicted].flat()];
      return {
        from: `held_out AS p JOIN documents AS d ON d.id = document_id
               WHERE model_id = ? AND ${testedIn(query.testId)} AND document_id IN (
                 SELECT document_id FROM held_out WHERE model_id = ? AND actual IN ${IDS} AND predicted IN ${IDS} AND cells IS NULL
                 UNION ALL SELECT document_id FROM held_out WHERE model_id = ? AND cells IS NOT NULL AND instr(cells, ?))
               ${query.kind ? `AND ${MISTAKE_KIND} = ?` : ''}`,
        values: [
          ...[query.modelId, query.modelId, JSON.stringify(actual), JSON.stringify(predicted)],
          ...[query.modelId, JSON.stringify([...actual, ...predicted])],
          ...(query.kind ? [actual[0] ?? '', predicted[0] ?? '', query.kind] : []),
        ],
        otherPredicted: 'p.other_predicted',
        prediction: ['p.predicted', 'p.confidence', '1'],
        order: 'p.confidence DESC, d.id DESC',
      };
    }
    case 'results':
      return {
        from: `held_out AS p JOIN documents AS d ON d.id = document_id WHERE model_id = ? AND document_id IN ${IDS}`,
        values: [query.modelId, JSON.stringify(query.ids)],
        otherPredicted: 'p.other_predicted',
        prediction: ['p.predicted', 'p.confidence', '1'],
        order: 'p.confidence DESC, d.id DESC',
      };
    case 'suspects':
      return {
        from: SUSPECTS,
        values: [],
        otherPredicted: 'p.other_suggested',
        prediction: ['k.name', 'p.confidence', '1'],
        order: 'p.confidence DESC, d.id',
      };
  }
}

/** A label's class by its id, or a filing's or model's by the name that it had then. */
export type ClassKey = number | string | null;

/** SQL for the ClassKey of the first class that a document is shown with. */
export const shownClass = ({ prediction }: Selection): string =>
  `coalesce(d.class_id, ${shownWithoutLabel(prediction[0])})`;

/** Returns the function from a ClassKey to the class's present name. */
export function classNamer(library: Library): (key: ClassKey) => string | null {
  const classes = library.all<{ id: number; name: string }>('SELECT id, name FROM classes');
  const names = new Map<ClassKey, string>(classes.map(({ id, name }) => [id, name]));
  const currentName = currentNames(library);
  return (key) => (typeof key === 'string' ? currentName(key) : (names.get(key) ?? null));
}
