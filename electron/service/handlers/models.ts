import { parse } from 'node:path';
import { currentNames } from '../../store/documents/classes';
import { readModel, writeModel } from '../../store/files/model-file';
import { rememberSaving } from '../../store/files/settings';
import {
  activateModel,
  addModel,
  deleteModel,
  modelPath,
  renameModel,
  storedDetails,
} from '../../store/results/models';
import { prepareKeyTerms } from '../classifying/most-like';
import { loadClassifier, type Handlers } from '../library/context';
import { suggestClasses } from '../library/source-jobs';
import { checkModelOutput } from '../export/output';
import { newPath, realPath, withEnding } from '../paths';
import { canShare, shareStored } from '../training/sharing';
import { trainOnLibrary } from '../training/library-training';

export const modelHandlers: Handlers<'models'> = {
  // If a training is already waiting or running, as after a double click, that job is returned.
  'models.train': (context, { method, options }) =>
    context.jobs.list().find(({ kind }) => kind === 'train') ??
    context.jobs.start('train', '', async (progress) => {
      const modelId = await trainOnLibrary(context, { method, options }, progress);
      suggestClasses(context);
      prepareKeyTerms(context, modelId);
    }),

  'models.activate': ({ library }, { modelId }) => activateModel(library, modelId),

  'models.rename': ({ library }, { modelId, name }) => renameModel(library, modelId, name),

  'models.delete': ({ library, jobs }, { modelId }) => {
    jobs.requireIdle();
    return deleteModel(library, modelId);
  },

  'models.export': async (context, input) => {
    const path = withEnding(newPath(input.path), 'guilei');
    await checkModelOutput(path);
    rememberSaving(context.dataFolder, path);
    const full = await readModel(modelPath(context.library, input.modelId));
    // The window has asked before a KNN model, which can only be exported whole.
    const shared = canShare(full.recipe.method) ? await shareStored(context, full) : undefined;
    await writeModel(path, shared?.model ?? full);
    return shared?.sharing ?? null;
  },

  'models.import': async (context, input) => {
    const path = realPath(input.path);
    await addModel(context.library, await readModel(path), { name: parse(path).name, imported: true });
    suggestClasses(context);
  },

  'models.classes': async (context, { modelId }) => [
    ...new Set((await loadClassifier(context, modelId)).model.classes.map(currentNames(context.library))),
  ],

  'models.details': ({ library }, { modelId }) => storedDetails(library, modelId),
};
