// Rows as a file that opens right in Excel, and in which text stays text and a number a number.
import Papa from 'papaparse';
import type { SpreadsheetFormat } from '../../../shared/documents';
import type { Cell, NewSheet } from './xlsx/write';

export type { Cell, NewSheet };

/** Digits that Excel would round or strip of their zeros, or a code such as 23E105 that it would take for a power. */
export const IDENTIFIER = /^ *(0\d+|\d{12,}|\d{2,}e\d+) *$/i;
/** A sign before a telephone number, a code, or more digits than Excel keeps. */
const SIGNED_CODE = String.raw`\+\d{7,}$|\+\d+(\.\d+){2,}$|[+-]0\d|-\d{16}`;
/** What Excel would run as a formula. Any other signed number is safe, and so is a dash. */
const FORMULA = new RegExp(String.raw`^(${SIGNED_CODE}|(?![+-][\d.,]*(e[+-]?\d+)?%?$)[=+\-@\t\r])`, 'i');
/** A number that only its format makes a code: 007, 010-1234 or +86 138 0013 8000. */
const SHOWN_CODE = /^(0\d[\d -]*|\+[\d -]{7,})$/;
/** A number that is shown with a currency or in thousands is an amount, however long. */
const SHOWN_AMOUNT = /\p{Sc}|\d,\d{3}/u;

function csvText(cell: Cell): string {
  if (cell && typeof cell === 'object') {
    const { text, value, date } = cell;
    if (date) return date;
    if (SHOWN_AMOUNT.test(text)) return String(value);
    // A number is written whole, however few of its digits are shown.
    return csvText(typeof value === 'boolean' || SHOWN_CODE.test(text) ? text : value);
  }
  const text = String(cell ?? '');
  // A tab after the digits, which other programs trim, makes Excel keep them as text.
  return IDENTIFIER.test(text) ? `${text}\t` : text;
}

function toCsv(rows: Cell[][]): Buffer {
  const texts = rows.map((row) => Array.from(row, csvText));
  // Without the byte-order mark, Chinese Excel reads the file as GBK.
  return Buffer.from(`\ufeff${Papa.unparse(texts, { escapeFormulae: FORMULA })}\r\n`);
}

export async function toWorkbook(sheets: NewSheet[]): Promise<Buffer> {
  return (await import('./xlsx/added-sheets')).writeWorkbook(sheets);
}

export const SHEET_NAME = 'Guilei';

export async function toSpreadsheet(rows: Cell[][], format: SpreadsheetFormat): Promise<Buffer> {
  return format === 'csv' ? toCsv(rows) : toWorkbook([{ name: SHEET_NAME, rows }]);
}

export const rounded = (confidence: number | null): Cell => confidence && Number(confidence.toFixed(4));
