import type { KnnExplanation } from '../../shared/training';
import { probabilities, sureThreshold } from './calibration';
import { numberTerms } from './corpus';
import type { Search } from './knn';
import { createScorer } from './machine';
import { argmax } from './matrix';
import type { Model } from './model';
import { TermTable, type TermCounts } from './terms';
import { createWeigher } from './weighting';
import { applyClassWeights } from './wrcut';

export interface Decision {
  status: 'sure' | 'unsure';
  label: string;
  /** The estimated probability that the label is right. */
  confidence: number;
  /** On request, from a KNN model. */
  explanation?: KnnExplanation;
}

/** Decides document `d` of a batch. The other documents play no part. */
export type Classifier = (batch: TermCounts, d: number, explain?: boolean) => Decision;

export function createClassifier(model: Model, precision: number): Classifier {
  const { actual, predicted, confidences } = model.heldOut;
  const threshold = sureThreshold(
    Array.from(confidences, (confidence, i) => ({ confidence, right: actual[i] === predicted[i] })),
    precision,
  );
  const { keys } = model.vocabulary;
  const numbering = TermTable.numbering(keys);
  const weigh = createWeigher(model.recipe.weighting, model.vocabulary);
  const score = createScorer(model.machine);
  const known = { indices: new Uint32Array(keys.length), counts: new Uint16Array(keys.length) };
  const values = new Float32Array(keys.length);

  return (batch, d, explain) => {
    const size = numberTerms(batch, batch.offsets[d]!, batch.offsets[d + 1]!, numbering, known, 0);
    const vector = { indices: known.indices.subarray(0, size), values: values.subarray(0, size) };
    weigh(known.counts, vector);
    const { scores: raw, search } = score(vector);
    const scores = applyClassWeights(raw, model.classWeights, model.recipe.wrcut);
    const best = argmax(scores);
    const confidence = probabilities(scores, model.sharpness)[best]!;
    // With no known term, only the biases have spoken.
    return {
      status: size && confidence >= threshold ? 'sure' : 'unsure',
      label: model.classes[best]!,
      confidence,
      ...(explain && search && { explanation: explainSearch(model, search) }),
    };
  };
}

function explainSearch({ classes, documentNames, machine }: Model, search: Search): KnnExplanation {
  const thresholds = machine.kind === 'knn' ? machine.pruning?.thresholds : undefined;
  return {
    candidates: search.candidates
      .filter((k) => thresholds ?? search.votes[k])
      .map((k) => ({
        label: classes[k]!,
        score: search.votes[k]!,
        centreSimilarity: search.centreSimilarities?.[k] ?? null,
        threshold: thresholds?.[k] ?? null,
      }))
      .sort((a, b) => b.score - a.score),
    neighbours: search.neighbours.map(({ document, label, similarity }) => ({
      ...documentNames[document]!,
      label: classes[label]!,
      similarity,
    })),
  };
}
