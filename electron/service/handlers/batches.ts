import { basename } from 'node:path';
import { STATUSES } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import { doubtOf } from '../../../shared/sureness';
import { listDocuments } from '../../store/document-lists';
import { sourceContents, withTexts } from '../../store/documents';
import { activeModelId, listModels } from '../../store/models';
import { completeBatch, putPrediction } from '../../store/predictions';
import { listBatches, storedSource } from '../../store/sources';
import { classifyEntries } from '../classifying';
import { loadClassifier, type Handlers } from '../context';
import { exportResults } from '../exporting';
import { importSource } from '../importing';
import { modifiedAt, realPath } from '../paths';

export const batchHandlers: Handlers<'batches'> = {
  'batches.classify': (context, input) => {
    const { library, jobs, text } = context;
    const path = realPath(input.path);
    return jobs.start('classify', basename(path), async (progress) => {
      const modelId = activeModelId(library);
      const classifier = await loadClassifier(context, modelId);
      const batchId = await importSource(
        library,
        text,
        { role: 'batch', path, choice: input.choice },
        progress,
      );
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

  'batches.export': async ({ library, text, closing }, { batchId, format }) => {
    const batch = listBatches(library).find(({ id }) => id === batchId);
    const model = listModels(library).find(({ id }) => id === batch?.modelId);
    if (!batch || !model) throw new GuileiError('gone');
    const results = STATUSES.flatMap((status) =>
      listDocuments(library, { in: 'batch', batchId, status }, 0, -1).map((row) => ({
        ...row,
        status,
        label: row.predicted,
        reason: row.reason ?? doubtOf({ ...row, confidence: row.confidence! }, model.assurance),
      })),
    ).sort((a, b) => (a.path === b.path ? a.row! - b.row! : a.path < b.path ? -1 : 1));
    // A table is read again for its other columns, and results must not land on other rows.
    const { path, choice } = batch;
    if (results[0]?.row && modifiedAt(path) !== storedSource(library, 'batch', path)!.modified)
      throw new GuileiError('table-changed', { path });
    return {
      base64: (await exportResults(text, results, choice, format, closing.signal)).toString('base64'),
    };
  },
};
