import { branchNow, knownNames } from '../../store/documents/class-tree';
import type { Output } from '../../../shared/calls';
import { EXPLAINED_CHARACTERS } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import type { Guess } from '../../../shared/explanation';
import { isStale } from '../../../shared/library';
import { explain } from '../../learn/explain/explanation';
import { currentNames, distinctNames } from '../../store/documents/classes';
import { contentIdOf, storedPath, storedText } from '../../store/documents/documents';
import { describeExample, listingTrainingDocuments } from '../../store/documents/examples';
import { activeModelId, modelInUse } from '../../store/results/models';
import { storedPrecision } from '../../store/database/preferences';
import { storedRules } from '../../store/rules/rules';
import { createMatcher } from '../../text/rules';
import { classFinder } from '../documents/class-names';
import { classifyDocuments, isByModel } from '../classifying/classifying';
import { entrySet, type DocumentSet } from '../documents/document-set';
import { readInputs } from '../documents/evidence';
import { librarySet } from '../documents/library-set';
import { classifierWithout } from '../evaluation/unseen';
import { inSteps } from '../jobs/pacing';
import { loadClassifier, type Context, type Handlers } from '../library/context';
import { findTellingWords } from '../classifying/examples';
import { findMostLike, prepareKeyTerms } from '../classifying/most-like';

async function decide(
  context: Context,
  modelId: number,
  set: DocumentSet,
): Promise<Output<'explanations.pasted'>> {
  const { library, closing } = context;
  const classifier = await loadClassifier(context, modelId);
  const wanted = { explain: true, precision: storedPrecision(library) };
  for await (const results of classifyDocuments(set, classifier, wanted, closing)) {
    const [, outcome] = results[0]!;
    if (!isByModel(outcome)) break;
    const currentName = currentNames(library);
    const renamed = (guess: Guess): Guess => ({ ...guess, label: currentName(guess.label) });
    const explanation = outcome.explanation!;
    const labels = [...new Set(outcome.labels.map(currentName))];
    return {
      labels,
      confidence: outcome.confidence,
      byName: outcome.byName && renamed(outcome.byName),
      byMeaning: outcome.byMeaning && renamed(outcome.byMeaning),
      top: outcome.top.map(renamed),
      explanation:
        'rival' in explanation ? { ...explanation, rival: currentName(explanation.rival) } : explanation,
      branch: outcome.branch && branchNow(knownNames(library), outcome.branch.label),
      unsureCause: outcome.reason,
    };
  }
  throw new GuileiError('gone');
}

export const explanationHandlers: Handlers<'explanations'> = {
  'explanations.decision': (context, { modelId, documentId }) => {
    const { library, keyTerms } = context;
    // The window asks for similar documents next. If the library has just opened, their index loads while the workers
    // start.
    if (keyTerms.isEmpty && modelId === modelInUse(library)?.id) prepareKeyTerms(context, modelId);
    const document = { contentId: contentIdOf(library, documentId), path: storedPath(library, documentId) };
    return decide(context, modelId, librarySet(context, [document]));
  },

  'explanations.byName': async (context, { modelId, documentId }) => {
    const inputs = await readInputs(
      ['name'],
      [librarySet(context, [])],
      [{ path: storedPath(context.library, documentId) }],
      context.closing,
    );
    const guess = (await loadClassifier(context, modelId)).decider.guessWithoutText(inputs, 0);
    return guess ? { ...guess, label: currentNames(context.library)(guess.label) } : null;
  },

  'explanations.between': async (context, { modelId, documentId, labels }) => {
    const { library, workers, closing } = context;
    const classifier = await classifierWithout(context, modelId, documentId);
    const { model } = classifier;
    const entry = { path: '', content: { text: storedText(library, documentId) } };
    const { counts, layouts } = await workers.count([entry], [model.recipe.terms], closing.signal, {
      laidOut: EXPLAINED_CHARACTERS,
    });
    const working = classifier.predict(counts[0]!, 0);
    const classes = model.classes.map(currentNames(library));
    const findClass = classFinder(classes);
    // If the two labels are the same class, or the model lacks one, its own top classes are compared instead.
    const ranking = [...new Set([...labels.flatMap((label) => findClass(label) ?? []), ...working.ranking])];
    const label = classes[ranking[0]!]!;
    const decision = { ...working.decision, label, labels: [label] };
    return {
      label,
      explanation: explain({ ...model, classes }, { ...working, decision, ranking }, layouts[0]!),
    };
  },

  'explanations.pasted': async (context, { text }) => {
    const set = entrySet(context.workers, [{ path: '', content: { text } }]);
    const rules = createMatcher(storedRules(context.library))({ name: '', text });
    const decision = {
      ...(await decide(context, activeModelId(context.library), set)),
      rules: rules.length ? rules : undefined,
    };
    return isStale(modelInUse(context.library), decision.labels)
      ? { ...decision, unsureCause: 'stale', branch: undefined }
      : decision;
  },

  'explanations.similar': async (context, { modelId, documentId }) =>
    (await findMostLike(context, modelId, documentId)).flatMap(({ id, similarity }) => {
      const example = describeExample(context.library, id);
      return example ? { ...example, similarity } : [];
    }),

  'explanations.words': async (context, { modelId }) => {
    const classifier = await loadClassifier(context, modelId);
    const { classes } = classifier.model;
    return findTellingWords(
      librarySet(context, await inSteps(listingTrainingDocuments(context.library), context.closing.signal)),
      classifier,
      context.closing,
      classes.map(distinctNames(context.library, classes)),
    );
  },
};
