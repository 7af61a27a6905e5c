import { SPREADSHEET_FORMATS, type SpreadsheetFormat } from '../../../../shared/documents';
import type { DocumentQuery } from '../../../../shared/library';
import { i18n } from '../../../locales';
import { call, saveFile } from '../../host';
import { useSettings } from '../../stores/settings';

const { t } = i18n.global;

/** How many rows a list has: its exact matches, which are all of them without a search, and the loose ones after those. */
export interface Counts {
  exact: number;
  loose: number;
}

async function exportList(
  query: DocumentQuery,
  format: SpreadsheetFormat,
  withLoose: boolean,
): Promise<void> {
  const { base64 } = await call('documents.export', {
    query,
    format,
    withLoose,
    language: useSettings().language,
  });
  saveFile(`${t('finding.fileName')}.${format}`, base64);
}

/** The entries of a menu that exports a list. Loose matches have entries of their own. */
export function exportActions(query: DocumentQuery, { exact, loose }: Counts): [string, () => unknown][] {
  const entries = (key: string, withLoose: boolean): [string, () => unknown][] =>
    SPREADSHEET_FORMATS.map((format) => [
      t(`finding.${key}`, { format: format.toUpperCase() }),
      () => exportList(query, format, withLoose),
    ]);
  if (!exact || !loose) return entries('exportAs', !exact);
  return [...entries('exportExact', false), ...entries('exportLoose', true)];
}
