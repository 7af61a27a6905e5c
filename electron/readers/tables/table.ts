import { GuileiError } from '../../../shared/errors';
import type { TablePreview } from '../../../shared/sources';
import { withFile } from '../bytes';
import { reasonFor, Refusal, toContent } from '../content';
import type { Entry, Listing } from '../entry';
import { isMarkup } from '../formats/html';
import { plainText } from '../formats/plain';
import { MAX_TABLE_BYTES } from '../limits';
import { sniff } from '../sniff';
import { findProblem, guessColumns, HEADER_SEARCH_ROWS, quote, type Choice, type Columns } from './columns';
import { readDelimited } from './delimited';
import { readJsonLines } from './json-lines';
import { cellText, isFilled, type Sheet } from './sheet';

/** By content: many a file named .xls is really HTML or text. */
async function readSheets(path: string, choice: Choice): Promise<Sheet[]> {
  try {
    const bytes = withFile(path, (file) => file.read(MAX_TABLE_BYTES));
    const kind = sniff(path, bytes.subarray(0, 64));
    const workbook = async (data: Buffer): Promise<Sheet[]> =>
      (await import('../formats/workbook')).readWorkbook(data);
    if (kind === 'zip' || kind === 'compound') return await workbook(bytes);
    if (kind !== 'text' && kind !== 'mail') throw new Refusal('unsupported');
    const text = plainText(bytes);
    if (isMarkup('', text)) return await workbook(Buffer.from(`\ufeff${text}`));
    return [
      /\.(jsonl|ndjson)$/i.test(path) || /^\s*\{\s*"/.test(text)
        ? readJsonLines(path, text)
        : readDelimited(path, text, choice),
    ];
  } catch (error) {
    throw error instanceof GuileiError
      ? error
      : new GuileiError('table-unreadable', { path, reason: reasonFor(error) });
  }
}

export interface Table {
  sheet: Sheet;
  columns: Columns;
  problem?: GuileiError;
}

/** The sheets that could be meant, those with usable columns first; and the names of all that hold anything. */
async function candidates(path: string, choice: Choice): Promise<{ tables: Table[]; names: string[] }> {
  const sheets = (await readSheets(path, choice)).filter(({ rows }) =>
    rows.some((row) => row.some(isFilled)),
  );
  if (!sheets.length) throw new GuileiError('table-unreadable', { path, reason: 'empty' });
  const names = sheets.map(({ name }) => name);
  const tables = sheets
    .filter(({ name }) => name === (choice.sheet ?? name))
    .map((sheet) => {
      const columns = guessColumns(sheet.rows, {
        ...choice,
        headerRow: sheet.header?.row ?? choice.headerRow,
      });
      return { sheet, columns, problem: findProblem(path, sheet.rows, columns, choice) };
    });
  if (!tables.length) throw new GuileiError('which-sheet', { path, sheets: quote(names) });
  return { tables: tables.sort((a, b) => Number(Boolean(a.problem)) - Number(Boolean(b.problem))), names };
}

/** The one sheet that is meant, with its columns. */
export async function openTable(path: string, choice: Choice): Promise<Table> {
  const [table, second] = (await candidates(path, choice)).tables;
  if (table!.problem) throw table!.problem;
  if (second && !second.problem)
    throw new GuileiError('which-sheet', { path, sheets: quote([table!.sheet.name, second.sheet.name]) });
  return table!;
}

export const rowNumber = (sheet: Sheet, position: number): number =>
  position + (sheet.header?.firstNumber ?? 1);

/** A document for each row under the header that holds anything. */
function tableEntries(path: string, { sheet, columns: { header, labels, texts } }: Table): Entry[] {
  const names = sheet.rows[header]?.map(cellText);
  const width = names?.length ?? sheet.rows.find((row) => row.some(isFilled))!.length;
  return sheet.rows.flatMap((cells, position) => {
    const isRepeatedHeader =
      cells.length === width && cells.every((cell, i) => cellText(cell) === names?.[i]);
    if (position <= header || isRepeatedHeader || !cells.some(isFilled)) return [];
    const row = rowNumber(sheet, position);
    if (sheet.isDelimited && cells.slice(width).some(isFilled))
      throw new GuileiError('table-ragged', { path, row });
    const content = toContent(texts.map((column) => cellText(cells[column])).join('\n'));
    return { path, row, label: cellText(cells[labels[0]!]).trim() || undefined, content };
  });
}

export async function listTable(path: string, choice: Choice): Promise<Listing> {
  const entries = tableEntries(path, await openTable(path, choice));
  return { entries, labels: [...new Set(entries.flatMap((entry) => entry.label ?? []))], passedOver: 0 };
}

const PREVIEW_CHARACTERS = 80;

export async function previewTable(path: string, choice: Choice): Promise<TablePreview> {
  const { tables, names } = await candidates(path, choice);
  const { sheet, columns } = tables[0]!;
  return {
    kind: 'table',
    sheets: names,
    sheet: sheet.name,
    rows: sheet.rows
      .slice(0, HEADER_SEARCH_ROWS)
      .map((row) => row.map((cell) => cellText(cell).slice(0, PREVIEW_CHARACTERS))),
    headerRow: columns.header + 1,
    label: columns.labels[0] ?? null,
    texts: columns.texts,
  };
}
