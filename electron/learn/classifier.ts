import { createAssessor, type Assessor } from './decision/batch';
import { Decider, type Decision, type TermScores } from './decision/decider';
import { countKnown, isFamiliar, measureNovelty } from './decision/novelty';
import type { Inputs } from './evidence/sources';
import { createBoilerplateRemover, type BoilerplateRemover } from './features/rest';
import { createTransformer, type Transformer } from './features/featuriser';
import type { TermCounts } from './features/terms';
import { affinityOf, createScorer, type Scorer } from './learners/estimator';
import type { Search } from './learners/knn';
import type { Vector } from './math/matrix';
import type { Model } from './model';
import { createPileFinder, type PileFinder } from './pile/pile-scores';

export type { Decision };

/** A decision, with what an explanation needs. The vector is valid only until the classifier's next document. */
export interface Working {
  decision: Decision;
  vector: Vector;
  /** The numbers of the likeliest classes, best first. */
  ranking: number[];
  search?: Search;
  /** What the terms alone make of it. */
  byTerms: TermScores;
}

/** Applies a model to one document at a time, so a result never depends on the documents beside it. */
export class Classifier {
  readonly transform: Transformer;
  readonly decider: Decider;
  private readonly score: Scorer;
  private readonly removeBoilerplate: BoilerplateRemover;
  private readonly findInPile: PileFinder;
  private fittedAssessor?: Assessor;
  private examples?: Set<number>;

  constructor(readonly model: Model) {
    this.transform = createTransformer(model.vocabulary, model.recipe.weighting);
    this.decider = new Decider(model);
    this.score = createScorer(model.estimator);
    this.removeBoilerplate = createBoilerplateRemover(model.vocabulary.keys, model.boilerplate);
    this.findInPile = createPileFinder(model.pile, model.classes.length);
  }

  get assess(): Assessor {
    return (this.fittedAssessor ??= createAssessor(this.model));
  }

  /** Whether a document with this fingerprint was among the model's examples. */
  hasLearned(fingerprint: number): boolean {
    const { heldOut, otherFingerprints = [] } = this.model;
    return (this.examples ??= new Set([...heldOut.fingerprints, ...otherFingerprints])).has(fingerprint);
  }

  /** `inputs` are what the model's other sources read of the same documents. */
  predict(documents: TermCounts, d: number, inputs: Inputs = {}): Working {
    const size = documents.offsets[d + 1]! - documents.offsets[d]!;
    const vector = this.transform(documents, d);
    const { scores: fitted, search } = this.score(vector);
    const stored = this.findInPile(documents, d);
    const scores = stored?.scores ?? fitted;
    const novelty = measureNovelty(stored?.known ?? countKnown(vector), size, affinityOf(scores, search));
    const { rest, isOnForm } = this.removeBoilerplate(vector);
    // Where the scores are stored ones, only the boilerplate's part is taken from the weights.
    const restScores = rest && this.score(rest).scores.map((score, k) => score + (scores[k]! - fitted[k]!));
    const familiar = isFamiliar(novelty, this.model.noveltyLimits);
    const byTerms = { scores, restScores, isOnForm, familiar, size };
    const { decision, ranking } = this.decider.decide(byTerms, inputs, d);
    return { decision, ranking, vector, search, byTerms };
  }
}
