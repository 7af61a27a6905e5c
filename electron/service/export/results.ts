import type { SpreadsheetFormat } from '../../../shared/documents';
import type { SourceChoice } from '../../../shared/sources';
import { resultRows, toSpreadsheet, type Result } from './spreadsheet';
import type { DocumentPool } from '../workers/document-pool';

/** The results of one table go back into that table; any others make a list. */
export function exportResults(
  workers: DocumentPool,
  results: Result[],
  choice: SourceChoice,
  format: SpreadsheetFormat,
  signal: AbortSignal,
): Promise<Buffer> {
  const path = results[0]?.path;
  if (path === undefined || !results.every((result) => result.row && result.path === path))
    return toSpreadsheet(resultRows(results), format);
  const slim = results.map(({ row, status, label, confidence, reason }) => ({
    path: '',
    row,
    status,
    label,
    confidence,
    reason,
  }));
  return workers.onTable('exportTable', [path, { ...choice, needsLabel: false }, slim, format], signal);
}
