import { defaultRecipe } from '../../learn/recipe';
import { trainingDocuments, withTexts } from '../../store/documents';
import { activateModel, addModel, modelMetrics } from '../../store/models';
import type { Handlers } from '../context';
import { trainModel } from '../training';

export const modelHandlers: Handlers<'models'> = {
  'models.train': ({ library, jobs, text }) =>
    jobs.start('train', '', async (progress) => {
      const startedAt = performance.now();
      const documents = trainingDocuments(library);
      const { model, heldOutPositions } = await trainModel(
        text,
        withTexts(library, documents),
        defaultRecipe(),
        progress,
      );
      progress.report('saving', 0);
      const heldOutIds = Array.from(heldOutPositions, (position) => documents[position]!.id);
      await addModel(library, model, heldOutIds, (performance.now() - startedAt) / 1000);
    }),

  'models.activate': ({ library }, { modelId }) => activateModel(library, modelId),

  'models.evaluate': ({ library }, { modelId }) => modelMetrics(library, modelId),
};
