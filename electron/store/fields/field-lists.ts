// Fields in lists: the filters and sorts of a query, and what the listed documents add up to.
import type { Amount, FieldFacets, FieldFilter, FieldName, Totals } from '../../../shared/fields';
import { compareNames } from '../../../shared/names';
import type { Library, Value } from '../database/library';
import { LIBRARY_STATUS } from '../queries/scopes';
import type { Steps } from '../steps';

/** The condition on documents `d` that a filter sets, if it sets any. A range of amounts takes no notice of currencies. */
export function fieldCondition({
  date,
  least,
  most,
  party,
}: FieldFilter): { sql: string; values: Value[] }[] {
  const tests: [string, Value | undefined][] = [
    ['instr(date, ?) = 1', date],
    ['cents >= ?', least],
    ['cents <= ?', most],
    [
      'parties IS NOT NULL AND EXISTS (SELECT 1 FROM json_each(parties) WHERE instr(lower(value), lower(?)))',
      party,
    ],
  ];
  const used = tests.filter(([, value]) => value !== undefined);
  const sql = `+d.id IN (SELECT document_id FROM fields WHERE ${used.map(([test]) => test).join(' AND ')})`;
  return used.length ? [{ sql, values: used.map(([, value]) => value!) }] : [];
}

const SORTED_BY: Record<FieldName, string> = {
  date: 'date',
  title: 'sorted_title',
  number: 'number',
  amount: 'cents',
  parties: 'sorted_party',
};

/** The key of ORDER BY. Documents without the field come last, also in a list that is then reversed. */
export const fieldOrder = (field: FieldName, isReversed = false): string =>
  `(SELECT ${SORTED_BY[field]} FROM fields WHERE document_id = d.id) NULLS ${isReversed ? 'FIRST' : 'LAST'}`;

const DOCUMENTS_A_STEP = 4000;

/** Some columns of the listed documents' fields `f`, where they meet a condition. */
function* eachListed<Row>(
  library: Library,
  ids: number[],
  [columns, condition]: [Record<keyof Row, string>, string],
  visit: (row: Row) => void,
): Steps<void> {
  for (let at = 0; at < ids.length; at += DOCUMENTS_A_STEP) {
    const from = `json_each(?) AS listed CROSS JOIN fields AS f ON f.document_id = listed.value WHERE ${condition}`;
    library.objects<Row>(columns, from, JSON.stringify(ids.slice(at, at + DOCUMENTS_A_STEP))).forEach(visit);
    yield;
  }
}

/**
 * What the copies of one bill have in common. A tax invoice has a number of its own, whether it is saved as PDF, OFD or
 * XML, or attached to a later mail. Other numbers recur, as a contract's does on each month's receipt. Without a number,
 * only files of one text are copies; a table's equal rows may well be two payments.
 */
const BILL = `CASE
  WHEN length(number) IN (8, 20) AND number NOT GLOB '*[^0-9]*' AND (length(number) = 20 OR title GLOB '*发票*') THEN number
  WHEN number IS NOT NULL AND date IS NOT NULL THEN json_array(number, date, sorted_party)
  ELSE (SELECT json_array(date, iif(row, -id, coalesce(content_id, hash, -id))) FROM documents WHERE id = f.document_id) END`;

/** Its file may be in the list too, edited and under another name. */
const IS_MISSING = `(SELECT ${LIBRARY_STATUS.missing} AND d.successor_id IS NULL FROM documents AS d WHERE id = f.document_id)`;

export interface Summed extends Pick<Totals, 'sums'> {
  /** By document, why its amount is in no sum. */
  uncounted: Map<number, 'copy' | 'missing'>;
}

/** A sum for each currency, the commonest first. Of copies the first counts, and a missing document does not. */
export function* summing(library: Library, ids: number[]): Steps<Summed> {
  type Row = { id: number; cents: number; currency: string | null; bill: string; isMissing: number };
  const sums = new Map<string | null, Amount & { documents: number }>();
  const seen = new Set<string>();
  const uncounted: Summed['uncounted'] = new Map();
  const columns = {
    id: 'f.document_id',
    cents: 'cents',
    currency: 'currency',
    bill: `'' || ${BILL}`,
    isMissing: IS_MISSING,
  };
  yield* eachListed<Row>(
    library,
    ids,
    [columns, 'cents IS NOT NULL'],
    ({ id, cents, currency, bill, isMissing }) => {
      const key = `${cents} ${currency} ${bill}`;
      if (isMissing || seen.has(key)) return void uncounted.set(id, isMissing ? 'missing' : 'copy');
      seen.add(key);
      const sum = sums.get(currency) ?? { cents: 0, currency: currency ?? undefined, documents: 0 };
      sums.set(currency, { ...sum, cents: sum.cents + cents, documents: sum.documents + 1 });
    },
  );
  return { sums: [...sums.values()].sort((a, b) => b.documents - a.documents), uncounted };
}

/** A menu of more is no help, and any party can still be typed. */
const MAX_PARTIES = 2000;

/** The dates and parties of the listed documents, to choose a filter from: the latest and the commonest first. */
export function* countingFacets(library: Library, ids: number[]): Steps<FieldFacets> {
  const [months, parties] = [new Map<string, number>(), new Map<string, number>()];
  const count = (counts: typeof months, key: string): unknown => counts.set(key, (counts.get(key) ?? 0) + 1);
  const columns = { month: 'substr(date, 1, 7)', names: 'json(parties)' };
  yield* eachListed<{ month: string | null; names: string[] | null }>(
    library,
    ids,
    [columns, 'coalesce(date, parties) IS NOT NULL'],
    ({ month, names }) => {
      if (month) for (const period of new Set([month.slice(0, 4), month])) count(months, period);
      for (const name of names ?? []) count(parties, name);
    },
  );
  const listed = (counts: typeof months): FieldFacets['dates'] =>
    [...counts].map(([value, documents]) => ({ value, documents }));
  return {
    dates: listed(months).sort(
      (a, b) => b.value.slice(0, 4).localeCompare(a.value.slice(0, 4)) || a.value.localeCompare(b.value),
    ),
    parties: listed(parties)
      .sort((a, b) => b.documents - a.documents)
      .slice(0, MAX_PARTIES)
      .sort((a, b) => b.documents - a.documents || compareNames(a.value, b.value)),
  };
}
