/** A number from a workbook keeps its value and format, so that an exported table still holds a number or a date. */
export type Cell = string | { text: string; value: number; format: string };

export interface Sheet {
  /** Empty for a file that has no sheets. */
  name: string;
  rows: Cell[][];
  /** The header's row, where the format fixes it, and what to add to a row's position to get its number. */
  header?: { row: number; firstNumber: number };
  /** True where a stray separator would push cells past the header. */
  isDelimited?: boolean;
}

export function cellText(cell: Cell | undefined): string {
  return typeof cell === 'object' ? cell.text : (cell ?? '');
}

export function isFilled(cell: Cell | undefined): boolean {
  return cellText(cell).trim() !== '';
}
