// The names that filings gave, each with the one that the model reads in its place. See service/filing/given-names.ts.
import { marksOf } from '../../text/versions/marks';
import type { Library } from '../database/library';

export function putGivenNames(library: Library, names: Iterable<[key: string, former: string]>): void {
  const rows = [...names];
  if (!rows.length) return;
  library.run(
    `INSERT INTO given_names SELECT value ->> 0, value ->> 1 FROM json_each(?) WHERE true
     ON CONFLICT DO UPDATE SET former = '' WHERE former NOT IN (excluded.former, '')`,
    JSON.stringify(rows),
  );
}

/** Returns the function that gives a file's name as it was before any filing renamed it. */
export function formerNames(library: Library): (name: string) => string {
  if (!library.get('SELECT 1 FROM given_names')) return (name) => name;
  return (name) =>
    library.get<{ former: string }>('SELECT former FROM given_names WHERE key = ?', marksOf(name).key)
      ?.former ?? name;
}
