// The rows under a table's header, and their texts.
import type { Columns } from './columns';
import type { Header } from './header';
import { cellText, isErrorValue, isFilled, type Cell, type Sheet } from './sheet';

export interface Row {
  /** In the sheet, from 0. */
  position: number;
  cells: Cell[];
}

const lineOf = (cells: Cell[]): string =>
  cells
    .map((cell) => cellText(cell).trim())
    .join('\t')
    .trimEnd();

/** The rows under the header that hold anything and do not repeat it. A cell merged downwards fills each of its rows. */
export function bodyOf(sheet: Sheet, { top, bottom }: Header): Row[] {
  const filled = new Map<number, Cell[]>();
  for (const merge of sheet.merges ?? []) {
    if (merge.top <= bottom) continue;
    for (let position = merge.top + 1; position <= merge.bottom && position < sheet.rows.length; position++) {
      if (!filled.has(position)) filled.set(position, [...sheet.rows[position]!]);
      filled.get(position)![merge.column] = sheet.rows[merge.top]![merge.column] ?? '';
    }
  }
  const headerRows = top < 0 ? [] : sheet.rows.slice(top, bottom + 1);
  const [firstCells, lines] = [headerRows.map((cells) => lineOf(cells.slice(0, 1))), headerRows.map(lineOf)];
  const rows: Row[] = [];
  for (let position = bottom + 1; position < sheet.rows.length; position++) {
    const own = sheet.rows[position]!;
    const isHeader = firstCells.includes(cellText(own[0]).trim()) && lines.includes(lineOf(own));
    if (own.some(isFilled) && !isHeader) rows.push({ position, cells: filled.get(position) ?? own });
  }
  return rows;
}

/** A row's text columns, joined. */
export function textOf(cells: Cell[], { texts }: Columns): string {
  const parts = texts.map(({ position }) => cellText(cells[position]));
  return parts.filter((part) => !isErrorValue(part)).join('\n');
}

/** Whether a row, if it stands right under the header, gives the columns' units: it has no text, label or figure. */
export const holdsUnits = (cells: Cell[], { labels, texts }: Columns): boolean =>
  [...labels, ...texts].every(({ position }) => !isFilled(cells[position])) &&
  !cells.some((cell) => /\d/.test(cellText(cell)));
