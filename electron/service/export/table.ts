// Gives a table back with the results in further columns.
import { classKey } from '../../../shared/classes/class-paths';
import type { SpreadsheetFormat } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import { groupBy } from '../../../shared/group-by';
import type { SourceChoice } from '../../../shared/sources';
import { columnsNamed } from '../../readers/tables/columns';
import { RESULT_PREFIX } from '../../readers/tables/header-words';
import { openTables, type Table } from '../../readers/tables/open';
import type { Row } from '../../readers/tables/rows';
import { cellText, columnCount, quote, rowNumber, type Cell as TableCell } from '../../readers/tables/sheet';
import { labelsIn } from '../../readers/tables/table';
import { addedCells, addedHeaders, earlierPlaces, extrasFor, holdsResult } from './added-columns';
import { legendSheet } from './legend';
import { finalOf, type ExportOptions, type RowResult } from './result';
import { IDENTIFIER, SHEET_NAME, toSpreadsheet, toWorkbook, type Cell } from './spreadsheet';
import { summarySheet, type Across } from './summary';
import { putSheet } from './xlsx/added-sheets';
import { openAsXlsx } from './xlsx/convert';
import { patchSheet, type Patch } from './xlsx/patch';

/** The labels that rows have in the table itself: those of a label column that mostly names the model's classes. */
function ownLabels({ columns }: Table, rows: Row[], classes: string[] = []): string[][] {
  const spellings = new Map(classes.map((name) => [classKey(name), name]));
  const alone = [...columns.labels, ...columns.subclasses].map((column) => [column]);
  // The model may have learned the whole path, or one level of it.
  const readings = columns.subclasses.length
    ? [[columns.labels[0]!, ...columns.subclasses], ...alone]
    : alone;
  for (const [column, ...subclasses] of classes.length ? readings : []) {
    if (!column) continue;
    // Under any other header, numbers match a model's numbered classes by chance.
    if (column.role !== 'label' && column.profile.holds !== 'words') continue;
    const labels = labelsIn(rows, column, { ...columns, subclasses }, { knownClasses: classes });
    const all = labels.flat();
    const known = new Map([...new Set(all)].map((label) => [label, spellings.get(classKey(label))]));
    if (2 * all.filter((label) => known.get(label)).length > all.length)
      return labels.map((some) => some.map((label) => known.get(label) ?? label));
  }
  return [];
}

function acrossColumn(path: string, sheets: { table: Table; rows: Row[] }[], name: string): Across {
  const found = sheets.map(({ table }) => columnsNamed(table.columns.all, name)[0]);
  const cells = sheets.flatMap(({ rows }, i) =>
    rows.map(({ cells }) => found[i] && cells[found[i].position]),
  );
  const column = found.find(Boolean);
  if (column) return { header: column.name, cells };
  throw new GuileiError('missing-column', {
    path,
    column: name,
    columns: quote(sheets[0]!.table.columns.all.map(({ name }) => name)),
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
      added < 0 || !rows.has(position) || (position === headerRow && column >= 0)
        ? cells[column]
        : rows.get(position)![added],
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

/** JSON has types, but Excel would show a long ID that is a number as 1.1E+14. */
const withIdsAsText = (rows: TableCell[][]): TableCell[][] =>
  rows.map((cells) => cells.map((cell) => (IDENTIFIER.test(cellText(cell)) ? cellText(cell) : cell)));

/** Several sheets as one list, with their columns matched by header and each row's sheet first. */
function stacked(sheets: { table: Table; patch: Patch }[]): Cell[][] {
  const lists = sheets.map(({ table, patch }) => {
    const rows = wholeRows(table, patch);
    const headers = (rows[patch.headerRow] ?? []).map((cell) => cellText((cell ?? '') as TableCell).trim());
    // A blank or repeated header is told apart by its position.
    const keys = headers.map((name, at) => (name && headers.indexOf(name) === at ? name : `${name}\0${at}`));
    return { name: table.sheet.name, keys, body: table.body.map(({ position }) => rows[position]!) };
  });
  const isAdded = (key: string): number => Number(key.startsWith(RESULT_PREFIX));
  const all = [...new Set(lists.flatMap(({ keys }) => keys))].sort((a, b) => isAdded(a) - isAdded(b));
  const rows = lists.flatMap(({ name, keys, body }) => {
    const places = all.map((key) => keys.indexOf(key));
    return body.map((cells) => [name, ...(all.length ? places.map((at) => cells[at]) : cells)]);
  });
  return all.length ? [[`${RESULT_PREFIX}sheet`, ...all.map((key) => key.split('\0')[0])], ...rows] : rows;
}

export async function exportTable(
  path: string,
  choice: SourceChoice,
  results: RowResult[],
  format: SpreadsheetFormat,
  { language, countBy, classes, estimate }: ExportOptions = {},
): Promise<Buffer> {
  const { file, tables, lead } = await openTables(path, {
    ...choice,
    otherSheets: undefined,
    needsLabel: false,
  });
  const bySheet = groupBy(results, ({ sheet }) => sheet ?? lead.sheet.name);
  const answered = tables.map((table) => {
    const byRow = new Map(bySheet.get(table.sheet.name)?.map((result) => [result.row, result]));
    const resultOf = ({ position }: Row): RowResult | undefined =>
      byRow.get(rowNumber(table.sheet, position));
    const rows = table.body.filter(resultOf);
    const own = ownLabels(table, rows, classes);
    return { table, rows, resultOf, finals: rows.map((row, i) => finalOf(resultOf(row)!, own[i])) };
  });
  const allFinals = answered.flatMap(({ finals }) => finals);

  const sheets = answered.map(({ table, rows, resultOf, finals }) => {
    const extras = extrasFor(table, results, allFinals, language);
    const [headers, headerRow] = [addedHeaders(extras), table.header.bottom];
    const patch: Patch = { headerRow, places: earlierPlaces(table, headers), rows: new Map() };
    if (headerRow >= 0) patch.rows.set(headerRow, headers);
    // A row that has no result now may have one from before. In any other, such as a total, the cells are the person's.
    for (const { position, cells } of table.body)
      if (holdsResult(cells, patch.places)) patch.rows.set(position, []);
    rows.forEach((row, i) => patch.rows.set(row.position, addedCells(resultOf(row)!, finals[i]!, extras)));
    return { table, patch, extras };
  });
  const { patch, extras } = sheets.find(({ table }) => table === lead)!;
  if (format === 'csv')
    return toSpreadsheet(sheets.length > 1 ? stacked(sheets) : wholeRows(lead, patch), format);

  const summary = summarySheet(
    allFinals,
    { language, estimate },
    countBy === undefined ? undefined : acrossColumn(path, answered, countBy),
  );
  const legend = legendSheet(extras, language);
  if (!file.workbook) {
    const { sheet, header } = lead;
    const source = { ...sheet, rows: (sheet.kind === 'json' ? withIdsAsText : typedRows)(sheet.rows) };
    const whole = wholeRows({ ...lead, sheet: source }, patch);
    return toWorkbook([{ name: SHEET_NAME, rows: whole, boldRows: [header.bottom] }, summary, legend]);
  }
  const book = await openAsXlsx(file.workbook);
  for (const { table, patch } of sheets) patchSheet(book, file.sheets.indexOf(table.sheet), patch);
  for (const added of [summary, legend]) putSheet(book, added);
  return book.save();
}
