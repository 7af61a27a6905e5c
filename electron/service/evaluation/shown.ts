import { levelsOf } from '../../../shared/classes/class-paths';
import type { Evaluation, ShownEvaluation } from '../../../shared/evaluate/evaluation';
import { evaluatePredictions } from '../../learn/validation/evaluation';
import { currentNames, distinctNames } from '../../store/documents/classes';
import { heldOutChanges } from '../../store/results/changes';
import { storedEvaluation } from '../../store/results/evaluations';
import { listModels } from '../../store/results/models';
import { loadClassifier, type Context } from '../library/context';

function renamed(evaluation: Evaluation, nameOf: (label: string) => string): Evaluation {
  const { confusion, perClass, baseline, unknownClasses, mistakes } = evaluation;
  return {
    ...evaluation,
    confusion: { ...confusion, labels: confusion.labels.map(nameOf) },
    perClass: perClass.map((row) => ({ ...row, label: nameOf(row.label) })),
    baseline: { ...baseline, label: nameOf(baseline.label) },
    unknownClasses: unknownClasses.map(nameOf),
    mistakes: mistakes?.map((kind) => ({
      ...kind,
      actual: nameOf(kind.actual),
      predicted: nameOf(kind.predicted),
    })),
  };
}

/** A model's scores on a test source or, with none, on its held-out documents; under the names that the classes have now. */
export async function showEvaluation(
  context: Context,
  modelId: number,
  testId: number | undefined,
): Promise<ShownEvaluation | null> {
  const { library } = context;
  const model = testId ? undefined : (await loadClassifier(context, modelId)).model;
  const evaluation = model
    ? evaluatePredictions(model.classes, model.heldOut)
    : storedEvaluation(library, modelId, testId!);
  if (!evaluation) return null;

  const modelNames = evaluation.confusion.labels;
  const [currentName, shownName] = [currentNames(library), distinctNames(library, modelNames)];
  const isOwn = model && !listModels(library).find(({ id }) => id === modelId)?.imported;
  const { present, relabelled } = isOwn
    ? heldOutChanges(library, modelId)
    : { present: evaluation.documents, relabelled: 0 };
  return {
    ...renamed(evaluation, shownName),
    modelNames,
    levels: modelNames.map((name) => levelsOf(shownName(name))),
    changes: {
      merged: modelNames.filter((name) => shownName(name) !== currentName(name)),
      relabelled,
      gone: evaluation.documents - present,
    },
  };
}
