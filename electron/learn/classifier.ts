import { branchConfidencesOf, branchesOf, type Branches } from './decision/branches';
import type { Guess } from '../../shared/explanation';
import { BatchAssessor } from './decision/batch';
import { probabilities } from './decision/calibration';
import { confidenceInSet, predictLabelSet, type LabelSet } from './decision/label-sets';
import { countKnown, isFamiliar, measureNovelty } from './decision/novelty';
import type { Search } from './learners/knn';
import { affinityOf, createScorer, type Scorer } from './learners/estimator';
import { argmax, bestOf, type Vector } from './math/matrix';
import type { Model } from './model';
import { combineOpinions, createNameScorer, isClear, NAME_WEIGHTING, nameChances } from './names/name-model';
import { createGuessedFinder, type GuessedFinder } from './pile/pile-scores';
import { createPassageRemover, type PassageRemover } from './features/boilerplate';
import type { TermCounts } from './features/terms';
import { createTransformer, type Transformer } from './features/featuriser';
import { applyClassWeights } from './decision/wrcut';

export interface Decision {
  label: string;
  /** `label`, and any more that a model of several labels gives. */
  labels: string[];
  /** The estimated probability that its labels are exactly these. */
  confidence: number;
  /** The likeliest classes, the labels first, each with the probability that it is one of them. */
  top: Guess[];
  /** False for a document that resembles no class. */
  familiar: boolean;
  /** Where it holds a passage that examples share, such as a letterhead: the confidence in the label without that. */
  restConfidence?: number;
  /** Where classes are nested: the probability of the label's branch at each depth above the deepest. */
  branchConfidences?: number[];
  /** Where its file name counted: what the name alone says. */
  byName?: Guess;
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

/** Returns the function from a file name to its probability for each class, if it says anything. */
function createNameReader({ names }: Model): (counts: TermCounts, d: number) => Float32Array | undefined {
  if (!names) return () => undefined;
  const transform = createTransformer(names.vocabulary, NAME_WEIGHTING);
  const score = createNameScorer(names.vocabulary, names.hyperplanes);
  return (counts, d) => {
    const scores = score(transform(counts, d), counts.offsets[d + 1]! - counts.offsets[d]!);
    return scores && nameChances(scores, names.calibration);
  };
}

/** Applies a model to one document at a time, so a result never depends on the documents beside it. */
export class Classifier {
  readonly transform: Transformer;
  private readonly score: Scorer;
  private readonly removePassages: PassageRemover;
  private readonly findGuessed: GuessedFinder;
  private readonly readName: (names: TermCounts, d: number) => Float32Array | undefined;
  private readonly branches: Branches;
  private fittedAssessor?: BatchAssessor;
  private examples?: Set<number>;

  constructor(readonly model: Model) {
    this.transform = createTransformer(model.vocabulary, model.recipe.weighting);
    this.score = createScorer(model.estimator);
    this.removePassages = createPassageRemover(model.vocabulary.keys, model.passages);
    this.findGuessed = createGuessedFinder(model.guessed, model.classes.length);
    this.readName = createNameReader(model);
    this.branches = model.heldOut.branchConfidences ? branchesOf(model.classes) : [];
  }

  get assessor(): BatchAssessor {
    return (this.fittedAssessor ??= new BatchAssessor(this.model));
  }

  /** Whether a document with this fingerprint was among the model's examples. */
  hasLearned(fingerprint: number): boolean {
    const { heldOut, otherFingerprints = [] } = this.model;
    return (this.examples ??= new Set([...heldOut.fingerprints, ...otherFingerprints])).has(fingerprint);
  }

  /** For a file that cannot be read. Undefined if its name says nothing. */
  guessByName(names: TermCounts, d: number): Guess | undefined {
    const chances = this.readName(names, d);
    return chances && this.bestByName(chances);
  }

  /** `names` holds the documents' file names, if they have any. */
  predict(documents: TermCounts, d: number, names?: TermCounts): Working {
    const working = this.predictByText(documents, d);
    const { classes, classWeights, recipe, calibration } = this.model;
    const powers = this.model.names?.powers;
    const name = names && powers?.name ? this.readName(names, d) : undefined;
    if (!name || !isClear(name, this.model.names!.leastChance)) return working;

    const text = probabilities(applyClassWeights(working.scores, classWeights, recipe.wrcut), calibration);
    const { chances, ...opinion } = combineOpinions({ ...working.decision, chances: text }, name, powers!);
    const ranking = bestOf(chances, TOP_CLASSES);
    const top = ranking.map((k) => ({ label: classes[k]!, confidence: chances[k]! }));
    const decision = {
      ...working.decision,
      ...top[0]!,
      labels: [top[0]!.label],
      top,
      ...opinion,
      branchConfidences: branchConfidencesOf(this.branches, chances, ranking[0]!),
      byName: this.bestByName(name),
    };
    return { ...working, decision, ranking };
  }

  private bestByName(chances: Float32Array): Guess {
    const { classes, names } = this.model;
    const best = argmax(chances);
    return {
      label: classes[best] ?? names!.otherClasses[best - classes.length]!,
      confidence: chances[best]!,
    };
  }

  private predictByText(documents: TermCounts, d: number): Working & { scores: Float32Array } {
    const { classes, noveltyLimits } = this.model;
    const size = documents.offsets[d + 1]! - documents.offsets[d]!;
    const vector = this.transform(documents, d);
    const { scores: fitted, search } = this.score(vector);
    const guessed = this.findGuessed(documents, d);
    const scores = guessed?.scores ?? fitted;
    const { labels, confidence, ranked, branchConfidences } = this.decide(scores, size);
    const top = ranked.slice(0, Math.max(TOP_CLASSES, labels.length + 1));
    const novelty = measureNovelty(guessed?.known ?? countKnown(vector), size, affinityOf(scores, search));
    const rest = this.removePassages(vector, size);
    // Where the scores are stored ones, only the passage's part is taken from the weights.
    const restScores = rest && this.score(rest).scores.map((score, k) => score + (scores[k]! - fitted[k]!));
    return {
      decision: {
        label: classes[labels[0]!]!,
        labels: labels.map((k) => classes[k]!),
        confidence,
        top: top.map(({ label, chance }) => ({ label: classes[label]!, confidence: chance })),
        familiar: isFamiliar(novelty, noveltyLimits),
        restConfidence: restScores && this.confidenceIn(labels, restScores, size),
        branchConfidences,
      },
      vector,
      ranking: top.map(({ label }) => label),
      search,
      scores,
    };
  }

  private decide(raw: Float32Array, size: number): LabelSet & Pick<Decision, 'branchConfidences'> {
    const { classWeights, recipe, calibration, labelSetRule } = this.model;
    const scores = applyClassWeights(raw, classWeights, recipe.wrcut);
    if (labelSetRule) return predictLabelSet({ scores, size }, labelSetRule);
    const chances = probabilities(scores, calibration);
    const ranked = bestOf(scores, TOP_CLASSES).map((label) => ({ label, chance: chances[label]! }));
    return {
      labels: [ranked[0]!.label],
      confidence: ranked[0]!.chance,
      ranked,
      branchConfidences: branchConfidencesOf(this.branches, chances, ranked[0]!.label),
    };
  }

  private confidenceIn(labels: number[], raw: Float32Array, size: number): number {
    const { classWeights, recipe, calibration, labelSetRule } = this.model;
    const scores = applyClassWeights(raw, classWeights, recipe.wrcut);
    return labelSetRule
      ? confidenceInSet({ scores, size }, labelSetRule, labels)
      : probabilities(scores, calibration)[labels[0]!]!;
  }
}
