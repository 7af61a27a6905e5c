// The library's labelled documents that are most like another. Key terms, which the library keeps, give a shortlist, and
// the model's own vectors rank it. So nothing has to be built when a library opens or a model is retrained.
import type { Classifier } from '../../learn/classifier';
import { keyTermsOf, productWith, shortlist, type KeyTerms } from '../../learn/explain/key-terms';
import type { Vector } from '../../learn/math/matrix';
import { ruleKey } from '../../store/documents/counts';
import { contentIdOf } from '../../store/documents/documents';
import { examplesWith, labelledTexts, putKeyTerms, storedKeyTerms } from '../../store/documents/key-terms';
import { librarySet } from '../documents/library-set';
import { chunksOf, createPacer, nextTurn } from '../jobs/pacing';
import { loadClassifier, type Context } from '../library/context';
import { SIMILAR_DOCUMENTS } from './examples';

const SHORTLISTED = 60;
const TEXTS_A_STEP = 4000;

/** Key terms are chosen again under another term rule, or once the vocabulary has about doubled and weighs them better. */
const basisOf = ({ model: { recipe, vocabulary } }: Classifier): string =>
  `${ruleKey(recipe.terms)} ${Math.floor(Math.log2(vocabulary.keys.length))}`;

/** Yields what `use` makes of each text's vector, a chunk at a time. The vector is valid only during that call. */
async function* fromVectors<T>(
  context: Context,
  classifier: Classifier,
  contentIds: number[],
  use: (x: Vector) => T,
): AsyncGenerator<[contentId: number, T][]> {
  const texts = contentIds.map((contentId) => ({ contentId, path: '' }));
  const set = librarySet(context, texts, { keepsCounts: true });
  const [rules, pace] = [[classifier.model.recipe.terms], createPacer()];
  for await (const [chunk, { counts }] of set.count({ rules }, context.closing)) {
    const results: [number, T][] = [];
    for (const [d, { contentId }] of chunk.entries()) {
      await pace();
      results.push([contentId, use(classifier.transform(counts[0]!, d))]);
    }
    context.closing.signal.throwIfAborted();
    yield results;
  }
}

async function gatherKeyTerms(context: Context, classifier: Classifier): Promise<KeyTerms[]> {
  const { library, closing } = context;
  const [basis, { keys }] = [basisOf(classifier), classifier.model.vocabulary];
  const pace = createPacer();
  const parts: KeyTerms[] = [];
  // Loading the model has taken a whole turn.
  await nextTurn();
  closing.signal.throwIfAborted();
  for (const contentIds of chunksOf(labelledTexts(library), TEXTS_A_STEP)) {
    await pace();
    closing.signal.throwIfAborted();
    const stored = storedKeyTerms(library, contentIds, basis);
    parts.push(stored);
    if (stored.ids.length === contentIds.length) continue;
    const isStored = new Set(stored.ids);
    const lacking = contentIds.filter((id) => !isStored.has(id));
    for await (const made of fromVectors(context, classifier, lacking, (x) => keyTermsOf(x, keys)))
      putKeyTerms(library, basis, made);
    parts.push(storedKeyTerms(library, lacking, basis));
  }
  return parts;
}

/** Makes those that are lacking. They are gathered again for another model, and after a source has been read. */
function loadKeyTerms(context: Context, modelId: number): Promise<KeyTerms[]> {
  return context.keyTerms.get(String(modelId), async () =>
    gatherKeyTerms(context, await loadClassifier(context, modelId)),
  );
}

/** Starts that in the background. If it fails, the first look for similar documents tries again and says why. */
export function prepareKeyTerms(context: Context, modelId: number): void {
  loadKeyTerms(context, modelId).catch(() => {});
}

/** The most similar first. One that shares no term with the document is not among them, nor is the document itself. */
export async function findMostLike(
  context: Context,
  modelId: number,
  documentId: number,
): Promise<{ id: number; similarity: number }[]> {
  const { library } = context;
  const contentId = contentIdOf(library, documentId);
  const classifier = await loadClassifier(context, modelId);
  async function ofTexts<T>(contentIds: number[], use: (x: Vector) => T): Promise<[number, T][]> {
    const results: [number, T][] = [];
    for await (const chunk of fromVectors(context, classifier, contentIds, use)) results.push(...chunk);
    return results;
  }
  const [own, parts] = await Promise.all([
    ofTexts([contentId], ({ indices, values }) => ({ indices: indices.slice(), values: values.slice() })),
    loadKeyTerms(context, modelId),
  ]);
  const [, x] = own[0]!;
  const candidates = shortlist(x, classifier.model.vocabulary.keys, parts, SHORTLISTED);
  return (await ofTexts(candidates, productWith(x)))
    .filter(([, similarity]) => similarity > 0)
    .sort(([, a], [, b]) => b - a)
    .flatMap(([textId, similarity]) =>
      examplesWith(library, textId, documentId, SIMILAR_DOCUMENTS).map((id) => ({ id, similarity })),
    )
    .slice(0, SIMILAR_DOCUMENTS);
}
