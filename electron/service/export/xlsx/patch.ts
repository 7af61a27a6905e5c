// Writes some columns into a sheet of someone's workbook, and leaves every other byte of it as it was.
import { GuileiError } from '../../../../shared/errors';
import { widenFilter, widenFilterName, widenTables } from './filters';
import type { Package } from './package';
import { cellXml, fittedWidth, widthXml, type Cell } from './write';
import { columnOf, MAX_COLUMNS, rangeOf, refOf } from '../../../readers/formats/xlsx/addresses';
import {
  attribute,
  element,
  elementsIn,
  splitSheet,
  prefixOf,
  withAttribute,
  withPrefix,
} from '../../../readers/formats/xlsx/xml';

export interface Patch {
  /** −1 for a table with no header. */
  headerRow: number;
  /** For each column that is written: the places where an earlier export has it, if any. */
  places: number[][];
  /** By a row's position, its cell for each of those columns; none to clear them. The header is among them. */
  rows: Map<number, Cell[]>;
}

const ROW = element('row', 'g');
const CELL = element('c', 'g');
const ADDRESS = /\sr\s*=\s*["'](\w+)/;

/** A row's cells, each with its column. A cell that states no address follows the one before. */
function cellsIn(content: string): { column: number; xml: string; isFilled: boolean }[] {
  let column = -1;
  return Array.from(content.matchAll(CELL), ([xml, attributes, inside]) => {
    const address = ADDRESS.exec(attributes!)?.[1];
    column = address ? columnOf(address) : column + 1;
    return { column, xml, isFilled: Boolean(inside) };
  });
}

/** A row's last cell that states its address. Most rows need no closer look than this. */
function lastColumnIn(content: string): number {
  const address = /^<[\w:]*c r="(\w+)"/.exec(content.slice(Math.max(content.lastIndexOf('<c '), 0)))?.[1];
  const isLast =
    address && content.lastIndexOf('<c ') > Math.max(content.lastIndexOf('<c>'), content.lastIndexOf('<c/>'));
  return isLast ? columnOf(address) : (cellsIn(content).at(-1)?.column ?? -1);
}

/** The last column with a value, a formula, or a merge over a row that is to be written. */
function lastUsedColumn(data: string, rest: string, rows: Patch['rows']): number {
  let last = -1;
  for (const [, , content = ''] of data.matchAll(ROW))
    if (lastColumnIn(content) > last)
      last = Math.max(last, cellsIn(content).findLast(({ isFilled }) => isFilled)?.column ?? -1);
  for (const merge of elementsIn(rest, 'mergeCell')) {
    const { top, bottom, right } = rangeOf(attribute(merge, 'ref'));
    for (let row = top; row <= bottom && right > last; row++) if (rows.has(row)) last = right;
  }
  return last;
}

/** Gives new columns their widths. A range that covered them, and might hide them, is cut around them. */
function withWidths(head: string, first: number, widths: number[]): string {
  const prefix = prefixOf(head);
  const last = first + widths.length - 1;
  const old = elementsIn(head, 'col').map((xml) => ({
    xml,
    min: Number(attribute(xml, 'min')) - 1,
    max: Number(attribute(xml, 'max')) - 1,
  }));
  const columns = [
    ...old
      .filter(({ min }) => min < first)
      .map(({ xml, max }) => (max < first ? xml : withAttribute(xml, 'max', first))),
    ...widths.map((width, i) => withPrefix(widthXml(first + i, width), prefix)),
    ...old
      .filter(({ max }) => max > last)
      .map(({ xml, min }) => (min > last ? xml : withAttribute(xml, 'min', last + 2))),
  ];
  return `${head.replace(element('cols'), '')}<${prefix}cols>${columns.join('')}</${prefix}cols>`;
}

/** `targets` pairs each column of the sheet that is written, in order, with its position in the patch. */
function patchRows(
  data: string,
  { headerRow, places, rows }: Patch,
  targets: [number, number][],
  prefix: string,
): string {
  const styleOf = (xml = ''): number => Number(attribute(xml, 's') ?? 0);
  let row = -1;
  return data.replace(ROW, (whole, attributes: string, content: string = '') => {
    row = Number(ADDRESS.exec(attributes)?.[1] ?? row + 2) - 1;
    const cells = rows.get(row);
    if (!cells) return whole;

    const isClear = lastColumnIn(content) < targets[0]![0];
    let inside = content;
    if (isClear && row !== headerRow && !content.includes('extLst')) {
      for (const [column, at] of targets) inside += withPrefix(cellXml(cells[at], column, row, 0), prefix);
    } else {
      const old = cellsIn(content);
      // A header that is there keeps its spelling, which a formatted table and its formulas repeat.
      const changed = row === headerRow ? targets.filter(([, at]) => !places[at]!.length) : targets;
      const written = new Set(changed.map(([column]) => column));
      const added = changed.map(([column, at]) => {
        // A new header looks like the one before it.
        const like = old.findLast(
          (cell) => cell.isFilled && (row === headerRow ? cell.column < column : cell.column === column),
        );
        return { column, xml: withPrefix(cellXml(cells[at], column, row, styleOf(like?.xml)), prefix) };
      });
      const all = [...old.filter(({ column }) => !written.has(column)), ...added].sort(
        (a, b) => a.column - b.column,
      );
      inside = all.map(({ xml }) => xml).join('') + content.replace(CELL, '');
    }
    // The span of a row's cells is only a hint, and would now be wrong.
    return `<${prefix}row${attributes.replace(/\sspans\s*=\s*["'][^"']*["']/, '')}>${inside}</${prefix}row>`;
  });
}

/** A column that the sheet has already is written where it is. The others go after the last column in use. */
export function patchSheet(book: Package, position: number, patch: Patch): void {
  const { headerRow, places, rows } = patch;
  const { part } = book.sheets[position]!;
  const [head, data, rest] = splitSheet(book.read(part));
  const prefix = prefixOf(head);

  const fresh = [...places.keys()].filter((at) => !places[at]!.length);
  const after = fresh.length ? lastUsedColumn(data, rest, rows) : Math.max(...places.flat());
  const growth = { headerRow, after, last: after + fresh.length };
  if (growth.last >= MAX_COLUMNS) throw new GuileiError('sheet-too-large');
  const targets = places
    .flatMap((known, at) =>
      (known.length ? known : [after + 1 + fresh.indexOf(at)]).map((column): [number, number] => [
        column,
        at,
      ]),
    )
    .sort(([a], [b]) => a - b);
  const patched = patchRows(data, patch, targets, prefix);
  if (fresh.length < places.length) book.recalculate();
  if (!fresh.length) return book.edit(part, () => head + patched + rest);

  const widths = fresh.map((at) => fittedWidth(Array.from(rows.values(), (cells) => cells[at])));
  const sized = withWidths(head, after + 1, widths).replace(element('dimension'), (dimension) => {
    const range = rangeOf(attribute(dimension, 'ref'));
    return withAttribute(dimension, 'ref', refOf({ ...range, right: Math.max(range.right, growth.last) }));
  });
  book.edit(part, () => sized + patched + widenFilter(rest, growth));
  widenFilterName(book, position, growth);
  widenTables(
    book,
    part,
    growth,
    fresh.map((at) => rows.get(headerRow)?.[at] as string),
  );
}
