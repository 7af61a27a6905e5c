import { basename } from 'node:path';
import type { Splitting, TableReading } from '../../shared/sources';
import { counted, quoted } from './print';

const MAX_LISTED_ROWS = 5;

/** Says which sheet, header and columns were taken, so that a wrong guess does not pass unseen. */
export function describeReading(path: string, reading: TableReading): string {
  const { sheets, headerRow, labelColumn, subclassColumns = [], textColumns, skippedRows } = reading;
  const levels = subclassColumns.length ? ' (the levels of one class)' : '';
  const parts = [
    sheets.length && `${sheets.length > 1 ? 'sheets' : 'sheet'} ${quoted(sheets)}`,
    // The keys of JSON Lines name its columns, and are no row.
    headerRow ? `header in row ${headerRow}` : textColumns[0]!.startsWith('#') && 'no header',
    labelColumn !== undefined && `labels in ${quoted([labelColumn, ...subclassColumns])}${levels}`,
    `text in ${quoted(textColumns)}`,
  ];
  const more = skippedRows.length - MAX_LISTED_ROWS;
  const rows = `${skippedRows.slice(0, MAX_LISTED_ROWS).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
  const where =
    sheets.length > 1
      ? counted(skippedRows.length, 'row')
      : `${skippedRows.length > 1 ? 'rows' : 'row'} ${rows}`;
  const skipped = ` Passed over totals or notes in ${where}.`;
  return `Read ${basename(path)}: ${parts.filter(Boolean).join(', ')}.${skippedRows.length ? skipped : ''}`;
}

/** Says what became of cells that may hold several labels, and how to have it otherwise. */
export function describeSplitting(path: string, { rows, separators }: Splitting): string {
  const marks = separators.map((mark) => (mark === '\n' ? 'line breaks' : `“${mark}”`)).join(', ');
  return rows
    ? `Read several labels in ${counted(rows, 'row')} of ${basename(path)}${marks && `, parted by ${marks}`}; --label-separator none keeps each cell whole.`
    : `Some labels in ${basename(path)} hold ${marks}, and were kept whole; if they are several labels, give --label-separator.`;
}
