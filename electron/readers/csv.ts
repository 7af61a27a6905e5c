import Papa from 'papaparse';
import { GuileiError } from '../../shared/errors';
import { findColumns, HEADER_SEARCH_ROWS, type ColumnChoice } from './columns';
import { toContent } from './document';
import type { Entry, Listing } from './entry';
import { readTextFile } from './text-file';

export const MAX_TABLE_BYTES = 400 * 2 ** 20;

const DELIMITERS = [',', '\t', ';', '|'];

/** A CSV or TSV file as one document a row. */
export function readCsv(path: string, choice: ColumnChoice): Listing {
  const content = readTextFile(path, MAX_TABLE_BYTES);
  if ('reason' in content) throw new GuileiError('table-unreadable', { path, reason: content.reason });
  const csv = content.text.replace(/\r\n?/g, '\n');

  // The separator is the one under which a header appears; counting separators is fooled by titles and prose.
  const previews = DELIMITERS.map(
    (delimiter) => Papa.parse<string[]>(csv, { delimiter, newline: '\n', preview: HEADER_SEARCH_ROWS }).data,
  );
  const { reading, headerRow, label, texts } = findColumns(path, previews, choice);
  const { data, errors } = Papa.parse<string[]>(csv, { delimiter: DELIMITERS[reading], newline: '\n' });
  if (errors[0]) throw new GuileiError('table-quotes', { path, row: (errors[0].row ?? 0) + 1 });

  const header = data[headerRow]!;
  const entries: Entry[] = [];
  data.forEach((cells, index) => {
    const isRepeatedHeader = cells.length === header.length && cells.every((cell, i) => cell === header[i]);
    if (index <= headerRow || isRepeatedHeader || !cells.some(isFilled)) return;
    if (cells.slice(header.length).some(isFilled))
      throw new GuileiError('table-ragged', { path, row: index + 1 });
    entries.push({
      path,
      row: index + 1,
      label: (label !== undefined && cells[label]?.trim()) || undefined,
      content: toContent(texts.map((column) => cells[column] ?? '').join('\n')),
    });
  });
  return { entries, labels: [...new Set(entries.flatMap((entry) => entry.label ?? []))] };
}

function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}
