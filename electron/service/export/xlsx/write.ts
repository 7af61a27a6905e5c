// Writes cells and whole sheets.
import { GuileiError } from '../../../../shared/errors';
import { cellText, textWidth, type Cell as TableCell } from '../../../readers/tables/sheet';
import { DECLARATION, type Package } from './package';
import { styleFinder } from './styles';
import { columnName, MAX_COLUMNS, MAX_ROWS } from '../../../readers/formats/xlsx/addresses';
import { attribute, elementsIn, escapeText, withChild } from '../../../readers/formats/xlsx/xml';

export type Cell = TableCell | number | null | undefined;

export interface NewSheet {
  /** At most 31 characters, and none of : \ / ? * [ ] */
  name: string;
  rows: Cell[][];
  /** In characters. By default each column fits its cells. */
  widths?: number[];
  /** The positions of the bold rows; by default the first. A bold first row stays in view. */
  boldRows?: number[];
}

const MAX_CELL_CHARACTERS = 32_767;

/** Text is written as a string, so it is never run as a formula. Positions are from 0. */
export function cellXml(cell: Cell, column: number, row: number, style: number): string {
  const value = typeof cell === 'object' ? cell?.value : cell;
  const start = `<c r="${columnName(column)}${row + 1}"${style ? ` s="${style}"` : ''}`;
  if (typeof value === 'boolean') return `${start} t="b"><v>${Number(value)}</v></c>`;
  if (typeof value === 'number' && Number.isFinite(value)) return `${start}><v>${value}</v></c>`;
  if (typeof value !== 'string' || !value) return style ? `${start}/>` : '';
  if (value.length > MAX_CELL_CHARACTERS) throw new GuileiError('cell-too-long', { row: row + 1 });
  const space = /^\s|\s$|\n/.test(value) ? ' xml:space="preserve"' : '';
  return `${start} t="inlineStr"><is><t${space}>${escapeText(value)}</t></is></c>`;
}

const FITTED_ROWS = 200;

/** Wide enough for a column's first cells, within reason. */
export function fittedWidth(cells: Cell[]): number {
  const texts = cells
    .slice(0, FITTED_ROWS)
    .map((cell) => (typeof cell === 'number' ? String(cell) : cellText(cell ?? '')));
  return Math.min(60, Math.max(7, ...texts.map((text) => textWidth(text.slice(0, 60)))) + 2);
}

export const widthXml = (column: number, width: number): string =>
  `<col min="${column + 1}" max="${column + 1}" width="${width}" customWidth="1"/>`;

export function sheetXml(book: Package, { rows, widths, boldRows = [0] }: NewSheet): string {
  const styleOf = styleFinder(book);
  if (rows.length > MAX_ROWS || rows.some((cells) => cells.length > MAX_COLUMNS))
    throw new GuileiError('sheet-too-large');
  const first = rows.slice(0, FITTED_ROWS);
  const columns = Array.from({ length: Math.max(1, ...first.map((cells) => cells.length)) }, (_, column) =>
    widthXml(column, widths?.[column] ?? fittedWidth(first.map((cells) => cells[column]))),
  );
  const lines = rows.map((cells, row) => {
    const isBold = boldRows.includes(row);
    const xml = cells.map((cell, column) => {
      const format = cell && typeof cell === 'object' ? cell.format : 'General';
      return cellXml(cell, column, row, isBold || format !== 'General' ? styleOf(format, isBold) : 0);
    });
    return `<row r="${row + 1}">${xml.join('')}</row>`;
  });
  const pane =
    boldRows.join() === '0'
      ? '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
      : '';
  return (
    `${DECLARATION}<worksheet xmlns="${book.namespaces.sheets}"><sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews>` +
    `<cols>${columns.join('')}</cols><sheetData>${lines.join('')}</sheetData></worksheet>`
  );
}

/** After the others. The name must be free. */
export function addSheet(book: Package, name: string, xml: string): void {
  const { relations } = book.namespaces;
  const { id } = book.add('worksheet', xml);
  book.edit(book.workbook, (workbook) => {
    const number =
      Math.max(0, ...elementsIn(workbook, 'sheet').map((xml) => Number(attribute(xml, 'sheetId')))) + 1;
    const entry = `<sheet xmlns:r="${relations}" name="${escapeText(name)}" sheetId="${number}" r:id="${id}"/>`;
    return withChild(workbook, 'sheets', entry);
  });
}

const MAX_NAME_LENGTH = 31;

/** Excel compares the names of sheets without letter case. */
export const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The name, cut to Excel's length and, if it is taken, numbered. */
export function freeName(name: string, taken: string[]): string {
  for (let n = 1; ; n++) {
    const ending = n > 1 ? `_${n}` : '';
    const free = name.slice(0, MAX_NAME_LENGTH - ending.length).replace(/['\p{Cs}]+$/u, '') + ending;
    if (!taken.some((other) => isSameName(other, free))) return free;
  }
}
