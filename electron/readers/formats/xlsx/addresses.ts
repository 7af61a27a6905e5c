// The addresses of a sheet's cells, such as AB12 or A1:C9.

export const MAX_ROWS = 1_048_576;
export const MAX_COLUMNS = 16_384;

/** A, B, … Z, AA, for a position from 0. */
export const columnName = (column: number): string =>
  (column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** The column, from 0, of an address such as AB12. */
export function columnOf(address: string): number {
  let column = 0;
  for (let i = 0; address.charCodeAt(i) >= 65; i++) column = 26 * column + (address.charCodeAt(i) & 31);
  return column - 1;
}

/** Positions from 0, all included. */
export interface Range {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function rangeOf(ref = 'A1'): Range {
  const [first = '', last = first] = ref.replaceAll('$', '').split(':');
  const rowOf = (address: string): number => Number(address.replace(/\D/g, '')) - 1;
  return { left: columnOf(first), top: rowOf(first), right: columnOf(last), bottom: rowOf(last) };
}

export const refOf = ({ left, top, right, bottom }: Range): string =>
  `${columnName(left)}${top + 1}:${columnName(right)}${bottom + 1}`;
