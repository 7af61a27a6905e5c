import Papa from 'papaparse';
import type { SpreadsheetFormat } from '../../shared/documents';

export type Cell = string | number | null | undefined;

/** Rows, the first being the header, as a file that opens right in Excel and in which text stays text. */
export async function toSpreadsheet(rows: Cell[][], format: SpreadsheetFormat): Promise<Buffer> {
  if (format === 'csv') {
    // Without the byte-order mark, Chinese Excel reads the file as GBK.
    return Buffer.from(`\ufeff${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`);
  }
  const { utils, write } = await import('@e965/xlsx');
  const book = utils.book_new(utils.aoa_to_sheet(rows, { dense: true }), 'Guilei');
  return write(book, { type: 'buffer', bookType: 'xlsx', bookSST: true, compression: true }) as Buffer;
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

/** The table that the window and the command line both export. */
export function resultRows(results: Result[]): Cell[][] {
  const isEvaluation = results[0]?.actual !== undefined;
  return [
    ['path', 'row', 'status', ...(isEvaluation ? ['true', 'predicted'] : ['label']), 'confidence', 'reason'],
    ...results.map(({ path, row, status, actual, label, confidence, reason }) => [
      path,
      row,
      status,
      ...(isEvaluation ? [actual, label] : [label]),
      confidence && Number(confidence.toFixed(4)),
      reason,
    ]),
  ];
}
