import type { Guess } from '../../shared/explanation';
import { probabilities } from './calibration';
import { numberTerms } from './corpus';
import { isFamiliar, signsOf } from './familiarity';
import type { Search } from './knn';
import { affinityOf, createScorer, type Scorer } from './machine';
import type { Vector } from './matrix';
import type { Model } from './model';
import { TermTable, type TermCounts } from './terms';
import { createWeigher, type Weigher } from './weighting';
import { applyClassWeights } from './wrcut';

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
  /** Class numbers, best first. */
  ranking: number[];
  search?: Search;
}

const TOP_CLASSES = 3;

/** Takes document `d` of a batch. The other documents play no part. */
export class Classifier {
  private readonly numbering: TermTable;
  private readonly weigh: Weigher;
  private readonly score: Scorer;
  private readonly scratch: Vector & { counts: Uint16Array };

  constructor(readonly model: Model) {
    const { keys } = model.vocabulary;
    this.numbering = TermTable.numbering(keys);
    this.weigh = createWeigher(model.recipe.weighting, model.vocabulary);
    this.score = createScorer(model.machine);
    this.scratch = {
      indices: new Uint32Array(keys.length),
      counts: new Uint16Array(keys.length),
      values: new Float32Array(keys.length),
    };
  }

  vectorise(batch: TermCounts, d: number): Vector {
    const { scratch } = this;
    const size = numberTerms(batch, batch.offsets[d]!, batch.offsets[d + 1]!, this.numbering, scratch, 0);
    const vector = { indices: scratch.indices.subarray(0, size), values: scratch.values.subarray(0, size) };
    this.weigh(scratch.counts, vector);
    return vector;
  }

  decide(batch: TermCounts, d: number): Working {
    const { classes, classWeights, recipe, calibration, floors } = this.model;
    const vector = this.vectorise(batch, d);
    const { scores: raw, search } = this.score(vector);
    const scores = applyClassWeights(raw, classWeights, recipe.wrcut);
    const chances = probabilities(scores, calibration);
    const ranking = [...scores.keys()].sort((a, b) => scores[b]! - scores[a]!);
    const top = ranking.slice(0, TOP_CLASSES).map((k) => ({ label: classes[k]!, confidence: chances[k]! }));
    const signs = signsOf(vector, batch.offsets[d + 1]! - batch.offsets[d]!, affinityOf(raw, search));
    return { decision: { ...top[0]!, top, familiar: isFamiliar(signs, floors) }, vector, ranking, search };
  }
}
