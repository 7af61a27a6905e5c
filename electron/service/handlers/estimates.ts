import { DRAWN_ON_REQUEST } from '../../../shared/draws';
import { GuileiError } from '../../../shared/errors';
import { sourceWithId } from '../../store/documents/sources';
import { drawMore, storedDraws } from '../../store/results/draws';
import { putFirstInQueue } from '../../store/results/predictions';
import { assessSource } from '../classifying/assessing';
import { estimateSource } from '../classifying/estimating';
import { estimateAccuracy } from '../evaluation/estimating';
import { loadClassifier, type Handlers } from '../library/context';

export const estimateHandlers: Handlers<'estimates'> = {
  'estimates.batch': (context, { batchId }) => estimateSource(context, batchId),

  'estimates.draw': async (context, { batchId }) => {
    const { library, jobs } = context;
    const { modelId } = sourceWithId(library, batchId);
    if (!modelId) throw new GuileiError('no-model');
    // A draw from the part that has been classified so far would not be random.
    if (jobs.list().some(({ kind }) => kind === 'classify')) jobs.requireIdle();
    await assessSource(library, batchId, modelId, (await loadClassifier(context, modelId)).assess);
    const waiting = (): number[] => storedDraws(library, batchId).waiting.slice(0, DRAWN_ON_REQUEST);
    drawMore(library, batchId, null, DRAWN_ON_REQUEST - waiting().length);
    putFirstInQueue(library, waiting());
  },

  'estimates.accuracy': (context, { modelId }) => estimateAccuracy(context, modelId),
};
