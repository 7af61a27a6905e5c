import { parse } from 'node:path';
import { makeRecipe } from '../../learn/recipe';
import { readModel, writeModel } from '../../store/files/model-file';
import {
  activateModel,
  addModel,
  deleteModel,
  modelPath,
  renameModel,
  storedDetails,
} from '../../store/results/models';
import { storedWordLists } from '../../store/database/preferences';
import type { Handlers } from '../library/context';
import { trainLibrary } from '../training/library-training';
import { checkModelOutput } from '../export/output';
import { newPath, realPath, withEnding } from '../paths';

export const modelHandlers: Handlers<'models'> = {
  'models.train': ({ library, jobs, workers }, { method, options }) =>
    jobs.start('train', '', (progress) =>
      trainLibrary(library, workers, makeRecipe(method, options, storedWordLists(library)), progress),
    ),

  'models.activate': ({ library }, { modelId }) => activateModel(library, modelId),

  'models.rename': ({ library }, { modelId, name }) => renameModel(library, modelId, name),

  'models.delete': ({ library, jobs }, { modelId }) => {
    jobs.requireIdle();
    return deleteModel(library, modelId);
  },

  'models.export': async ({ library }, input) => {
    const path = withEnding(newPath(input.path), 'guilei');
    await checkModelOutput(path);
    await writeModel(path, await readModel(modelPath(library, input.modelId)));
  },

  'models.import': async ({ library }, input) => {
    const path = realPath(input.path);
    await addModel(library, await readModel(path), { name: parse(path).name });
  },

  'models.details': ({ library }, { modelId }) => storedDetails(library, modelId),
};
