import { makeRecipe } from '../../learn/recipe';
import { storedText, trainingDocuments, withTexts } from '../../store/documents';
import { activateModel, addModel, modelPath, storedDetails, storedMetrics } from '../../store/models';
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
        makeRecipe(method, options),
        progress,
      );
      progress.report('saving', 0);
      const heldOutIds = Array.from(heldOutPositions, (position) => documents[position]!.id);
      await addModel(library, model, heldOutIds, (performance.now() - startedAt) / 1000);
    }),

  'models.activate': ({ library }, { modelId }) => activateModel(library, modelId),

  'models.evaluate': ({ library }, { modelId }) => storedMetrics(library, modelId),

  'models.details': ({ library }, { modelId }) => storedDetails(library, modelId),

  'models.explain': async ({ library, models, text }, { modelId, documentId }) => {
    const entry = { path: '', content: { text: storedText(library, documentId) } };
    const { model, classifier } = await models.load(modelPath(library, modelId));
    const { counts } = await text.run('count', [[entry], [model.recipe.terms]]);
    return classifier()(counts[0]!, 0, true).explanation ?? null;
  },
};
