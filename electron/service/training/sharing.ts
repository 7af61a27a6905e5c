// A model that does not give its documents away (docs/storage.md), for the window and the command line alike.
import { GuileiError } from '../../../shared/errors';
import { isSameSet, labelsOf } from '../../../shared/classes/label-sets';
import type { Sharing } from '../../../shared/train/training';
import { BLOCKS, WORDS_BLOCK } from '../../learn/features/blocks';
import { fingerprintOf } from '../../learn/features/corpus';
import { STOP_WORDS } from '../../learn/features/stop-words';
import { classListOf, exampleCount, heldOutMetrics, recipeOf, type Model } from '../../learn/model';
import { makeRecipe, type Recipe } from '../../learn/recipe';
import { redact } from '../../learn/sharing/redact';
import { currentNames } from '../../store/documents/classes';
import { normalise, tidy } from '../../text/normalise';
import { createTermFinder } from '../../text/tally';
import { labelledIn, type DocumentSet, type Member } from '../documents/document-set';
import { inSteps } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import type { Context } from '../library/context';
import { withCorpora, type Material } from './corpora';
import { listingMaterial } from './library-training';
import { trainModel, type Training } from './training';

export interface Shared {
  model: Model;
  sharing: Sharing;
}

/** With less than this share of its examples, learning again would give another model. */
const MIN_SHARE_AT_HAND = 0.9;

export const canShare = (method: Recipe['method']): boolean => !method.endsWith('knn');

/** Learns `full` again from its documents, on their common terms alone, so that it is tested and calibrated as it is. */
export async function trainForSharing(
  full: Model,
  material: Material,
  progress: Progress,
): Promise<Shared & { training: Training<Member> }> {
  const { terms } = full.recipe;
  // Stop words leave no terms, so the listed words are counted as terms of their own.
  const userWords = [...terms.userWords, ...terms.stopWords.filter((word) => !STOP_WORDS.includes(word))];
  const counting = { ...makeRecipe('auto', {}, { userWords, stopWords: [] }), forSharing: true };
  const common =
    userWords.length && labelledIn(material.set).documents.length
      ? await withCorpora(
          { set: labelledIn(material.set), listed: material.listed },
          [counting],
          progress,
          ({ dataFor }) => Promise.resolve(dataFor(counting).corpus.keys),
        )
      : [];
  const recipe = withWordsAmong(common, recipeOf(full));
  const training = await trainModel(material, { ...recipe, forSharing: true }, progress);
  return { training, ...compared(full, redact({ ...training.model, typicalShare: full.typicalShare })) };
}

/** A stored model, learned again from the library's copies of its examples. KNN is not for this. */
export async function shareStored(context: Context, full: Model): Promise<Shared> {
  if (full.recipe.forSharing) return compared(full, full);
  const { set: all, unread } = await inSteps(listingMaterial(context), context.closing.signal);
  const set = await findDocuments(context, full, all);
  if (!set) throw new GuileiError('sharing-needs-documents');
  const listed = classListOf(full, currentNames(context.library));
  return trainForSharing(full, { set, unread, listed }, context.closing);
}

/** The examples that the model learned from and that still have their labels, and what is left of its pile. */
async function findDocuments(
  context: Context,
  full: Model,
  all: DocumentSet,
): Promise<DocumentSet | undefined> {
  const { library, closing } = context;
  const { recipe, heldOut, otherFingerprints = [] } = full;
  const classes = full.classes.map(currentNames(library));
  const examples = new Map<number, number[][]>(
    Array.from(otherFingerprints, (fingerprint) => [fingerprint, []]),
  );
  heldOut.fingerprints.forEach((fingerprint, i) =>
    examples.set(fingerprint, [
      ...(examples.get(fingerprint) ?? []),
      heldOut.sets?.actual[i] ?? [heldOut.actual[i]!],
    ]),
  );
  const pile = new Set(full.pile?.fingerprints);
  const isExample = (document: Member, fingerprint: number): boolean => {
    const [labels, learned] = [labelsOf(document), examples.get(fingerprint)];
    if (!learned || !labels.length || !labels.every((label) => classes.includes(label))) return false;
    // The labels of a document that was not held out are not stored.
    return (
      !learned.length || learned.some((set) => isSameSet(labels, [...new Set(set.map((k) => classes[k]!))]))
    );
  };

  const found: Member[] = [];
  for await (const [chunk, { counts }] of all.count({ rules: [recipe.terms] }, closing)) {
    chunk.forEach((document, d) => {
      const fingerprint = fingerprintOf(counts[0]!, d);
      if (isExample(document, fingerprint)) found.push(document);
      else if (pile.has(fingerprint)) found.push({ ...document, label: undefined, otherLabels: undefined });
    });
  }
  const set = all.subset(found);
  const { documents } = labelledIn(set);
  const hasAllClasses = new Set(documents.flatMap(labelsOf)).size === full.classSizes.filter(Boolean).length;
  // With no examples, the model is what its pile made it.
  const [had, has] = exampleCount(full) ? [exampleCount(full), documents.length] : [pile.size, found.length];
  return hasAllClasses && has >= MIN_SHARE_AT_HAND * had ? set : undefined;
}

/** The user's lists are stored as text, and often name people. A word stays only if it is one of these terms. */
function withWordsAmong(keys: Iterable<number>, recipe: Recipe): Recipe {
  const common = new Set(keys);
  const isCommon = (listed: string): boolean => {
    const word = tidy(normalise(listed));
    let isFound = false;
    const finder = createTermFinder((key) => (isFound ||= common.has(key)));
    finder.read(word);
    for (const block of [BLOCKS.opening, WORDS_BLOCK]) finder.addWord(0, word.length, block);
    return isFound;
  };
  const { userWords, stopWords } = recipe.terms;
  return {
    ...recipe,
    terms: {
      ...recipe.terms,
      userWords: userWords.filter(isCommon),
      stopWords: stopWords.filter((word) => STOP_WORDS.includes(word) || isCommon(word)),
    },
  };
}

function compared(full: Model, model: Model): Shared {
  const scoresOf = (some: Model): Sharing['full'] => {
    const { documents, accuracy, macroF1 } = heldOutMetrics(some);
    const terms = some.vocabulary.keys.length;
    return { terms, heldOut: documents ? { documents, accuracy, macroF1 } : null };
  };
  return { model, sharing: { full: scoresOf(full), shared: scoresOf(model) } };
}
