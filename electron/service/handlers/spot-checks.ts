import { GuileiError } from '../../../shared/errors';
import { sourceWithId } from '../../store/documents/sources';
import { dropPrepared } from '../../store/results/lessons';
import { drawSpotCheck } from '../../store/results/spot-checks';
import { assessSource } from '../classifying/assessing';
import { estimateAccuracy } from '../evaluation/estimating';
import { loadClassifier, type Handlers } from '../library/context';

export const spotCheckHandlers: Handlers<'spotChecks' | 'estimates'> = {
  'spotChecks.draw': async (context, { batchId }) => {
    const { library, jobs } = context;
    const { modelId } = sourceWithId(library, batchId);
    if (!modelId) throw new GuileiError('no-model');
    // A draw from the part that has been classified so far would not be random.
    if (jobs.list().some(({ kind }) => kind === 'classify')) jobs.requireIdle();
    // The check measures the model on show, so one learned in the background must not replace it at the last answer.
    jobs.interrupt();
    dropPrepared(library, batchId);
    await assessSource(library, batchId, modelId, (await loadClassifier(context, modelId)).assess);
    drawSpotCheck(library, batchId);
  },

  'estimates.accuracy': (context, { modelId }) => estimateAccuracy(context, modelId),
};
