import { basename } from 'node:path';
import { STATUSES } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import { doubtOf } from '../../../shared/sureness';
import { listDocuments } from '../../store/document-lists';
import { sourceContents, withTexts } from '../../store/documents';
import { activeModelId, listModels } from '../../store/models';
import { completeBatch, putPrediction } from '../../store/predictions';
import { listBatches } from '../../store/sources';
import { classifyEntries } from '../classifying';
import { loadClassifier, type Handlers } from '../context';
import { importSource } from '../importing';
import { realPath } from '../paths';
import { resultRows, toSpreadsheet } from '../spreadsheet';

export const batchHandlers: Handlers<'batches'> = {
  'batches.classify': (context, input) => {
    const { library, jobs, text } = context;
    const path = realPath(input.path);
    return jobs.start('classify', basename(path), async (progress) => {
      const modelId = activeModelId(library);
      const classifier = await loadClassifier(context, modelId);
      const batchId = await importSource(library, text, 'batch', path, progress);
      const entries = withTexts(library, sourceContents(library, batchId));
      for await (const results of classifyEntries(text, classifier, entries, {}, progress)) {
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
    const { modelId } = listBatches(library).find(({ id }) => id === batchId) ?? {};
    const model = listModels(library).find(({ id }) => id === modelId);
    if (!model) throw new GuileiError('gone');
    const results = STATUSES.flatMap((status) =>
      listDocuments(library, { in: 'batch', batchId, status }, 0, -1).map((row) => ({
        ...row,
        status,
        label: row.predicted,
        reason: row.reason ?? doubtOf({ ...row, confidence: row.confidence! }, model.assurance),
      })),
    ).sort((a, b) => (a.path === b.path ? a.row! - b.row! : a.path < b.path ? -1 : 1));
    return { base64: (await toSpreadsheet(resultRows(results), format)).toString('base64') };
  },
};
