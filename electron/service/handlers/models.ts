import { parse } from 'node:path';
import { currentNames } from '../../store/documents/classes';
import { readModel, writeModel } from '../../store/files/model-file';
import { rememberSaving } from '../../store/files/settings';
import {
  activateModel,
  addModel,
  deleteModel,
  keepModel,
  modelInUse,
  modelPath,
  renameModel,
  storedDetails,
} from '../../store/results/models';
import { rulesForModel } from '../../store/rules/rules';
import { prepareKeyTerms } from '../classifying/most-like';
import { loadClassifier, type Handlers } from '../library/context';
import { suggestClasses } from '../library/source-jobs';
import { checkModelOutput } from '../export/output';
import { newPath, realPath, withEnding } from '../paths';
import { adoptRules } from '../rules/editing';
import { holdersInLibrary, withSharedRules } from '../rules/sharing';
import { canShare, shareStored } from '../training/sharing';
import { trainOnLibrary } from '../training/library-training';

export const modelHandlers: Handlers<'models'> = {
  // If a training is already waiting or running, as after a double click, that job is returned.
  'models.train': (context, { method, options }) =>
    context.jobs.list().find(({ kind }) => kind === 'train') ??
    context.jobs.start('train', '', async (progress) => {
      const before = modelInUse(context.library);
      const modelId = await trainOnLibrary(context, { method, options }, progress);
      // Whoever trains by hand will want to set the two side by side.
      if (before) keepModel(context.library, before.id);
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
    const stored = canShare(full.recipe.method) ? await shareStored(context, full) : undefined;
    // Rules belong to the library's classes, so a model leaves with those that they have now.
    const rules = rulesForModel(context.library, (stored?.model ?? full).classes);
    const shared = stored && withSharedRules(stored, rules, holdersInLibrary(context.library));
    await writeModel(path, shared?.model ?? { ...full, rules: rules.length ? rules : undefined });
    return shared?.sharing ?? null;
  },

  'models.import': async (context, input) => {
    const path = realPath(input.path);
    const model = await readModel(path);
    await addModel(context.library, model, { name: parse(path).name, imported: true });
    if (model.rules?.length) await adoptRules(context, model.rules);
    suggestClasses(context);
  },

  'models.classes': async (context, { modelId }) => [
    ...new Set((await loadClassifier(context, modelId)).model.classes.map(currentNames(context.library))),
  ],

  'models.details': ({ library }, { modelId }) => storedDetails(library, modelId),
};
