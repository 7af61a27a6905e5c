// Rows as a file that opens right in Excel, and in which text stays text and a number a number.
import Papa from 'papaparse';
import type { SpreadsheetFormat } from '../../../shared/documents';
import type { Cell, NewSheet } from './xlsx/write';

export type { Cell, NewSheet };

/** What Excel would run as a formula. A signed number is safe, and so is a dash. */
const FORMULA = /^(?![+-][\d.,]*(e[+-]?\d+)?%?$)[=+\-@\t\r]/i;
/** Digits that Excel would round, or strip of their zeros. */
export const IDENTIFIER = /^(0\d+|\d{12,})$/;

function csvText(cell: Cell): string {
  if (typeof cell === 'number') return String(cell);
  if (cell && typeof cell === 'object') {
    // A number is written whole, however few of its digits are shown. Only a code such as 007 is its format.
    const isShown = typeof cell.value === 'boolean' || /^0\d+$/.test(cell.text);
    return isShown ? csvText(cell.text) : (cell.date ?? String(cell.value));
  }
  // A tab after the digits, which other programs trim, makes Excel keep them as text.
  return cell && IDENTIFIER.test(cell) ? `${cell}\t` : (cell ?? '');
}

function toCsv(rows: Cell[][]): Buffer {
  const texts = rows.map((row) => Array.from(row, csvText));
  // Without the byte-order mark, Chinese Excel reads the file as GBK.
  return Buffer.from(`\ufeff${Papa.unparse(texts, { escapeFormulae: FORMULA })}\r\n`);
}

export async function toWorkbook(sheets: NewSheet[]): Promise<Buffer> {
  return (await import('./xlsx/write')).writeWorkbook(sheets);
}

export const SHEET_NAME = 'Guilei';

export async function toSpreadsheet(rows: Cell[][], format: SpreadsheetFormat): Promise<Buffer> {
  return format === 'csv' ? toCsv(rows) : toWorkbook([{ name: SHEET_NAME, rows }]);
}

export const rounded = (confidence: number | null): Cell => confidence && Number(confidence.toFixed(4));
