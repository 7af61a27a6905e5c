// Puts the lines of an upright page in the order in which a person reads them. It is a recursive XY-cut (Nagy and Seth,
// 1984) that cuts down a gutter only between columns of prose, so that a table is read row by row.

/** A line on a page whose writing runs left to right. Its box need only hold the middle of its letters. */
export interface Placed {
  text: string;
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The height of its letters. */
  size: number;
}

/** A column of prose has at least so many lines, and most are at least so many letters long and all but fill it. */
const PROSE_LINES = 3;
const PROSE_LETTERS = 8;
const PROSE_FILL = 0.85;
/** No space within a line of prose is so many letters wide. */
const CELL_GAP = 2;

const leftOf = (lines: Placed[]): number => Math.min(...lines.map(({ left }) => left));
const rightOf = (lines: Placed[]): number => Math.max(...lines.map(({ right }) => right));

/** Parts the lines at every gap that none of them crosses, and that is wider than `gap` letters. */
function cut(lines: Placed[], start: 'left' | 'top', end: 'right' | 'bottom', gap = 0): Placed[][] {
  const parts: Placed[][] = [];
  let reach = -Infinity;
  for (const line of lines.toSorted((a, b) => a[start] - b[start])) {
    if (line[start] > reach + gap * line.size) parts.push([]);
    parts.at(-1)!.push(line);
    reach = Math.max(reach, line[end]);
  }
  return parts;
}
const rowsOf = (lines: Placed[]): Placed[][] => cut(lines, 'top', 'bottom');
const columnsOf = (lines: Placed[]): Placed[][] => cut(lines, 'left', 'right');

function isProse(column: Placed[]): boolean {
  const least = PROSE_FILL * (rightOf(column) - leftOf(column));
  const full = column.filter(
    ({ left, right, size }) => right - left >= Math.max(least, PROSE_LETTERS * size),
  );
  return column.length >= PROSE_LINES && full.length >= column.length / 2;
}

/** How many of the rows from `start` on are set in columns of prose; 0 if the first of them is not. */
function rowsInColumns(rows: Placed[][], start: number): number {
  let lines: Placed[] = [];
  let count = 0;
  for (let at = start, wasParted = false; at < rows.length; at++) {
    lines = lines.concat(rows[at]!);
    const columns = columnsOf(lines);
    // Where the columns' lines are not level, the first rows have only one line each.
    if (columns.length === 1 && (wasParted || at - start >= PROSE_LINES)) break;
    wasParted = columns.length > 1;
    // A table may follow, and leave the gutter clear.
    if (cut(rows[at]!, 'left', 'right', CELL_GAP).length > columns.length) break;
    if (wasParted && columns.every(isProse)) count = at + 1 - start;
  }
  return count;
}

/** A row's cells from left to right. A cell that wraps is read whole before the next. */
function rowText(row: Placed[]): string {
  const cells = columnsOf(row);
  if (cells.length > 1) return cells.map((cell) => inReadingOrder(cell).join('\n')).join(' ');
  // No straight cut parts these, as on a crumpled ticket. Each line follows one that it is level with, or starts anew.
  const levels: Placed[][] = [];
  for (const line of row.toSorted((a, b) => a.left - b.left)) {
    const isLevel = (last: Placed): boolean =>
      last.top < line.bottom && line.top < last.bottom && last.right < line.left + line.size;
    (levels.find((level) => isLevel(level.at(-1)!)) ?? levels[levels.push([]) - 1]!).push(line);
  }
  return levels
    .sort((a, b) => a[0]!.top - b[0]!.top)
    .map((level) => level.map(({ text }) => text).join(' '))
    .join('\n');
}

export function inReadingOrder(lines: Placed[]): string[] {
  const rows = rowsOf(lines);
  const texts: string[] = [];
  for (let at = 0; at < rows.length;) {
    const count = rowsInColumns(rows, at);
    if (count) texts.push(...columnsOf(rows.slice(at, at + count).flat()).flatMap(inReadingOrder));
    else texts.push(rowText(rows[at]!));
    at += count || 1;
  }
  return texts;
}
