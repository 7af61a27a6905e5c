// From what the evidence says of each class to a document's labels, and the confidence in them.
import { bestOf } from '../math/matrix';
import { probabilities, type Calibration } from './calibration';
import { confidenceInSet, predictLabelSet, type LabelSet, type LabelSetRule } from './label-sets';

export interface Belief {
  /** They rank the classes. */
  scores: Float32Array;
  /** Each class's probability of being the document's only one. */
  chances: Float32Array;
}

/** What the evidence so far says of a document. */
export interface Opinion {
  whole: Belief;
  /** If it holds boilerplate: the same of the rest of its text. */
  rest?: Belief;
  /** False if it resembles no class. */
  familiar: boolean;
  /** Its distinct terms. */
  size: number;
}

export interface Verdict extends LabelSet {
  /** If it holds boilerplate: the confidence in these labels without that. */
  restConfidence?: number;
}

export const TOP_CLASSES = 3;

export const calibrated = (scores: Float32Array, calibration: Calibration): Belief => ({
  scores,
  chances: probabilities(scores, calibration),
});

/** Without a rule for several labels, the best class wins. */
export function verdictOf({ whole, rest, size }: Opinion, rule?: LabelSetRule): Verdict {
  if (rule) {
    const { labels, confidence, ranked } = predictLabelSet({ scores: whole.scores, size }, rule);
    const restConfidence = rest && confidenceInSet({ scores: rest.scores, size }, rule, labels);
    return { labels, confidence, ranked, restConfidence };
  }
  const ranked = bestOf(whole.scores, TOP_CLASSES).map((label) => ({ label, chance: whole.chances[label]! }));
  const { label, chance } = ranked[0]!;
  return { labels: [label], confidence: chance, ranked, restConfidence: rest?.chances[label] };
}
