/** A number, date or truth value keeps its value beside its text, so that an export does not turn it into text. */
export interface Value {
  /** As a spreadsheet shows it. */
  text: string;
  value: number | boolean;
  /** A spreadsheet's number format. */
  format: string;
  /** For a date or a time of day: 2024-03-01, 09:30:00, or both. */
  date?: string;
}

export type Cell = string | Value;

/** Cells merged downwards in one column. Positions are from 0, and `bottom` is included. */
export interface Merge {
  column: number;
  top: number;
  bottom: number;
}

export interface Sheet {
  /** Empty for a file that has no sheets. */
  name: string;
  /** Of merged cells, only the first is filled. */
  rows: Cell[][];
  /** Where the rows come from. In JSON Lines the first row is made of the keys, and is no line of the file. */
  kind: 'workbook' | 'delimited' | 'json';
  isHidden?: boolean;
  hiddenColumns?: Set<number>;
  merges?: Merge[];
}

export function cellText(cell: Cell | undefined): string {
  return typeof cell === 'object' ? cell.text : (cell ?? '');
}

export function isFilled(cell: Cell | undefined): boolean {
  return cellText(cell).trim() !== '';
}

/** The number that a spreadsheet or an editor shows for the row at a position. */
export const rowNumber = (sheet: Sheet, position: number): number =>
  sheet.kind === 'json' ? position : position + 1;

export const columnCount = (rows: Cell[][]): number =>
  rows.reduce((most, row) => Math.max(most, row.length), 0);

/** What a failed formula leaves in a cell. It stays when the sheet is saved as CSV. */
export const isErrorValue = (text: string): boolean =>
  /^(#(N\/A|NAME\?|GETTING_DATA|(DIV\/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR)!)|Err:\d{3})$/.test(text);

/** A length that counts a Han character as two, since it says about as much as two letters or more. */
export function textWidth(text: string): number {
  let width = text.length;
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) >= 0x2e80) width++;
  return width;
}

/** A few names, for a message. */
export function quote(cells: Cell[]): string {
  return cells
    .slice(0, 12)
    .map((cell) => `“${cellText(cell).replace(/\s+/g, ' ').trim().slice(0, 24)}”`)
    .join(', ');
}
