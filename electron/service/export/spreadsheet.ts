import Papa from 'papaparse';
import type { SpreadsheetFormat } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import type { Choice } from '../../readers/tables/columns';
import { cellText, rowNumber, type Cell as TableCell } from '../../readers/tables/sheet';
import { openTable } from '../../readers/tables/open';

export type Cell = TableCell | number | null | undefined;

const EXCEL_CELL_CHARACTERS = 32_767;
/** What Excel would run as a formula; a plain signed number is safe. */
const FORMULA = /^(?![+-]\d+(\.\d+)?$)[=+\-@\t\r]/;
/** Digits that Excel would round, or strip of their zeros. */
const IDENTIFIER = /^(0\d+|\d{12,})$/;

function toCsv(rows: Cell[][]): Buffer {
  const texts = rows.map((row) =>
    row.map((cell) => {
      const text = typeof cell === 'number' ? String(cell) : cellText(cell ?? '');
      // A tab after the digits, which other programs trim, makes Excel keep them as text.
      return IDENTIFIER.test(text) ? `${text}\t` : text;
    }),
  );
  // Without the byte-order mark, Chinese Excel reads the file as GBK.
  return Buffer.from(`\ufeff${Papa.unparse(texts, { escapeFormulae: FORMULA })}\r\n`);
}

async function toWorkbook(rows: Cell[][]): Promise<Buffer> {
  const long = rows.findIndex((row) =>
    row.some((cell) => typeof cell === 'string' && cell.length > EXCEL_CELL_CHARACTERS),
  );
  if (long >= 0) throw new GuileiError('cell-too-long', { row: long + 1 });
  const { utils, write } = await import('@e965/xlsx');
  const cells = rows.map((row) =>
    row.map((cell) =>
      cell && typeof cell === 'object'
        ? { t: typeof cell.value === 'number' ? 'n' : 'b', v: cell.value, z: cell.format }
        : cell === ''
          ? null
          : cell,
    ),
  );
  const book = utils.book_new(utils.aoa_to_sheet(cells, { dense: true }), 'Guilei');
  return write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true, compression: true }) as Buffer;
}

/** Rows as a file that opens right in Excel, and in which text stays text. */
export async function toSpreadsheet(rows: Cell[][], format: SpreadsheetFormat): Promise<Buffer> {
  return format === 'csv' ? toCsv(rows) : toWorkbook(rows);
}

export interface Result {
  path: string;
  row?: number | null;
  status: string;
  /** The true class, where it is known. */
  actual?: string;
  label: string | null;
  confidence: number | null;
  reason?: string | null;
}

export const rounded = (confidence: number | null): Cell => confidence && Number(confidence.toFixed(4));

/** A list of documents with their results. */
export function resultRows(results: Result[]): Cell[][] {
  const isEvaluation = results[0]?.actual !== undefined;
  return [
    ['path', 'row', 'status', ...(isEvaluation ? ['true', 'predicted'] : ['label']), 'confidence', 'reason'],
    ...results.map(({ path, row, status, actual, label, confidence, reason }) => [
      ...[path, row, status],
      ...(isEvaluation ? [actual, label] : [label]),
      ...[rounded(confidence), reason],
    ]),
  ];
}

const ADDED_COLUMNS = ['guilei_label', 'guilei_confidence', 'guilei_status', 'guilei_reason'];

/** The table itself, every row and column, with the results in further columns. */
export async function exportTable(
  path: string,
  choice: Choice,
  results: Result[],
  format: SpreadsheetFormat,
): Promise<Buffer> {
  const { sheet, header } = await openTable(path, choice);
  const width = sheet.rows.reduce((most, row) => Math.max(most, row.length), 0);
  const byRow = new Map(results.map((result) => [result.row, result]));
  const rows = sheet.rows.map((cells, position): Cell[] => {
    const result = byRow.get(rowNumber(sheet, position));
    const added = result
      ? [result.label, rounded(result.confidence), result.status, result.reason]
      : ADDED_COLUMNS.map((name) => (position === header.bottom ? name : ''));
    return [...Array.from({ length: width }, (_, column) => cells[column]), ...added];
  });
  return toSpreadsheet(rows, format);
}
