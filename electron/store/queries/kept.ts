// Cached counts and lists. To correct one after an edit, its own query is run on only the edited documents, so there is
// no second piece of SQL to keep in step with it.
import type { Question } from '../database/answers';
import type { Library, Value } from '../database/library';
import { IDS } from './scopes';

/**
 * The same query, in which `documents` holds only some, under any alias. Their ids, as JSON, become its first parameter.
 * A subquery that looks up another document must therefore read `main.documents`, which is still the whole table.
 */
export const amongChosen = (sql: string): string =>
  `WITH documents AS MATERIALIZED (SELECT * FROM main.documents NOT INDEXED WHERE id IN ${IDS}) SELECT * FROM (${sql})`;

interface Tally<Row> {
  /** Names what is counted, with the source or model that it is counted for. */
  slot: string;
  /** The columns that it groups by. Every other is a sum over documents. */
  by?: (keyof Row & string)[];
  /** Its parameters have no numbers. */
  sql: string;
  values?: Value[];
}

/** The rows of a query that counts documents, in no order. A row whose sums are all 0 may be left out. */
export function tally<Row extends object>(
  library: Library,
  { slot, by = [], sql, values = [] }: Tally<Row>,
): Row[] {
  type Sums = Record<string, number>;
  const sumsIn = (row: Sums): string[] => Object.keys(row).filter((name) => !(by as string[]).includes(name));
  const groupOf = (row: Sums): string => JSON.stringify(by.map((name) => row[name]));

  function add(rows: Sums[], changes: Sums[], sign: 1 | -1): Sums[] {
    const groups = new Map(rows.map((row) => [groupOf(row), row]));
    for (const change of changes) {
      const [old, row] = [groups.get(groupOf(change)), { ...change }];
      for (const name of sumsIn(row)) row[name] = (old?.[name] ?? 0) + sign * change[name]!;
      groups.set(groupOf(row), row);
    }
    return [...groups.values()];
  }

  return library.answers.get<Sums[]>(slot, {
    key: JSON.stringify([sql, values]),
    compute: () => library.all(sql, ...values),
    follow(rows, ids) {
      const ofEdited = (): Sums[] => library.all(amongChosen(sql), JSON.stringify(ids), ...values);
      const ofOthers = add(rows, ofEdited(), -1);
      return () => add(ofOthers, ofEdited(), 1).filter((row) => sumsIn(row).some((name) => row[name]));
    },
  }) as Row[];
}

export const sumOf = <Name extends string>(rows: Record<Name, number>[], name: Name): number =>
  rows.reduce((sum, row) => sum + row[name], 0);

/** How many documents there are in `from`. */
export function countKept(library: Library, slot: string, from: string, ...values: Value[]): number {
  return sumOf(
    tally<{ n: number }>(library, { slot, sql: `SELECT count(*) AS n FROM ${from}`, values }),
    'n',
  );
}

/**
 * Each edited document is put back into a list by binary search. For more than this, making the list afresh is
 * quicker.
 */
const MAX_PLACED = 30;

/** For an ordered list of ids. `selectAmong` gives those of some documents that belong in it, in its order. */
export function followList(selectAmong: (ids: number[]) => number[]): Question<number[]>['follow'] {
  return (list, ids) => () => {
    const placed = selectAmong(ids);
    if (placed.length > MAX_PLACED) return undefined;
    const edited = new Set(ids);
    const next = list.filter((id) => !edited.has(id));
    for (const id of placed) {
      let [low, high] = [0, next.length];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if (selectAmong([id, next[middle]!])[0] === id) high = middle;
        else low = middle + 1;
      }
      next.splice(low, 0, id);
    }
    return next;
  };
}
