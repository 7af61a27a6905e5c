// The library's labelled documents that are most like another. Key terms, which the library keeps, give a shortlist, and
// the model's own vectors rank it. So no text is read again when a library opens or a model is retrained.
// A model that uses meaning also compares the encoder's vectors.
import type { Classifier } from '../../learn/classifier';
import {
  heaviestOf,
  indexKeyTerms,
  keyTermsOf,
  rankBySimilarity,
  type KeyTerms,
  type Shortlister,
} from '../../learn/explain/key-terms';
import type { Vector } from '../../learn/math/matrix';
import { usesPack } from '../../learn/model';
import { ruleKey } from '../../store/documents/counts';
import { contentIdOf } from '../../store/documents/documents';
import { examplesWith, labelledTexts, putKeyTerms, storedKeyTerms } from '../../store/documents/key-terms';
import { FEW_VECTORS, textsWithVectors } from '../../store/documents/vectors';
import type { DocumentSet } from '../documents/document-set';
import { librarySet } from '../documents/library-set';
import { chunksOf, createPacer, inSteps, nextTurn } from '../jobs/pacing';
import { loadClassifier, type Context, type ExampleIndex } from '../library/context';
import { indexMeanings, SIMILAR_DOCUMENTS } from './examples';

const TEXTS_A_STEP = 4000;
/** More than are shown, since some may have lost their labels since they were indexed. */
const CANDIDATES = 100;

/** Key terms are chosen again under another term rule, or once the vocabulary has about doubled and weighs them better. */
const basisOf = ({ model: { recipe, vocabulary } }: Classifier): string =>
  `${ruleKey(recipe.terms)} ${Math.floor(Math.log2(vocabulary.keys.length))}`;

const setOf = (context: Context, contentIds: number[]): DocumentSet<{ contentId: number; path: string }> =>
  librarySet(
    context,
    contentIds.map((contentId) => ({ contentId, path: '' })),
    { keepsCounts: true },
  );

/** Yields what `use` makes of each text's vector, a chunk at a time. The vector is valid only during that call. */
async function* fromVectors<T>(
  context: Context,
  classifier: Classifier,
  contentIds: number[],
  use: (x: Vector) => T,
): AsyncGenerator<[contentId: number, T][]> {
  const set = setOf(context, contentIds);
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

async function gatherKeyTerms(context: Context, classifier: Classifier): Promise<Shortlister> {
  const { library, closing } = context;
  const [basis, { keys }] = [basisOf(classifier), classifier.model.vocabulary];
  const pace = createPacer();
  const parts: KeyTerms[] = [];
  // Loading a large model holds the thread for a while, so waiting calls go first.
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
  return inSteps(indexKeyTerms(parts, keys), closing.signal);
}

/** Makes those that are lacking. They are gathered again for another model, and after a source has been read. */
function loadKeyTerms(context: Context, modelId: number): Promise<ExampleIndex> {
  return context.keyTerms.get(String(modelId), async () => {
    const classifier = await loadClassifier(context, modelId);
    const shortlist = await gatherKeyTerms(context, classifier);
    if (!usesPack(classifier.model)) return { shortlist };
    const all = labelledTexts(context.library);
    const encoded = textsWithVectors(context.library, all);
    const ids = all.length - encoded.length > FEW_VECTORS ? encoded : all;
    return { shortlist, rerank: await indexMeanings(setOf(context, ids), ids, classifier, context.closing) };
  });
}

/** Starts that in the background. If it fails, the first look for similar documents tries again and says why. */
export function prepareKeyTerms(context: Context, modelId: number): void {
  loadKeyTerms(context, modelId).catch(() => {});
}

/** The most similar first. One that has nothing in common with the document is not among them, nor is the document itself. */
export async function findMostLike(
  context: Context,
  modelId: number,
  documentId: number,
): Promise<{ id: number; similarity: number }[]> {
  const { library } = context;
  const contentId = contentIdOf(library, documentId);
  const classifier = await loadClassifier(context, modelId);
  async function vectorsOf(contentIds: number[]): Promise<[number, Vector][]> {
    const results: [number, Vector][] = [];
    for await (const chunk of fromVectors(context, classifier, contentIds, (x) => heaviestOf(x, Infinity)))
      results.push(...chunk);
    return results;
  }
  const [own, { shortlist, rerank }] = await Promise.all([
    vectorsOf([contentId]),
    loadKeyTerms(context, modelId),
  ]);
  const [, x] = own[0]!;
  const scratch = new Float32Array(classifier.model.vocabulary.keys.length);
  const byTerms = rankBySimilarity(x, await vectorsOf(shortlist(x)), scratch);
  const ranked = rerank?.(byTerms, await setOf(context, [contentId]).meanings(context.closing), 0) ?? byTerms;
  return ranked
    .slice(0, CANDIDATES)
    .flatMap(({ document: textId, similarity }) =>
      examplesWith(library, textId, documentId, SIMILAR_DOCUMENTS).map((id) => ({ id, similarity })),
    )
    .slice(0, SIMILAR_DOCUMENTS);
}
