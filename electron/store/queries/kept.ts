// Cached counts and lists. To correct one after an edit, its own query is run on only the edited documents, so there is
// no second piece of SQL to keep in step with it.
import type { Question } from '../database/answers';
import type { Library, Value } from '../database/library';
import type { Steps } from '../steps';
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
  /** Of a slow query: the condition for the documents that it goes through. See `counting`. */
  over?: string;
}

type Sums = Record<string, number>;

const sumsIn = (row: Sums, by: string[]): string[] => Object.keys(row).filter((name) => !by.includes(name));

function add(rows: Sums[], changes: Sums[], sign: 1 | -1, by: string[]): Sums[] {
  const groupOf = (row: Sums): string => JSON.stringify(by.map((name) => row[name]));
  const groups = new Map(rows.map((row) => [groupOf(row), row]));
  for (const change of changes) {
    const [old, row] = [groups.get(groupOf(change)), { ...change }];
    for (const name of sumsIn(row, by)) row[name] = (old?.[name] ?? 0) + sign * change[name]!;
    groups.set(groupOf(row), row);
  }
  return [...groups.values()];
}

function questionOf(library: Library, { by = [], sql, values = [] }: Tally<Sums>): Question<Sums[]> {
  return {
    key: JSON.stringify([sql, values]),
    compute: () => library.all(sql, ...values),
    follow(rows, ids) {
      const ofEdited = (): Sums[] => library.all(amongChosen(sql), JSON.stringify(ids), ...values);
      const ofOthers = add(rows, ofEdited(), -1, by);
      return () =>
        add(ofOthers, ofEdited(), 1, by).filter((row) => sumsIn(row, by).some((name) => row[name]));
    },
  };
}

/** The slowest tally goes through so many documents in about 30 ms. */
const SLICE = 20_000;

/** Interrupts the work of `counting` at a tally that would take too long. */
class Uncounted extends Error {
  constructor(readonly counting: Steps<boolean>) {
    super();
  }
}

/** While `counting` runs its work, the size of a slice. */
const slices = new WeakMap<Library, number>();

/** The rows of a query that counts documents, in no order. A row whose sums are all 0 may be left out. */
export function tally<Row extends object>(library: Library, wanted: Tally<Row>): Row[] {
  const [question, slice] = [questionOf(library, wanted as Tally<Sums>), slices.get(library)];
  if (slice && wanted.over && !library.answers.has(wanted.slot, question)) {
    const { size, first, last } = library.get<Record<'size' | 'first' | 'last', number>>(
      `SELECT count(*) AS size, min(id) AS first, max(id) AS last FROM documents WHERE ${wanted.over}`,
    )!;
    if (size > slice) throw new Uncounted(inSlices(library, wanted as Tally<Sums>, first, last, slice));
  }
  return library.answers.get(wanted.slot, question) as Row[];
}

/** Sums a tally over slices of the ids, and keeps it. False if the library has changed meanwhile. */
function* inSlices(
  library: Library,
  wanted: Tally<Sums>,
  first: number,
  last: number,
  slice: number,
): Steps<boolean> {
  const { slot, by = [], sql, values = [] } = wanted;
  const ofSlice = (from: number): Sums[] =>
    library.all(
      `WITH documents AS NOT MATERIALIZED (SELECT * FROM main.documents NOT INDEXED WHERE id >= ? AND id < ?)
       SELECT * FROM (${sql})`,
      ...[from, from + slice, ...values],
    );
  // An empty slice reads the same tables, so the cache drops this answer at any change that could bear on the sums.
  const mark = { key: Symbol(), compute: () => ofSlice(last + 1) };
  library.answers.get(`mark of ${slot}`, mark);
  let rows: Sums[] = [];
  for (let from = first; from <= last; from += slice) {
    rows = add(rows, ofSlice(from), 1, by);
    yield;
    if (!library.answers.has(`mark of ${slot}`, mark)) return false;
  }
  library.answers.get(slot, {
    ...questionOf(library, wanted),
    compute: () => add(rows, mark.compute(), 1, by),
  });
  return true;
}

/**
 * Runs work that only reads. Where it needs a slow tally that is not kept, that is made in steps, and the work is begun
 * again. While the library keeps changing no sum of slices would be true, and the work is done at once.
 */
export function* counting<T>(library: Library, work: () => T, slice = SLICE): Steps<T> {
  for (;;) {
    let lacking: Uncounted;
    try {
      slices.set(library, slice);
      return work();
    } catch (error) {
      if (!(error instanceof Uncounted)) throw error;
      lacking = error;
    } finally {
      slices.delete(library);
    }
    if (!(yield* lacking.counting)) return work();
  }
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
