import { GuileiError } from '../../../shared/errors';
import {
  describeExample,
  labelsVersion,
  storedText,
  trainingDocuments,
  withTexts,
} from '../../store/documents';
import { classifyEntries } from '../classifying';
import { loadClassifier, type Handlers } from '../context';
import { findTellingWords, indexExamples, sampleClasses } from '../examples';

export const reasonHandlers: Handlers<'reasons'> = {
  'reasons.decision': async (context, { modelId, documentId }) => {
    const { library, text, closing } = context;
    const entry = { path: '', content: { text: storedText(library, documentId) } };
    const classifier = await loadClassifier(context, modelId);
    for await (const results of classifyEntries(text, classifier, [entry], { explain: true }, closing)) {
      const [, outcome] = results[0]!;
      if (outcome.status !== 'unreadable') return { top: outcome.top, explanation: outcome.explanation! };
    }
    throw new GuileiError('gone');
  },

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
