import type { SpreadsheetFormat } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import { joinLabels, labelsOf } from '../../../shared/classes/label-sets';
import type { SourceChoice } from '../../../shared/sources';
import type { DocumentPool } from '../workers/document-pool';
import { branchCell, finalOf, reasonCell, type ExportOptions, type Result, type RowResult } from './result';
import { rounded, SHEET_NAME, toSpreadsheet, toWorkbook, type Cell } from './spreadsheet';
import { summarySheet } from './summary';

/** A list of documents with their results. */
export function resultRows(results: Result[]): Cell[][] {
  const isEvaluation = results[0]?.actual !== undefined;
  const hasModel = results[0]?.model !== undefined;
  const columns: [header: string, cellOf: (result: Result) => Cell, isShown?: boolean][] = [
    ['path', ({ path }) => path],
    ['row', ({ row }) => row],
    ['status', ({ status }) => status],
    ['true', ({ actual }) => actual, isEvaluation],
    [isEvaluation ? 'predicted' : 'label', (result) => joinLabels(labelsOf(result))],
    ['confidence', ({ confidence }) => rounded(confidence)],
    ['reason', reasonCell],
    ['model_label', ({ model }) => joinLabels(labelsOf(model!)), hasModel],
    ['model_confidence', ({ model }) => rounded(model!.confidence), hasModel],
    ['sure_branch', branchCell, results.some(({ branch }) => branch)],
    ['sheet', ({ sheet }) => sheet, results.some(({ sheet }) => sheet)],
    [
      'decided_by',
      (result) => finalOf(result).decidedBy,
      results.some(({ rules, decidedBy }) => rules ?? decidedBy === 'rule'),
    ],
  ];
  const shown = columns.filter(([, , isShown = true]) => isShown);
  return [
    shown.map(([header]) => header),
    ...results.map((result) => shown.map(([, cellOf]) => cellOf(result))),
  ];
}

/** The table that all the documents are rows of, if there is one. */
function tableOf(documents: Pick<Result, 'path' | 'row'>[]): string | undefined {
  const path = documents[0]?.path;
  return documents.every((document) => document.row && document.path === path) ? path : undefined;
}

/** Counts across a column need a table to have it, and a workbook to hold them. */
export function checkCounts(documents: Pick<Result, 'path' | 'row'>[], format?: SpreadsheetFormat): void {
  if (format !== 'xlsx' || tableOf(documents) === undefined) throw new GuileiError('counts-need-workbook');
}

/** The results of one table go back into that table; any others make a list. A workbook also gets a summary. */
export function exportResults(
  workers: DocumentPool,
  results: Result[],
  choice: SourceChoice,
  format: SpreadsheetFormat,
  signal: AbortSignal,
  options: ExportOptions = {},
): Promise<Buffer> {
  if (options.countBy !== undefined) checkCounts(results, format);
  const path = tableOf(results);
  if (path === undefined) {
    const rows = resultRows(results);
    if (format === 'csv') return toSpreadsheet(rows, 'csv');
    const finals = results.map((result) => finalOf(result));
    return toWorkbook([{ name: SHEET_NAME, rows }, summarySheet(finals, options)]);
  }
  // Only what is written is sent to the reader's process.
  const slim = results.map(
    ({
      sheet,
      row,
      status,
      label,
      otherLabels,
      confidence,
      reason,
      branch,
      decidedBy,
      rules,
    }): RowResult => ({
      sheet,
      row,
      status,
      label,
      otherLabels,
      confidence,
      reason,
      branch,
      decidedBy,
      rules,
    }),
  );
  return workers.onTable('exportTable', [path, choice, slim, format, options], signal);
}
