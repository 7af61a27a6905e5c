import { probabilities, sureThreshold } from './calibration';
import { numberTerms } from './corpus';
import { argmax } from './matrix';
import type { Model } from './model';
import { createSvmScorer } from './svm';
import { TermTable, type TermCounts } from './terms';
import { createWeigher } from './weighting';
import { applyClassWeights } from './wrcut';

export interface Decision {
  status: 'sure' | 'unsure';
  label: string;
  /** The estimated probability that the label is right. */
  confidence: number;
}

/** Decides document `d` of a batch. The other documents play no part. */
export type Classifier = (batch: TermCounts, d: number) => Decision;

export function createClassifier(model: Model, precision: number): Classifier {
  const { actual, predicted, confidences } = model.heldOut;
  const threshold = sureThreshold(
    Array.from(confidences, (confidence, i) => ({ confidence, right: actual[i] === predicted[i] })),
    precision,
  );
  const numbering = TermTable.numbering(model.keys);
  const weigh = createWeigher(model.recipe, model.keys, model.termWeights);
  const score = createSvmScorer(model.machine);
  const known = { indices: new Uint32Array(model.keys.length), counts: new Uint16Array(model.keys.length) };
  const values = new Float32Array(model.keys.length);

  return (batch, d) => {
    const size = numberTerms(batch, batch.offsets[d]!, batch.offsets[d + 1]!, numbering, known, 0);
    const vector = { indices: known.indices.subarray(0, size), values: values.subarray(0, size) };
    weigh(known.counts, vector);
    const scores = applyClassWeights(score(vector), model.classWeights);
    const best = argmax(scores);
    const confidence = probabilities(scores, model.sharpness)[best]!;
    // With no known term, only the biases have spoken.
    return {
      status: size && confidence >= threshold ? 'sure' : 'unsure',
      label: model.classes[best]!,
      confidence,
    };
  };
}
