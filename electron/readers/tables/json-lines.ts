import { GuileiError } from '../../../shared/errors';
import type { Sheet } from './sheet';

/**
 * A string, or a number; numbers are quoted before parsing, which would round an 18-digit ID. A string that is never
 * closed matches too, or the search would start again at each of its escaped quotation marks.
 */
const TOKEN = /"[^"\\]*(?:\\[^][^"\\]*)*"?|(-?\d[\d.e+-]*)/gi;

/** An object a line. The header is the keys of all of them, and a row's number is its line's. */
export function readJsonLines(path: string, text: string): Sheet {
  const records = text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line, index) => {
      try {
        const record: unknown = JSON.parse(
          line.trim() ? line.replace(TOKEN, (token, number) => (number ? `"${token}"` : token)) : '{}',
        );
        if (record && typeof record === 'object' && !Array.isArray(record))
          return new Map(Object.entries(record));
      } catch {
        // Reported below.
      }
      throw new GuileiError('table-json', { path, row: index + 1 });
    });
  const keys = [...new Set(records.flatMap((record) => [...record.keys()]))];
  const textOf = (value: unknown): string =>
    typeof value === 'string' ? value : value === undefined || value === null ? '' : JSON.stringify(value);
  return {
    name: '',
    rows: [keys, ...records.map((record) => keys.map((key) => textOf(record.get(key))))],
    header: { row: 1, firstNumber: 0 },
  };
}
