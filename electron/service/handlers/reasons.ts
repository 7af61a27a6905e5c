import type { Output } from '../../../shared/calls';
import { GuileiError } from '../../../shared/errors';
import { currentNames } from '../../store/classes';
import { describeExample, storedText, trainingDocuments, withTexts } from '../../store/documents';
import { labelsVersion } from '../../store/labels';
import { activeModelId } from '../../store/models';
import { storedPrecision } from '../../store/preferences';
import { classifyEntries } from '../classifying';
import { loadClassifier, type Context, type Handlers } from '../context';
import { findTellingWords, indexExamples, sampleClasses } from '../examples';

async function decide(context: Context, modelId: number, content: string): Promise<Output<'reasons.pasted'>> {
  const { library, text, closing } = context;
  const classifier = await loadClassifier(context, modelId);
  const wanted = { explain: true, precision: storedPrecision(library) };
  for await (const results of classifyEntries(
    text,
    classifier,
    [{ path: '', content: { text: content } }],
    wanted,
    closing,
  )) {
    const [, outcome] = results[0]!;
    if (outcome.status === 'unreadable') break;
    const currentName = currentNames(library);
    const explanation = outcome.explanation!;
    return {
      top: outcome.top.map((guess) => ({ ...guess, label: currentName(guess.label) })),
      explanation:
        'rival' in explanation ? { ...explanation, rival: currentName(explanation.rival) } : explanation,
      doubt: outcome.reason,
    };
  }
  throw new GuileiError('gone');
}

export const reasonHandlers: Handlers<'reasons'> = {
  'reasons.decision': (context, { modelId, documentId }) =>
    decide(context, modelId, storedText(context.library, documentId)),

  'reasons.pasted': (context, { text }) => decide(context, activeModelId(context.library), text),

  'reasons.similar': async (context, { modelId, documentId }) => {
    const { library, text, closing, examples } = context;
    const entry = { path: '', content: { text: storedText(library, documentId) } };
    const classifier = await loadClassifier(context, modelId);
    const { ids, find } = await examples.get(
      `${library.path} ${modelId} ${labelsVersion(library)}`,
      async () => {
        const documents = trainingDocuments(library);
        return {
          ids: documents.map(({ id }) => id),
          find: await indexExamples(text, classifier, withTexts(library, documents), closing),
        };
      },
    );
    const { counts } = await text.count([entry], [classifier.model.recipe.terms], closing.signal);
    return find(classifier.vectorise(counts[0]!, 0)).flatMap(({ document, similarity }) => {
      const example = describeExample(library, ids[document]!);
      return example ? { ...example, similarity } : [];
    });
  },

  'reasons.words': async (context, { modelId }) => {
    const { library, text, closing } = context;
    const classifier = await loadClassifier(context, modelId);
    return findTellingWords(
      text,
      classifier,
      withTexts(library, sampleClasses(trainingDocuments(library))),
      closing,
    );
  },
};
