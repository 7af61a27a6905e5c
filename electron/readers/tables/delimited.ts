import Papa from 'papaparse';
import { GuileiError } from '../../../shared/errors';
import { nameKey } from '../../../shared/names';
import { findHeader, HEADER_SEARCH_ROWS } from './header';
import { meaningOf } from './header-words';
import { isFilled, type Sheet } from './sheet';

const DELIMITERS = ['\t', ',', ';', '|'];

/**
 * The first row in which a stray quotation mark, closed by another much further down, has swallowed the rows between.
 * Its cell then has lines that are each as wide as the table. In prose that happens by chance with commas, so there
 * the lines must also share a value, such as a label, with the other rows.
 */
function swallowingRow(rows: string[][], delimiter: string): number {
  let values: Set<string> | undefined;
  const isKnown = (cell: string, column: number): boolean =>
    (values ??= new Set(
      rows.flatMap((row) => row.flatMap((value, at) => (value && value.length < 40 ? `${at} ${value}` : []))),
    )).has(`${column} ${cell}`);
  return rows.findIndex((row) => {
    if (!row.some((cell) => cell.includes('\n') && cell.includes(delimiter))) return false;
    const lines = row.join(delimiter).split('\n').slice(1).filter(Boolean);
    const rowLike = lines
      .map((line) => line.split(delimiter))
      .filter((cells) => cells.length === row.length && (delimiter === '\t' || cells.some(isKnown)));
    return row.length > 1 && 2 * rowLike.length > lines.length;
  });
}

/** A line is a row and a quotation mark is text, except around a whole cell whose inner marks are doubled. */
function parseUnquoted(text: string, preview: number): string[][] {
  const { data } = Papa.parse<string[]>(text, { delimiter: '\t', newline: '\n', preview, fastMode: true });
  const unquote = (cell: string): string =>
    /^".*"$/.test(cell) && !cell.slice(1, -1).replaceAll('""', '').includes('"')
      ? cell.slice(1, -1).replaceAll('""', '"')
      : cell;
  return data.map((row) => row.map(unquote));
}

/** `broken` is the position of the first row whose quotation marks make no sense, or −1. */
function parse(text: string, delimiter: string, preview = 0): { rows: string[][]; broken: number } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  const broken = errors[0] ? (errors[0].row ?? 0) : swallowingRow(data, delimiter);
  if (broken < 0 || delimiter !== '\t') return { rows: data, broken };
  // Tab-separated files are often written with no quoting, so that is tried next. It fails too if it cuts a quoted
  // cell of several lines into rows.
  const rows = parseUnquoted(text, preview);
  const isCut = (row: string[], i: number): boolean =>
    /^"[^"]*$/.test(row.at(-1)!) && row.length !== (rows[i + 1]?.some(isFilled) ? rows[i + 1]! : row).length;
  return { rows, broken: rows.some(isCut) ? broken : -1 };
}

/** Counting separators is fooled by titles and prose; so what counts is rows of one width, under a header. */
function fitness(text: string, delimiter: string, named: string[]): number {
  const { rows } = parse(text, delimiter, 2 * HEADER_SEARCH_ROWS);
  const { top, names } = findHeader({ name: '', kind: 'delimited', rows }, undefined, named);
  const filled = rows.filter((row) => row.some(isFilled));
  const widths = filled.map((row) => row.length);
  if ((top < 0 ? Math.max(...widths.slice(0, 3)) : names.length) < 2) return 0;
  const even = Math.max(
    ...widths.map((width) => widths.filter((other) => width > 1 && other === width).length),
  );
  const keys = named.map(nameKey);
  const known = names.filter((name) => meaningOf(name) ?? keys.includes(nameKey(name))).length;
  return (even / widths.length) * (1 + 2 * Math.min(2, known));
}

/** CSV or TSV. `named` are the headers that the person asked for. */
export function readDelimited(path: string, content: string, named: string[]): Sheet {
  const text = content.replace(/\r\n?/g, '\n');
  const scores = DELIMITERS.map((delimiter) => fitness(text, delimiter, named));
  // A table of one column has no separator to find, and its name says how it is quoted.
  const isTie = scores.every((score) => score === scores[0]);
  const delimiter = isTie && /\.csv$/i.test(path) ? ',' : DELIMITERS[scores.indexOf(Math.max(...scores))]!;
  const { rows, broken } = parse(text, delimiter);
  if (broken >= 0) throw new GuileiError('table-quotes', { path, row: broken + 1 });
  if (text.endsWith('\n')) rows.pop();
  return { name: '', kind: 'delimited', rows };
}
