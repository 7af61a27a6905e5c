import { GuileiError } from '../../../shared/errors';
import type { Cell, Sheet } from './sheet';

/**
 * A string, a number, or what Python writes for a missing number. A string that is never closed matches too, or the
 * search would start again at each of its escaped quotation marks.
 */
const TOKEN = /"[^"\\]*(?:\\[^][^"\\]*)*"?|(-?\d[\d.eE+-]*)|(NaN|-?Infinity)/g;

/** A number of more digits than a spreadsheet keeps, such as an 18-digit ID, is quoted so as not to be rounded. */
function toStrictJson(token: string, number?: string, missing?: string): string {
  if (missing) return 'null';
  return number && /^-?\d{16,}$/.test(number) ? `"${token}"` : token;
}

function toCell(value: unknown): Cell {
  if (typeof value === 'number' || typeof value === 'boolean')
    return { text: String(value), value, format: 'General' };
  return typeof value === 'string'
    ? value
    : value === undefined || value === null
      ? ''
      : JSON.stringify(value);
}

/** An object a line. The header is the keys of all of them, and a row's number is its line's. */
export function readJsonLines(path: string, text: string): Sheet {
  const keys = new Set<string>();
  const records = text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line, index) => {
      try {
        const record: unknown = JSON.parse(line.trim() ? line.replace(TOKEN, toStrictJson) : '{}');
        if (record && typeof record === 'object' && !Array.isArray(record)) {
          for (const key of Object.keys(record)) keys.add(key);
          return new Map(Object.entries(record));
        }
      } catch {
        // Reported below.
      }
      throw new GuileiError('table-json', { path, row: index + 1 });
    });
  const header = [...keys];
  const rows = records.map((record) => header.map((key) => toCell(record.get(key))));
  return { name: '', kind: 'json', rows: [header, ...rows] };
}
