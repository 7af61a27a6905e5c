import type { SpreadsheetFormat } from '../../shared/documents';
import type { Batch } from '../../shared/library';
import { call, saveFile } from '../common/host';
import { useSettings } from '../common/stores/settings';

export async function exportBatch(
  { id, name }: Batch,
  format: SpreadsheetFormat,
  countBy?: string,
): Promise<void> {
  const { base64 } = await call('batches.export', {
    batchId: id,
    format,
    countBy,
    language: useSettings().language,
  });
  saveFile(`${name.replace(/\.\w+$/, '')}-guilei.${format}`, base64);
}
