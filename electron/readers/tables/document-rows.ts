import type { Columns } from './columns';
import { holdsUnits, type Row } from './rows';
import { rowNumber, type Sheet } from './sheet';
import { Above, isSummary } from './totals';

/** The rows that are documents, and the numbers of those that are totals or notes. */
export function documentRows({ sheet, body, columns }: { sheet: Sheet; body: Row[]; columns: Columns }): {
  rows: Row[];
  skippedRows: number[];
} {
  const [rows, skippedRows]: [Row[], number[]] = [[], []];
  const above = new Above();
  const results = new Set(
    columns.all.flatMap((column) =>
      column.role === 'result' && !columns.texts.includes(column) && !columns.labels.includes(column)
        ? column.position
        : [],
    ),
  );
  for (const row of body) {
    // An export has the same documents as the table that it was made from.
    const cells = results.size ? row.cells.map((cell, at) => (results.has(at) ? '' : cell)) : row.cells;
    if ((row === body[0] && holdsUnits(cells, columns)) || isSummary(cells, columns, above)) {
      skippedRows.push(rowNumber(sheet, row.position));
      above.groupStart = rows.length;
    } else {
      rows.push(row);
      above.rows.push(cells);
    }
  }
  return { rows, skippedRows };
}
