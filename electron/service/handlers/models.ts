import { makeRecipe } from '../../learn/recipe';
import { trainingDocuments, withTexts } from '../../store/documents';
import { activateModel, addModel, storedDetails, storedMetrics } from '../../store/models';
import { storedWordLists } from '../../store/preferences';
import type { Handlers } from '../context';
import { trainModel } from '../training';

export const modelHandlers: Handlers<'models'> = {
  'models.train': ({ library, jobs, text }, { method, options }) =>
    jobs.start('train', '', async (progress) => {
      const startedAt = performance.now();
      const documents = trainingDocuments(library);
      const { model, heldOutPositions } = await trainModel(
        text,
        withTexts(library, documents),
        makeRecipe(method, options, storedWordLists(library)),
        progress,
      );
      progress.report('saving', 0);
      const heldOutIds = Array.from(heldOutPositions, (position) => documents[position]!.id);
      await addModel(library, model, heldOutIds, (performance.now() - startedAt) / 1000);
    }),

  'models.activate': ({ library }, { modelId }) => activateModel(library, modelId),

  'models.evaluate': ({ library }, { modelId }) => storedMetrics(library, modelId),

  'models.details': ({ library }, { modelId }) => storedDetails(library, modelId),
};
