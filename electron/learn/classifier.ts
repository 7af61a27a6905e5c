import type { Guess } from '../../shared/explanation';
import type { Threshold } from '../../shared/threshold';
import { BatchAssessor } from './decision/batch';
import { probabilities } from './decision/calibration';
import { isFamiliar, measureNovelty } from './decision/novelty';
import type { Search } from './learners/knn';
import { affinityOf, createScorer, type Scorer } from './learners/estimator';
import { bestOf, type Vector } from './math/matrix';
import type { Model } from './model';
import { createPassageRemover, type PassageRemover } from './features/passages';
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
  /** Where it holds a passage that examples share, such as a letterhead: the confidence in the label without that. */
  restConfidence?: number;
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
  private readonly removePassages: PassageRemover;
  private fittedAssessor?: BatchAssessor;

  constructor(readonly model: Model) {
    this.transform = createTransformer(model.vocabulary, model.recipe.weighting);
    this.score = createScorer(model.estimator);
    this.removePassages = createPassageRemover(model.vocabulary.keys, model.passages);
  }

  get assessor(): BatchAssessor {
    return (this.fittedAssessor ??= new BatchAssessor(this.model));
  }

  thresholdAt(precision: number): Threshold {
    return this.assessor.forecast(precision);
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
    const rest = this.removePassages(vector);
    const restScores = rest && applyClassWeights(this.score(rest).scores, classWeights, recipe.wrcut);
    const restConfidence = restScores && probabilities(restScores, calibration)[ranking[0]!];
    return {
      decision: { ...top[0]!, top, familiar: isFamiliar(novelty, noveltyLimits), restConfidence },
      vector,
      ranking,
      search,
    };
  }
}
