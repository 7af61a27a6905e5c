// Reviewing adds the hardest documents to the examples, so the held-out score can fall while the model improves.
// Confidence stays calibrated all the same, so the mean trust estimates the accuracy on the person's own documents.
import { createHash } from 'node:crypto';
import { Classifier } from '../../learn/classifier';
import { currentNames } from '../../store/documents/classes';
import { FEW_VECTORS, textsWithVectors } from '../../store/documents/vectors';
import { readModel } from '../../store/files/model-file';
import {
  putGuesses,
  sampleAtHand,
  storedGuesses,
  type AtHand,
  type Guesses,
} from '../../store/results/estimates';
import { modelPath, storedDetails } from '../../store/results/models';
import { withdrawnDocuments } from '../../store/results/stale';
import { predictDocuments, type Prediction } from '../classifying/classifying';
import { librarySet } from '../documents/library-set';
import type { Context } from '../library/context';

const SAMPLE_SIZE = 1000;
/** With fewer documents at hand, the held-out score says more. */
const MIN_SAMPLE_SIZE = 20;

async function guess(context: Context, modelId: number, sample: AtHand[]): Promise<Guesses> {
  const classifier = new Classifier(await readModel(modelPath(context.library, modelId)));
  const predictions = new Map<number, Prediction>();
  for await (const chunk of predictDocuments(librarySet(context, sample), classifier, {}, context.closing))
    for (const [{ id }, found] of chunk) if (found.label !== null) predictions.set(id, found);
  // An unfamiliar document is never sure, but its label is still right now and then.
  const { assessments } = classifier.assess(
    [...predictions.values()].map((found) => ({ ...found, familiar: true })),
  );
  let next = 0;
  return sample.map(({ id }) =>
    predictions.has(id) ? [predictions.get(id)!.label, assessments[next++]!.trust] : [null, 0],
  );
}

/** An estimate is not worth a long encoding. */
function wouldWait({ library }: Context, modelId: number, sample: AtHand[]): boolean {
  if (!storedDetails(library, modelId).usesPack) return false;
  const texts = sample.map(({ contentId }) => contentId);
  return texts.length - textsWithVectors(library, texts).length > FEW_VECTORS;
}

/** The share of the documents at hand that the model gets right: counted where a person has answered, else expected. */
export async function estimateAccuracy(context: Context, modelId: number): Promise<number | null> {
  const { library } = context;
  const sample = sampleAtHand(library, SAMPLE_SIZE);
  // With no examples, nothing has shown what a model's confidence is worth.
  const hasExamples = library.get('SELECT 1 FROM models WHERE id = ? AND documents', modelId);
  if (sample.length < MIN_SAMPLE_SIZE || !hasExamples) return null;
  const key = createHash('sha256')
    .update(JSON.stringify(sample.map(({ id, contentId, path }) => [id, contentId, path])))
    .digest('hex');
  let guesses = storedGuesses(library, modelId, key);
  if (!guesses && wouldWait(context, modelId, sample)) return null;
  if (!guesses) putGuesses(library, modelId, key, (guesses = await guess(context, modelId, sample)));
  const currentName = currentNames(library);
  const withdrawn = withdrawnDocuments(library, modelId);
  const right = guesses.reduce((sum, [label, trust], i) => {
    const { id, isAnswered, answer } = sample[i]!;
    if (isAnswered) return sum + Number(label !== null && currentName(label) === answer);
    // The model is confident of a label that was taken back only because it was taught it.
    return withdrawn.has(id) ? sum : sum + trust;
  }, 0);
  return right / sample.length;
}
