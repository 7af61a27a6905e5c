// What the window shows of a table before it is added.
import { classKey } from '../../../shared/classes/class-paths';
import type { TablePreview } from '../../../shared/sources';
import type { Choice, Column } from './columns';
import { documentRows } from './document-rows';
import { HEADER_SEARCH_ROWS } from './header';
import { splittingOf } from './labels';
import { guessTables, offeredSheets } from './open';
import { cellText } from './sheet';
import { levelCells, levelColumns, readLabels } from './table';

const PREVIEW_CHARACTERS = 80;
const PREVIEW_CLASSES = 12;

/** The classes that some labels make, the largest first. */
function classSizes(labels: string[]): { name: string; documents: number }[] {
  const uses = new Map<string, number>();
  for (const label of labels) uses.set(label, (uses.get(label) ?? 0) + 1);
  const classes = new Map<string, { name: string; documents: number }>();
  for (const [name, count] of uses) {
    const known = classes.get(classKey(name));
    classes.set(classKey(name), { name: known?.name ?? name, documents: (known?.documents ?? 0) + count });
  }
  return [...classes.values()].sort((a, b) => b.documents - a.documents);
}

/** The guess at a table, and what it would give. What is ambiguous is left open, for the person to choose. */
export async function previewTable(path: string, choice: Choice): Promise<TablePreview> {
  const { file, tables, lead, problem } = await guessTables(path, choice);
  const { sheet, header, columns } = lead;
  const label = choice.needsLabel && columns.labels.length === 1 ? columns.labels[0] : undefined;
  const texts = columns.areTextsRivals ? [] : columns.texts;
  const sheets = tables.map((table) => ({
    levels: levelColumns(label && table.columns.labels[0], table.columns),
    ...(texts.length ? documentRows(table) : { rows: table.body, skippedRows: [] }),
  }));
  const found = readLabels(levelCells(sheets), choice);
  const [offered, chosen] = [offeredSheets(file), tables.map((table) => table.sheet)];
  const { labels } = found;
  const classes = classSizes(labels.flat());
  const positions = (some: Column[]): number[] => some.map(({ position }) => position);
  return {
    kind: 'table',
    sheets: file.sheets
      .filter((each) => offered.includes(each) || chosen.includes(each))
      .map(({ name }) => name),
    chosen: chosen.map(({ name }) => name),
    sheet: sheet.name,
    rows: sheet.rows
      .slice(0, Math.max(0, header.top) + HEADER_SEARCH_ROWS)
      .map((row) => row.map((cell) => cellText(cell).slice(0, PREVIEW_CHARACTERS))),
    headerRow: header.bottom + 1,
    columns: columns.all.map(({ header, name, isHidden }) => ({ header, name, isHidden })),
    label: label?.position ?? null,
    subclasses: positions(levelColumns(label, columns).slice(1)),
    texts: positions(texts),
    rivals: {
      sheets: problem?.failure.code === 'which-sheet',
      odd: problem?.failure.code === 'sheet-differs' ? String(problem.failure.params.sheet) : undefined,
      labels: choice.needsLabel && !label ? positions(columns.labels) : [],
      texts: columns.areTextsRivals ? positions(columns.texts) : [],
    },
    documents: labels.length,
    labelled: labels.filter((some) => some.length).length,
    skipped: sheets.flatMap(({ skippedRows }) => skippedRows).length,
    splitting: splittingOf(found),
    classCount: classes.length,
    classes: classes.slice(0, PREVIEW_CLASSES),
  };
}
