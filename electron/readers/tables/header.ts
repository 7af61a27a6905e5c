// Finds a table's header: the row that reads most like names, above the rows that read like data.
import { nameKey } from '../../../shared/names';
import { MAX_HEADER_WIDTH, meaningOf } from './header-words';
import { isFigure } from './profile';
import { cellText, columnCount, isFilled, textWidth, type Cell, type Sheet } from './sheet';

export interface Header {
  /** The positions of its first and last row, from 0. Both are −1 for a table with no header. */
  top: number;
  bottom: number;
  /** For each column; empty where it has none. */
  names: string[];
}

/** Titles and notes may stand above the header. */
export const HEADER_SEARCH_ROWS = 30;
/** A row is compared with this many, to see whether it is like them. */
const COMPARED_ROWS = 500;

const NO_HEADER: Header = { top: -1, bottom: -1, names: [] };

interface Habits {
  uses: Map<string, number>;
  size: number;
  holdsFigures: boolean;
  medianWidth: number;
}

/** What each column usually holds. A header that is repeated on every page counts once. */
function habitsOf(all: Cell[][]): Habits[] {
  const rows = [...new Map(all.map((row) => [row.map(cellText).join('\t').trimEnd(), row])).values()];
  return Array.from({ length: columnCount(rows) }, (_, column) => {
    const cells = rows.map((row) => row[column] ?? '').filter(isFilled);
    const texts = cells.map((cell) => cellText(cell).trim());
    const uses = new Map<string, number>();
    for (const text of texts) uses.set(text, (uses.get(text) ?? 0) + 1);
    const widths = texts.map((text) => textWidth(text.slice(0, 100))).sort((a, b) => a - b);
    return {
      uses,
      size: cells.length,
      holdsFigures: cells.filter(isFigure).length > 0.6 * cells.length,
      medianWidth: widths[widths.length >> 1] ?? 0,
    };
  });
}

/** Votes on what a row is. */
interface Evidence {
  position: number;
  filled: number;
  /** For a header, from its words: 4 for a name that the person gave, 2 for an exact header, 1 for a hint. */
  words: number;
  /** For a header, from being unlike the cells below: a word above figures, or a short one above long texts. */
  contrast: number;
  /** For data, from being like the other cells: a value that occurs again, a figure, a long text. */
  likeness: number;
}

function weigh(row: Cell[], position: number, habits: Habits[], named: Set<string>): Evidence {
  const evidence = { position, filled: 0, words: 0, contrast: 0, likeness: 0 };
  let hasFigure = false;
  row.forEach((cell, column) => {
    const text = cellText(cell).trim();
    if (!text) return;
    evidence.filled++;
    const { uses, holdsFigures, medianWidth } = habits[column]!;
    const width = textWidth(text.slice(0, 100));
    const meaning = meaningOf(text);
    if (named.has(nameKey(text))) evidence.words += 4;
    // Counted once for the row, since several columns may be headed by years.
    else if (holdsFigures && isFigure(cell)) hasFigure = true;
    else if (uses.get(text)! > 1) evidence.likeness += meaning?.isExact ? 1 : 2;
    else if (meaning) evidence.words += meaning.isExact ? 2 : 1;
    else if (Math.min(width, medianWidth) > MAX_HEADER_WIDTH) evidence.likeness += 2;
    if (uses.get(text)! > 1) return;
    if (holdsFigures ? !isFigure(cell) : width <= 16 && medianWidth >= 32) evidence.contrast++;
  });
  if (hasFigure) evidence.likeness += 2;
  return evidence;
}

const isData = ({ words, contrast, likeness }: Evidence): boolean =>
  likeness > 0 && likeness >= 1.5 * words + contrast;

/** The rows that could be the header. `width` is how many cells a header has at least. */
function candidatesAmong(rows: Evidence[], width: number): Evidence[] {
  let dataAbove = 0;
  return rows.filter((row) => {
    if (row.filled < width) return false;
    if (isData(row)) {
      dataAbove++;
      return false;
    }
    // A few lines such as "Printed, 2024-03-01" may stand above the header, and read like data.
    return !dataAbove || (!row.likeness && row.words >= (dataAbove <= 3 ? 2 : 4));
  });
}

/** Whether a row is filled in a column where the other is blank. */
const fillsGapOf = (row: Cell[], other: Cell[]): boolean =>
  row.some((cell, column) => isFilled(cell) && !isFilled(other[column]));

/** The header that ends at a row. Where it is blank, as under a merged cell, the row above names the column. */
function headerAt({ rows }: Sheet, first: number, bottom: number, named: Set<string>): Header {
  const above = rows[first - 1] ?? [];
  const top = above.filter(isFilled).length > 1 && fillsGapOf(above, rows[first] ?? []) ? first - 1 : first;
  const block = rows.slice(top, bottom + 1);
  const names = Array.from({ length: columnCount(block) }, (_, column) => {
    const texts = block.map((row) => cellText(row[column]).trim()).filter(Boolean);
    return texts.find((text) => named.has(nameKey(text))) ?? texts.at(-1) ?? '';
  });
  return { top, bottom, names };
}

/** `headerRow` is as a spreadsheet numbers it, or 0 for none; `names` are the headers that the person asked for. */
export function findHeader(sheet: Sheet, headerRow: number | undefined, names: string[]): Header {
  const named = new Set(names.map(nameKey));
  const given = sheet.kind === 'json' ? 1 : headerRow;
  if (given !== undefined) return given ? headerAt(sheet, given - 1, given - 1, named) : NO_HEADER;

  const { rows, merges = [] } = sheet;
  const start = Math.max(
    0,
    rows.findIndex((row) => row.some(isFilled)),
  );
  const compared = rows.slice(start, start + COMPARED_ROWS);
  const habits = habitsOf(compared);
  const evidence = compared
    .slice(0, HEADER_SEARCH_ROWS)
    .map((row, i) => weigh(row, start + i, habits, named));
  const width = habits.filter(({ size }) => size > 1).length > 1 ? 2 : 1;
  const [best] = candidatesAmong(evidence, width).sort(
    (a, b) => b.words - a.words || b.filled - a.filled || b.contrast - a.contrast,
  );
  if (!best) return NO_HEADER;

  // A second row belongs to the header if cells are merged into it, if it has header words, or if the two interlock.
  const [upper, lower] = [rows[best.position]!, rows[best.position + 1] ?? []];
  const next = evidence[best.position - start + 1];
  const goesOn =
    next &&
    !next.likeness &&
    ((next.words >= 2 && next.filled > 1) ||
      (next.contrast > 0 && next.filled > 1 && fillsGapOf(upper, lower) && fillsGapOf(lower, upper)));
  const bottom = merges
    .filter(({ top, bottom }) => top === best.position && bottom - top < 4)
    .reduce((last, merge) => Math.max(last, merge.bottom), best.position + (goesOn ? 1 : 0));
  return headerAt(sheet, best.position, bottom, named);
}
