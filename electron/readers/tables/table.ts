// A table as documents, one a row.
import { classPath, levelsOf, shownClass } from '../../../shared/classes/class-paths';
import { GuileiError } from '../../../shared/errors';
import { firstAndOthers, KEEP_WHOLE } from '../../../shared/classes/label-sets';
import { toContent } from '../content';
import type { Entry, Listing } from '../entry';
import type { Choice, Column, Columns } from './columns';
import { documentRows } from './document-rows';
import { findLabels, splittingOf, type FoundLabels } from './labels';
import { lastingColumns, openTables, sheetOf, type Table } from './open';
import { textOf, type Row } from './rows';
import { cellText, isFilled, rowNumber, type Cell } from './sheet';

type LabelChoice = Pick<Choice, 'labelSeparator' | 'knownClasses'>;

/** A class's columns, from the top level down. */
export const levelColumns = (label: Column | undefined, { subclasses }: Columns): Column[] =>
  label ? [label, ...subclasses] : [];

/** For each level of the class, its cell in each row of each sheet. */
export function levelCells(sheets: { rows: Row[]; levels: Column[] }[]): (Cell | undefined)[][] {
  return Array.from({ length: sheets[0]!.levels.length || 1 }, (_, level) =>
    sheets.flatMap(({ rows, levels }) =>
      rows.map(({ cells }) => levels[level] && cells[levels[level].position]),
    ),
  );
}

/**
 * Each column is a level of the class, and only the last may hold several labels. A path ends at its last filled cell.
 * A row whose first cell is blank has no class, since its parent cannot be known.
 */
export function readLabels(columns: (Cell | undefined)[][], choice: LabelChoice): FoundLabels {
  const upper = columns.slice(0, -1).map((cells) => findLabels(cells, { separator: KEEP_WHOLE }).labels);
  const known = choice.knownClasses?.map((name) =>
    upper.length ? levelsOf(name).at(-1)! : shownClass(name),
  );
  const last = findLabels(columns.at(-1)!, { separator: choice.labelSeparator, known });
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
): string[][] => readLabels(levelCells([{ rows, levels: levelColumns(column, columns) }]), choice).labels;

/** In a CSV file, a separator inside a text pushes the cells after it past the header. */
function requireEven(path: string, { sheet, header, body }: Table): void {
  if (sheet.kind !== 'delimited') return;
  const width = header.names.length || (body.find(({ cells }) => cells.length > 1)?.cells.length ?? 1);
  const ragged = body.find(({ cells }) => cells.length > width && cells.slice(width).some(isFilled));
  if (ragged) throw new GuileiError('table-ragged', { path, row: rowNumber(sheet, ragged.position) });
}

export async function listTable(path: string, choice: Choice): Promise<Listing> {
  const opened = await openTables(path, choice);
  const { tables, lead, declined } = opened;
  requireEven(path, lead);
  const sheets = tables.map((table) => {
    const { columns } = table;
    const levels = levelColumns(choice.needsLabel ? columns.labels[0] : undefined, columns);
    const others = columns.all.filter(
      (column) =>
        !levels.includes(column) &&
        !columns.texts.includes(column) &&
        !column.isHidden &&
        column.role !== 'result' &&
        column.profile.size > 0,
    );
    return { table, levels, others, ...documentRows(table) };
  });
  const lasting = lastingColumns(lead, choice.needsLabel);
  const { labelColumn, subclassColumns, textColumns } = lasting;
  const found = readLabels(levelCells(sheets), choice);
  const { labels } = found;
  if (labelColumn !== undefined && labels.length && !labels.some((some) => some.length))
    throw new GuileiError('no-labels', { path, column: labelColumn });

  const otherColumns = [...new Set(sheets.flatMap(({ others }) => others.map(({ name }) => name)))];
  let count = 0;
  const entries = sheets.flatMap(({ table, others, rows }) => {
    const sheet = sheetOf(opened, table);
    const places = otherColumns.map((name) => others.find((column) => column.name === name)?.position);
    return rows.map(({ position, cells }): Entry => ({
      path,
      ...(sheet && { sheet }),
      row: rowNumber(table.sheet, position),
      ...firstAndOthers(labels[count++]!),
      content: toContent(textOf(cells, table.columns)),
      cells: places.map((at) => (at === undefined ? '' : cellText(cells[at]).trim())),
    }));
  });
  const names = tables.flatMap(({ sheet }) => sheet.name || []);
  return {
    entries,
    labels: [...new Set(labels.flat())],
    passedOver: 0,
    table: {
      sheets: names,
      headerRow: lead.sheet.kind === 'json' ? 0 : lead.header.bottom + 1,
      labelColumn,
      subclassColumns,
      splitting: splittingOf(found),
      textColumns: textColumns!,
      otherColumns,
      skippedRows: sheets.flatMap(({ skippedRows }) => skippedRows),
      choice: {
        ...(names.length && { sheets: [...new Set([lead.sheet.name, ...names])], otherSheets: declined }),
        ...lasting,
      },
    },
  };
}
