import { basename } from 'node:path';
import { STATUSES } from '../../../shared/documents';
import { listDocuments } from '../../store/document-lists';
import { sourceContents, withTexts } from '../../store/documents';
import { activeModelId, modelPath } from '../../store/models';
import { completeBatch, putPrediction } from '../../store/predictions';
import { classifyEntries } from '../classifying';
import type { Handlers } from '../context';
import { importSource } from '../importing';
import { realPath } from '../paths';
import { resultRows, toSpreadsheet } from '../spreadsheet';

export const batchHandlers: Handlers<'batches'> = {
  'batches.classify': ({ library, jobs, text, models }, input) => {
    const path = realPath(input.path);
    return jobs.start('classify', basename(path), async (progress) => {
      const modelId = activeModelId(library);
      const { model } = await models.load(modelPath(library, modelId));
      const batchId = await importSource(library, text, 'batch', path, progress);
      const entries = withTexts(library, sourceContents(library, batchId));
      for await (const results of classifyEntries(text, model, entries, {}, progress)) {
        library.transaction(() => {
          for (const [{ contentId }, outcome] of results) {
            if (outcome.status !== 'unreadable') putPrediction(library, modelId, contentId, outcome);
          }
        });
      }
      completeBatch(library, batchId, modelId);
    });
  },

  'batches.export': async ({ library }, { batchId, format }) => {
    const results = STATUSES.flatMap((status) =>
      listDocuments(library, { in: 'batch', batchId, status }, 0, -1).map((row) => ({
        ...row,
        status,
        label: row.predicted,
      })),
    ).sort((a, b) => (a.path === b.path ? a.row! - b.row! : a.path < b.path ? -1 : 1));
    return { base64: (await toSpreadsheet(resultRows(results), format)).toString('base64') };
  },
};
