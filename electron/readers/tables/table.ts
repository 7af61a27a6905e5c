// A table as documents, one a row.
import { classPath, levelsOf, shownClass } from '../../../shared/classes/class-paths';
import { GuileiError } from '../../../shared/errors';
import { firstAndOthers, KEEP_WHOLE } from '../../../shared/classes/label-sets';
import type { SourceChoice } from '../../../shared/sources';
import { toContent } from '../content';
import type { Entry, Listing } from '../entry';
import type { Choice, Column, Columns } from './columns';
import { findHeader } from './header';
import { findLabels, splittingOf, type FoundLabels, type LabelOptions } from './labels';
import { headersIn, offeredSheets, openTable, type Table } from './open';
import { holdsUnits, textOf, type Row } from './rows';
import { cellText, isFilled, rowNumber } from './sheet';
import { Above, isSummary } from './totals';

/** The rows that are documents, and the numbers of those that are totals or notes. */
export function documentRows({ sheet, body, columns }: Table): { rows: Row[]; skippedRows: number[] } {
  const [rows, skippedRows]: [Row[], number[]] = [[], []];
  const above = new Above();
  const results = new Set(
    columns.all.flatMap((column) =>
      column.role === 'result' && !columns.texts.includes(column) && !columns.labels.includes(column)
        ? column.position
        : [],
    ),
  );
  for (const row of body) {
    // An export has the same documents as the table that it was made from.
    const cells = results.size ? row.cells.map((cell, at) => (results.has(at) ? '' : cell)) : row.cells;
    if ((row === body[0] && holdsUnits(cells, columns)) || isSummary(cells, columns, above)) {
      skippedRows.push(rowNumber(sheet, row.position));
      above.groupStart = rows.length;
    } else {
      rows.push(row);
      above.rows.push(cells);
    }
  }
  return { rows, skippedRows };
}

type LabelChoice = Pick<Choice, 'labelSeparator' | 'knownClasses'>;

/** A class's columns, from the top level down. */
export const levelColumns = (label: Column | undefined, { subclasses }: Columns): Column[] =>
  label ? [label, ...subclasses] : [];

/**
 * Each column is a level of the class, and only the last may hold several labels. A path ends at its last filled cell.
 * A row whose first cell is blank has no class, since its parent cannot be known.
 */
export function readLabels(rows: Row[], columns: Column[], choice: LabelChoice): FoundLabels {
  const read = (column: Column | undefined, options: LabelOptions): FoundLabels =>
    findLabels(
      rows.map((row) => column && row.cells[column.position]),
      options,
    );
  const upper = columns.slice(0, -1).map((column) => read(column, { separator: KEEP_WHOLE }).labels);
  const known = choice.knownClasses?.map((name) =>
    upper.length ? levelsOf(name).at(-1)! : shownClass(name),
  );
  const last = read(columns.at(-1), { separator: choice.labelSeparator, known });
  if (!upper.length) return last;
  const labels = last.labels.map((names, i) => {
    if (!upper[0]![i]!.length) return [];
    const parents = upper.flatMap((column) => column[i]!);
    return names.length ? names.map((name) => classPath([...parents, name])) : [classPath(parents)];
  });
  return { ...last, labels };
}

/** The labels of each row, with `column` as their top level. */
export const labelsIn = (
  rows: Row[],
  column: Column,
  columns: Columns,
  choice: LabelChoice = {},
): string[][] => readLabels(rows, levelColumns(column, columns), choice).labels;

/** In a CSV file, a separator inside a text pushes the cells after it past the header. */
function requireEven(path: string, { sheet, header, body }: Table): void {
  if (sheet.kind !== 'delimited') return;
  const width = header.names.length || (body.find(({ cells }) => cells.length > 1)?.cells.length ?? 1);
  const ragged = body.find(({ cells }) => cells.length > width && cells.slice(width).some(isFilled));
  if (ragged) throw new GuileiError('table-ragged', { path, row: rowNumber(sheet, ragged.position) });
}

/** The least that finds the same columns again, so that it still does when rows or columns have been inserted. */
function lastingChoice({ file, sheet, header, columns }: Table, label: Column | undefined): SourceChoice {
  const names = {
    ...(label && { labelColumn: label.name }),
    ...(label &&
      columns.subclasses.length && { subclassColumns: columns.subclasses.map(({ name }) => name) }),
    textColumns: columns.texts.map(({ name }) => name),
  };
  const found = findHeader(sheet, undefined, headersIn(names));
  const [only, another] = offeredSheets(file);
  return {
    ...((only !== sheet || another) && { sheet: sheet.name }),
    ...((found.bottom !== header.bottom || header.bottom < 0) && { headerRow: header.bottom + 1 }),
    ...names,
  };
}

export async function listTable(path: string, choice: Choice): Promise<Listing> {
  const table = await openTable(path, choice);
  requireEven(path, table);
  const { sheet, header, columns } = table;
  const label = choice.needsLabel ? columns.labels[0] : undefined;
  const levels = levelColumns(label, columns);
  const lasting = lastingChoice(table, label);
  const others = columns.all.filter(
    (column) =>
      !levels.includes(column) &&
      !columns.texts.includes(column) &&
      !column.isHidden &&
      column.role !== 'result' &&
      column.profile.size > 0,
  );
  const { rows, skippedRows } = documentRows(table);
  const found = readLabels(rows, levels, choice);
  const { labels } = found;
  if (label && rows.length && !labels.some((some) => some.length))
    throw new GuileiError('no-labels', { path, column: label.name });
  const entries = rows.map(({ position, cells }, i): Entry => ({
    path,
    row: rowNumber(sheet, position),
    ...firstAndOthers(labels[i]!),
    content: toContent(textOf(cells, columns)),
    cells: others.map((column) => cellText(cells[column.position]).trim()),
  }));
  return {
    entries,
    labels: [...new Set(labels.flat())],
    passedOver: 0,
    table: {
      sheet: sheet.name,
      headerRow: sheet.kind === 'json' ? 0 : header.bottom + 1,
      labelColumn: label?.name,
      subclassColumns: lasting.subclassColumns,
      splitting: splittingOf(found),
      textColumns: columns.texts.map(({ name }) => name),
      otherColumns: others.map(({ name }) => name),
      skippedRows,
      choice: lasting,
    },
  };
}
