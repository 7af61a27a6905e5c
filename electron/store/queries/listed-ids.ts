// From a query to the ids of its documents, in order. Pages are cut from that list, so scrolling costs no sorting.
import { classKey } from '../../../shared/classes/class-paths';
import { isFieldName } from '../../../shared/fields';
import { compareNames } from '../../../shared/names';
import type { DocumentQuery } from '../../../shared/library';
import { parseSearch } from '../../text/search';
import type { Library, Value } from '../database/library';
import { groupBy } from '../../../shared/group-by';
import { fieldCondition, fieldOrder } from '../fields/field-lists';
import { amongChosen, followList } from './kept';
import { classNamer, select, shownClass, type ClassKey } from './selections';

const SORT_KEYS = { added: [], name: ['sorted_name', 'row'], type: ['type', 'sorted_name', 'row'] };

interface Selector {
  sql: string;
  values: Value[];
  /** Of all documents, or of only these. */
  run: (among?: number[]) => number[];
}

export function selectorOf(library: Library, query: DocumentQuery): Selector {
  const selection = select(library, query);
  const { from, prediction, order } = selection;
  const label = query.in === 'batch' ? query.label : undefined;
  const { sort, descending, type, search = '' } = query;
  const needsClasses = sort === 'class' || label !== undefined;
  const terms = parseSearch(search)?.terms ?? [];
  const byFields = fieldCondition(query);
  const filters = [
    ...byFields.map(({ sql }) => sql),
    ...(type === undefined ? [] : ['+type = ?']),
    ...terms.map(
      (_, i) =>
        `(+d.content_id IN hits_${i} OR instr(searched_name, ?) OR +d.id IN (SELECT -entry FROM hits_${i} WHERE entry < 0))`,
    ),
  ];
  const keys =
    !sort || sort === 'class'
      ? [order]
      : isFieldName(sort)
        ? [fieldOrder(sort, descending), 'd.id']
        : [...(sort === 'confidence' ? [prediction[1]] : SORT_KEYS[sort]), 'd.id'];
  // A term's entries in the index are those of texts, and of documents' own names, cells and notes.
  const hits = terms.map(
    (_, i) => `hits_${i} (entry) AS MATERIALIZED (SELECT rowid FROM search WHERE search MATCH ?)`,
  );
  // One JSON value crosses into JavaScript many times faster than a row for each document.
  const sql = `${hits.length ? `WITH ${hits.join()}` : ''}
    SELECT json_group_array(id) AS ids ${needsClasses ? ', json_group_array(class) AS classes' : ''}
    FROM (SELECT d.id ${needsClasses ? `, ${shownClass(selection)} AS class` : ''}
          FROM ${[from, ...filters].join(' AND ')} ORDER BY ${keys.join()} LIMIT -1)`;
  const values = [
    ...terms.map(({ match }) => match),
    ...selection.values,
    ...byFields.flatMap(({ values }) => values),
    ...(type === undefined ? [] : [type]),
    ...terms.map(({ inName }) => inName),
  ];
  let nameOf: ReturnType<typeof classNamer> | undefined;

  function run(among?: number[]): number[] {
    type Found = { ids: string; classes: string };
    const found = among
      ? library.get<Found>(amongChosen(sql), JSON.stringify(among), ...values)!
      : library.get<Found>(sql, ...values)!;
    let ids = JSON.parse(found.ids) as number[];
    if (needsClasses) {
      nameOf ??= classNamer(library);
      const classes = JSON.parse(found.classes) as ClassKey[];
      // A bucket for each class is quicker than sorting, and keeps its documents' order.
      ids = [...groupBy(ids.keys(), (i) => nameOf!(classes[i]!) ?? '')]
        .filter(([name]) => label === undefined || classKey(name) === classKey(label))
        .sort(([a], [b]) => compareNames(a, b))
        .flatMap(([, bucket]) => bucket.map((i) => ids[i]!));
    }
    return sort && descending ? ids.reverse() : ids;
  }
  return { sql, values, run };
}

/** Of a search, only the exact matches. The list is kept for its next page, and through edits. */
export function listedIds(library: Library, query: DocumentQuery): number[] {
  if (query.like) return [];
  const { sql, values, run } = selectorOf(library, query);
  // Other lists are made afresh after an edit. They are short, or cost as much to correct as to make.
  const isFollowed =
    !query.search && (query.in === 'batch' || (query.in === 'library' && !query.classId && !query.branch));
  return library.answers.get(`list in ${query.in}`, {
    key: JSON.stringify([query, sql, values]),
    compute: run,
    follow: isFollowed ? followList(run) : undefined,
  });
}
