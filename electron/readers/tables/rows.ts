// Tells the rows that are documents from those that only look after the table: headers, totals and notes.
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

/** Excel writes a subtotal as "sports Total", or "体育 汇总". */
const TOTAL =
  /(^|\s)((grand |sub-?)?totals?|sum|average|计数|平均值?)[:：]?$|([合总總小共累]\s*[计計]|[汇匯][总總])[:：]?$/i;
/** Beside one of these, any short text with a number in it is about the table. "Total" and 汇总 may be classes. */
const NEVER_A_CLASS = /^([合总總小]\s*[计計]|grand total|sub-?total)[:：]?$/i;
/** Such as "450", "共90条" or "Total: 90 rows". */
const COUNT =
  /^(共[计有]?|[合总總小][计計]|total)?[:：\s]*[\d.,]+\s*([条條件项項篇个個份行元]|rows|items|records)?$/i;
/** A signature, a footnote, a count, or a rule made of signs. */
const NOTE = /[:：]|^[*※#]|^(共|total)\s*\d|^[^\p{L}\p{N}]+$/iu;
const MAX_SUMMARY_LENGTH = 40;

/** A row of totals, or a note such as "制表人：王", has no text of its own, whatever stands in its label column. */
export function isSummary(cells: Cell[], text: string): boolean {
  if (text.length > MAX_SUMMARY_LENGTH) return false;
  const parts = text.split('\n').map((part) => part.trim());
  const words = cells.filter((cell) => typeof cell === 'string').map((cell) => cell.trim());
  if (/\d/.test(text) && words.some((word) => NEVER_A_CLASS.test(word))) return true;
  if (!parts.every((part) => !part || COUNT.test(part) || (part.length < 12 && TOTAL.test(part))))
    return false;
  if (words.some((word) => word.length < MAX_SUMMARY_LENGTH && TOTAL.test(word))) return true;
  const filled = cells.filter(isFilled).map(cellText);
  return !text.trim() && filled.length === 1 && NOTE.test(filled[0]!);
}

/** Whether a row, if it stands right under the header, gives the columns' units: it has no text, label or figure. */
export const holdsUnits = (cells: Cell[], { labels, texts }: Columns): boolean =>
  [...labels, ...texts].every(({ position }) => !isFilled(cells[position])) &&
  !cells.some((cell) => /\d/.test(cellText(cell)));
