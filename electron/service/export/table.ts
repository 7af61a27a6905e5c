// Gives a table back with the results in further columns.
import { classKey } from '../../../shared/classes/class-paths';
import type { SpreadsheetFormat } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import { joinLabels, labelsOf } from '../../../shared/classes/label-sets';
import type { SourceChoice } from '../../../shared/sources';
import { columnsNamed } from '../../readers/tables/columns';
import { RESULT_PREFIX } from '../../readers/tables/header-words';
import { openTable, type Table } from '../../readers/tables/open';
import type { Row } from '../../readers/tables/rows';
import { columnCount, isFilled, quote, rowNumber, type Cell as TableCell } from '../../readers/tables/sheet';
import { labelsIn } from '../../readers/tables/table';
import { DECIDERS, finalOf, type ExportOptions, type RowResult } from './result';
import { IDENTIFIER, rounded, SHEET_NAME, toSpreadsheet, toWorkbook, type Cell } from './spreadsheet';
import { summarySheet, type Across } from './summary';
import { openAsXlsx, patchSheet, type Patch } from './xlsx/patch';
import { putSheet } from './xlsx/write';

const ADDED = ['label', 'confidence', 'status', 'reason', 'final_label', 'decided_by'].map(
  (name) => RESULT_PREFIX + name,
);

/** Where an earlier export put each of the added columns. With no header, the last of them is known by its words. */
function earlierPlaces({ header, columns, body }: Table): number[][] {
  if (header.bottom >= 0)
    return ADDED.map((name) => columnsNamed(columns.all, name).map(({ position }) => position));
  const isDecider = (cell: Cell): boolean => DECIDERS.some((decider) => decider === cell);
  const last = columns.all.findLast(
    ({ position, profile }) =>
      position >= ADDED.length &&
      profile.size &&
      body.every(({ cells }) => !isFilled(cells[position]) || isDecider(cells[position])),
  );
  return ADDED.map((_, i) => (last ? [last.position - ADDED.length + 1 + i] : []));
}

/** The labels that rows have in the table itself: those of a label column that mostly names the model's classes. */
function ownLabels({ columns }: Table, rows: Row[], classes: string[] = []): string[][] {
  const spellings = new Map(classes.map((name) => [classKey(name), name]));
  for (const column of classes.length ? columns.labels : []) {
    // Under any other header, numbers match a model's numbered classes by chance.
    if (column.role !== 'label' && column.profile.holds !== 'words') continue;
    const labels = labelsIn(rows, column, columns, { knownClasses: classes });
    const all = labels.flat();
    const known = new Map([...new Set(all)].map((label) => [label, spellings.get(classKey(label))]));
    if (2 * all.filter((label) => known.get(label)).length > all.length)
      return labels.map((some) => some.map((label) => known.get(label) ?? label));
  }
  return [];
}

function acrossColumn(path: string, { columns }: Table, rows: Row[], name: string): Across {
  const [column] = columnsNamed(columns.all, name);
  if (column) return { header: column.name, cells: rows.map(({ cells }) => cells[column.position]) };
  throw new GuileiError('missing-column', {
    path,
    column: name,
    columns: quote(columns.all.map(({ name }) => name)),
  });
}

/** The sheet's rows with the added columns, for a file that is written anew. A hidden column would show there. */
function wholeRows({ sheet, columns }: Table, { places, rows, headerRow }: Patch): Cell[][] {
  const isRead = (position: number): boolean => columns.texts.some((column) => column.position === position);
  const own = [...Array(columnCount(sheet.rows)).keys()].filter(
    (at) => !sheet.hiddenColumns?.has(at) || isRead(at),
  );
  const sources = [
    ...own.map((column) => ({ column, added: places.findIndex((known) => known.includes(column)) })),
    ...places.flatMap((known, added) =>
      own.some((column) => known.includes(column)) ? [] : { column: -1, added },
    ),
  ];
  return sheet.rows.map((cells, position) =>
    sources.map(({ column, added }) =>
      added < 0 || position < headerRow ? cells[column] : rows.get(position)?.[added],
    ),
  );
}

/** CSV has no types, so a number is one that Excel would keep digit for digit. */
function typed(cell: TableCell): TableCell {
  const match =
    typeof cell === 'string' && cell.length <= 16 && /^-?(?:0|[1-9]\d{0,10})(?:\.(\d+))?$/.exec(cell);
  if (!match) return cell;
  const format = match[1]?.endsWith('0') ? `0.${'0'.repeat(match[1].length)}` : 'General';
  return { text: cell, value: Number(cell), format };
}

/** A column in which some digits must stay text, such as 0599, holds identifiers: its 9999 stays text too. */
function typedRows(rows: TableCell[][]): TableCell[][] {
  const identifiers = new Set<number>();
  for (const cells of rows)
    cells.forEach(
      (cell, column) => typeof cell === 'string' && IDENTIFIER.test(cell) && identifiers.add(column),
    );
  return rows.map((cells) => cells.map((cell, column) => (identifiers.has(column) ? cell : typed(cell))));
}

export async function exportTable(
  path: string,
  choice: SourceChoice,
  results: RowResult[],
  format: SpreadsheetFormat,
  { language, countBy, classes }: ExportOptions = {},
): Promise<Buffer> {
  const table = await openTable(path, { ...choice, needsLabel: false });
  const { file, sheet, header } = table;
  const byRow = new Map(results.map((result) => [result.row, result]));
  const resultOf = ({ position }: Row): RowResult | undefined => byRow.get(rowNumber(sheet, position));
  const rows = table.body.filter(resultOf);
  const own = ownLabels(table, rows, classes);
  const finals = rows.map((row, i) => finalOf(resultOf(row)!, own[i]));

  const patch: Patch = { headerRow: header.bottom, places: earlierPlaces(table), rows: new Map() };
  if (header.bottom >= 0) patch.rows.set(header.bottom, ADDED);
  rows.forEach((row, i) => {
    const [result, { labels, decidedBy }] = [resultOf(row)!, finals[i]!];
    const { confidence, status, reason } = result;
    patch.rows.set(row.position, [
      joinLabels(labelsOf(result)),
      rounded(confidence),
      status,
      reason,
      joinLabels(labels),
      decidedBy,
    ]);
  });
  if (format === 'csv') return toSpreadsheet(wholeRows(table, patch), format);

  const summary = summarySheet(
    finals,
    language,
    countBy === undefined ? undefined : acrossColumn(path, table, rows, countBy),
  );
  if (!file.workbook) {
    const source = sheet.kind === 'delimited' ? { ...sheet, rows: typedRows(sheet.rows) } : sheet;
    const whole = wholeRows({ ...table, sheet: source }, patch);
    return toWorkbook([{ name: SHEET_NAME, rows: whole, boldRows: [header.bottom] }, summary]);
  }
  const book = await openAsXlsx(file.workbook);
  patchSheet(book, file.sheets.indexOf(sheet), patch);
  putSheet(book, summary);
  return book.save();
}
