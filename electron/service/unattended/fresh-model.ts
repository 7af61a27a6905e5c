// The window keeps a batch's model up to date while it is on show. With no window, that is done here.
import type { Source } from '../../store/documents/sources';
import { modelInUse } from '../../store/results/models';
import type { Context } from '../library/context';
import { startQuietRescan } from '../library/source-jobs';
import { describeLearning, prepareModel, showPrepared } from '../training/background';

/** Whether the batch shows the model in use, and that model is neither stale nor due to learn. */
export function isModelFresh(context: Context, batch: Source): boolean {
  const model = modelInUse(context.library);
  if (model?.id !== batch.modelId || model.staleClasses.length) return false;
  const { state, cause } = describeLearning(context, batch.id);
  return state === 'idle' || state === 'imported' || cause === 'pack';
}

/** Takes the next step towards a fresh model, if there is one. */
export async function refreshModel(context: Context, batch: Source): Promise<void> {
  const model = modelInUse(context.library);
  if (model && model.id !== batch.modelId) return void startQuietRescan(context, batch);
  if (describeLearning(context, batch.id).state === 'due') await prepareModel(context, batch.id);
  showPrepared(context);
  context.emit({ type: 'changed' });
}
