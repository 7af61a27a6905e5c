// A document's decision, made alone: the scores of its terms are calibrated, each source that has something to say is fused
// with them, and the outcome gives the labels.
import type { Guess } from '../../../shared/explanation';
import { beliefOf, clarityOf, fuse, type LearnedSource } from '../evidence/fusion';
import { SOURCES, type Inputs, type SourceKind } from '../evidence/sources';
import { argmax } from '../math/matrix';
import type { Model } from '../model';
import { createBranchSummer } from './branches';
import { correctRest } from './rest-calibration';
import { calibrated, TOP_CLASSES, verdictOf, type Belief, type Opinion } from './verdict';
import { applyClassWeights } from './wrcut';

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
  /** If it holds boilerplate, such as a letterhead: the confidence in the labels without that. */
  restConfidence?: number;
  /** It is one of the examples' forms, filled in. */
  isOnForm?: boolean;
  /** If its class is nested: the probability of each branch above it, from the top down. */
  branchConfidences?: number[];
  /** What each source that counted says alone. */
  bySource?: Partial<Record<SourceKind, Guess>>;
  /** The place of the last of those among the model's sources, from 1; 0 if the terms decided alone. */
  lastSource: number;
}

/** What the estimator makes of a document's terms. `restScores` are without its boilerplate, if it holds any. */
export interface TermScores extends Pick<Opinion, 'familiar' | 'size'> {
  scores: Float32Array;
  restScores?: Float32Array;
  isOnForm?: boolean;
}

type Reader = (inputs: Inputs, d: number) => Belief | undefined;

function createReader<Kind extends SourceKind>({ kind, fitted, calibration }: LearnedSource<Kind>): Reader {
  const score = SOURCES[kind].createScorer(fitted);
  return (inputs, d) => {
    const scores = inputs[kind] && score(inputs[kind], d);
    return scores && beliefOf(scores, calibration);
  };
}

export class Decider {
  private readonly readers: Reader[];
  private readonly sumBranches: ReturnType<typeof createBranchSummer>;

  constructor(private readonly model: Model) {
    this.readers = model.sources.map(createReader);
    this.sumBranches = createBranchSummer(model.labelSetRule ? [] : model.classes);
  }

  /** `d` is the document's place in the sources' inputs. `ranking` numbers the classes of `top`. */
  decide(terms: TermScores, inputs: Inputs, d: number): { decision: Decision; ranking: number[] } {
    const { classes, classWeights, recipe, calibration, restCalibration, sources } = this.model;
    const believe = (raw: Float32Array): Belief =>
      calibrated(applyClassWeights(raw, classWeights, recipe.wrcut), calibration);
    const { scores, restScores, familiar, size } = terms;
    let opinion: Opinion = {
      size,
      whole: believe(scores),
      rest: restScores && correctRest(believe(restScores), restCalibration),
      familiar,
    };
    let [lastSource, bySource] = [0, undefined as Decision['bySource']];
    for (const [n, source] of sources.entries()) {
      const { kind, powers, leastChance, labelSetRule } = source;
      const own = powers.own ? this.readers[n]!(inputs, d) : undefined;
      if (!own || clarityOf(own) < leastChance) continue;
      opinion = fuse(opinion, own, source, Boolean(labelSetRule));
      [lastSource, bySource] = [n + 1, { ...bySource, [kind]: this.bestOf(n, own) }];
    }
    const rule = (sources[lastSource - 1] ?? this.model).labelSetRule;
    const { labels, confidence, ranked, restConfidence } = verdictOf(opinion, rule);
    const top = ranked.slice(0, Math.max(TOP_CLASSES, labels.length + 1));
    return {
      decision: {
        label: classes[labels[0]!]!,
        labels: labels.map((k) => classes[k]!),
        confidence,
        top: top.map(({ label, chance }) => ({ label: classes[label]!, confidence: chance })),
        familiar: opinion.familiar,
        restConfidence,
        isOnForm: terms.isOnForm,
        branchConfidences: this.sumBranches(opinion.whole.chances, labels[0]!),
        bySource,
        lastSource,
      },
      ranking: top.map(({ label }) => label),
    };
  }

  /** For a file that cannot be read: what the first source says that has anything to say. */
  guessWithoutText(inputs: Inputs, d: number): Guess | undefined {
    for (const [n, read] of this.readers.entries()) {
      const belief = read(inputs, d);
      if (belief) return this.bestOf(n, belief);
    }
    return undefined;
  }

  private bestOf(source: number, { chances }: Belief): Guess {
    const { classes, sources } = this.model;
    const best = argmax(chances);
    return {
      label: classes[best] ?? sources[source]!.otherClasses[best - classes.length]!,
      confidence: chances[best]!,
    };
  }
}
