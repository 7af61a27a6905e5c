import type { Guess } from '../../shared/explanation';
import type { Threshold } from '../../shared/threshold';
import { fitThresholds } from './decision/threshold';
import { probabilities } from './decision/calibration';
import { isFamiliar, measureNovelty } from './decision/novelty';
import type { Search } from './learners/knn';
import { affinityOf, createScorer, type Scorer } from './learners/estimator';
import { bestOf, type Vector } from './math/matrix';
import type { Model } from './model';
import { Numbering } from './features/numbering';
import type { TermCounts } from './features/terms';
import { createWeigher, type Weigher } from './features/weighting';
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

/** A decision with its working. The vector holds only until the classifier's next document. */
export interface Working {
  decision: Decision;
  vector: Vector;
  /** The numbers of the likeliest classes, best first. */
  ranking: number[];
  search?: Search;
}

const TOP_CLASSES = 3;

function scratchFor(terms: number): Vector & { counts: Uint16Array } {
  return { indices: new Uint32Array(terms), counts: new Uint16Array(terms), values: new Float32Array(terms) };
}

/** Takes document `d` of a batch. The other documents play no part. */
export class Classifier {
  private readonly numbering: Numbering;
  private readonly weigh: Weigher;
  private readonly score: Scorer;
  private thresholds?: (precision: number) => Threshold;
  private scratch = scratchFor(0);

  constructor(readonly model: Model) {
    const { keys } = model.vocabulary;
    this.numbering = Numbering.of(keys);
    this.weigh = createWeigher(model.recipe.weighting, model.vocabulary);
    this.score = createScorer(model.machine);
  }

  thresholdAt(precision: number): Threshold {
    return (this.thresholds ??= fitThresholds(this.model.heldOut))(precision);
  }

  vectorise({ offsets, keys, counts }: TermCounts, d: number): Vector {
    const [start, end] = [offsets[d]!, offsets[d + 1]!];
    if (end - start > this.scratch.indices.length) this.scratch = scratchFor(2 * (end - start));
    const { indices, values, counts: known } = this.scratch;
    const size = this.numbering.writeKnown(
      keys.subarray(start, end),
      counts.subarray(start, end),
      this.scratch,
      0,
    );
    const vector = { indices: indices.subarray(0, size), values: values.subarray(0, size) };
    this.weigh(known.subarray(0, size), vector);
    return vector;
  }

  decide(batch: TermCounts, d: number): Working {
    const { classes, classWeights, recipe, calibration, floors } = this.model;
    const vector = this.vectorise(batch, d);
    const { scores: raw, search } = this.score(vector);
    const scores = applyClassWeights(raw, classWeights, recipe.wrcut);
    const chances = probabilities(scores, calibration);
    const ranking = bestOf(scores, TOP_CLASSES);
    const top = ranking.map((k) => ({ label: classes[k]!, confidence: chances[k]! }));
    const signs = measureNovelty(vector, batch.offsets[d + 1]! - batch.offsets[d]!, affinityOf(raw, search));
    return { decision: { ...top[0]!, top, familiar: isFamiliar(signs, floors) }, vector, ranking, search };
  }
}
