import { basename } from 'node:path';
import type { TableReading } from '../../shared/sources';
import { quoted } from './print';

const MAX_LISTED_ROWS = 5;

/** Says which sheet, header and columns were taken, so that a wrong guess does not pass unseen. */
export function describeReading(path: string, reading: TableReading): string {
  const { sheet, headerRow, labelColumn, textColumns, skippedRows } = reading;
  const parts = [
    sheet && `sheet “${sheet}”`,
    // The keys of JSON Lines name its columns, and are no row.
    headerRow ? `header in row ${headerRow}` : textColumns[0]!.startsWith('#') && 'no header',
    labelColumn !== undefined && `labels in “${labelColumn}”`,
    `text in ${quoted(textColumns)}`,
  ];
  const more = skippedRows.length - MAX_LISTED_ROWS;
  const rows = `${skippedRows.slice(0, MAX_LISTED_ROWS).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
  const skipped = ` Passed over totals or notes in ${skippedRows.length > 1 ? 'rows' : 'row'} ${rows}.`;
  return `Read ${basename(path)}: ${parts.filter(Boolean).join(', ')}.${skippedRows.length ? skipped : ''}`;
}
