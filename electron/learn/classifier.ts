import type { Guess } from '../../shared/explanation';
import type { Threshold } from '../../shared/threshold';
import { fitThresholds } from './decision/threshold';
import { probabilities } from './decision/calibration';
import { isFamiliar, measureNovelty } from './decision/novelty';
import type { Search } from './learners/knn';
import { affinityOf, createScorer, type Scorer } from './learners/estimator';
import { bestOf, type Vector } from './math/matrix';
import type { Model } from './model';
import type { TermCounts } from './features/terms';
import { createTransformer, type Transformer } from './features/featuriser';
import { applyClassWeights } from './decision/wrcut';

export interface Decision {
  label: string;
  /** The estimated probability that the label is right. */
  confidence: number;
  /** The likeliest classes, the label first. */
  top: Guess[];
  /** False for a document that resembles no class. */
  familiar: boolean;
}

/** A decision, with what an explanation needs. The vector is valid only until the classifier's next document. */
export interface Working {
  decision: Decision;
  vector: Vector;
  /** The numbers of the likeliest classes, best first. */
  ranking: number[];
  search?: Search;
}

const TOP_CLASSES = 3;

/** Applies a model to one document at a time, so a result never depends on the documents beside it. */
export class Classifier {
  readonly transform: Transformer;
  private readonly score: Scorer;
  private thresholds?: (precision: number) => Threshold;

  constructor(readonly model: Model) {
    this.transform = createTransformer(model.vocabulary, model.recipe.weighting);
    this.score = createScorer(model.estimator);
  }

  thresholdAt(precision: number): Threshold {
    return (this.thresholds ??= fitThresholds(this.model.heldOut))(precision);
  }

  predict(documents: TermCounts, d: number): Working {
    const { classes, classWeights, recipe, calibration, noveltyLimits } = this.model;
    const vector = this.transform(documents, d);
    const { scores: raw, search } = this.score(vector);
    const scores = applyClassWeights(raw, classWeights, recipe.wrcut);
    const chances = probabilities(scores, calibration);
    const ranking = bestOf(scores, TOP_CLASSES);
    const top = ranking.map((k) => ({ label: classes[k]!, confidence: chances[k]! }));
    const novelty = measureNovelty(
      vector,
      documents.offsets[d + 1]! - documents.offsets[d]!,
      affinityOf(raw, search),
    );
    return {
      decision: { ...top[0]!, top, familiar: isFamiliar(novelty, noveltyLimits) },
      vector,
      ranking,
      search,
    };
  }
}
