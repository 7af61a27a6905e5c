// WRCut (Cao, Dong and Zhang, "基于加权策略的SVM多元分类器"): the class with the highest weighted score wins,
// so that strong classes do not drown weak ones.
import type { Choice } from '../../../shared/train/methods';
import { F1Counts } from '../validation/metrics';
import type { Recipe } from '../recipe';

/** A document that a model scored without having seen it. */
export interface Scored {
  label: number;
  scores: Float32Array;
}

/** Weights in tenths: the slides allow 0.9 to 1.9, in steps of 0.1. */
const LOWEST = 9;
const HIGHEST = 19;

type Form = Choice<'wrcut'>;

type Weigh = (score: number, weight: number) => number;

const FORMS: Record<Form, Weigh> = {
  // aₖ · fₖ. Where a weak class loses, every fₖ is usually negative, so a weight above 1 pushes it further down.
  printed: (score, weight) => weight * score,
  // aₖ · max(0, fₖ + 1) does what the authors intend. Below zero the score is left unweighted, to break ties by fₖ.
  'non-negative': (score, weight) => (score > -1 ? weight * (score + 1) : score + 1),
};

/** With no form, this is plain RCut. */
export function applyClassWeights(
  scores: Float32Array,
  weights: Float32Array,
  form: Form | null,
): Float32Array {
  if (!form) return scores;
  const weigh = FORMS[form];
  const weighted = new Float32Array(scores.length);
  for (let k = 0; k < scores.length; k++) weighted[k] = weigh(scores[k]!, weights[k]!);
  return weighted;
}

/**
 * Sweeps the classes, smallest first, moving one weight at a time until none moves. `classSizes` count all training
 * documents, held out or not.
 */
export function fitClassWeights(
  documents: Scored[],
  classSizes: number[],
  { wrcut: form, weightSearch }: Pick<Recipe, 'wrcut' | 'weightSearch'>,
): Float32Array {
  const classCount = classSizes.length;
  if (!form) return new Float32Array(classCount).fill(1);
  const weights = weightsBySize(classSizes, weightSearch.sizeBoost);
  const contest = new Contest(documents, weights, FORMS[form]);
  const order = [...new Set(documents.map(({ label }) => label))].sort(
    (a, b) => classSizes[a]! - classSizes[b]! || a - b,
  );

  for (let moved = true; moved;) {
    moved = false;
    for (const k of order) {
      const start = Math.round(weights[k]! * 10);
      const best = climb(start, weightSearch.minGain, contest.scorerFor(k));
      if (best === start) continue;
      contest.move(k, best / 10);
      moved = true;
    }
  }
  return weights;
}

/**
 * aₖ = 1 + boost · ln(largest size / size of k). A small class has too few held-out documents to show that it
 * needs a higher weight, so it starts with one.
 */
function weightsBySize(classSizes: number[], boost: number): Float32Array {
  const largest = Math.max(1, ...classSizes);
  return Float32Array.from(
    classSizes,
    (size) => Math.min(HIGHEST, Math.round(10 + 10 * boost * Math.log(largest / (size || 1)))) / 10,
  );
}

/** Steps up, then down, each until the score falls, and returns the best place met. */
function climb(start: number, minGain: number, scoreAt: (tenths: number) => number): number {
  const base = scoreAt(start);
  let best = start;
  let bestScore = base;
  for (const step of [1, -1]) {
    let previous = base;
    for (let tenths = start + step; tenths >= LOWEST && tenths <= HIGHEST; tenths += step) {
      const score = scoreAt(tenths);
      if (score < previous) break;
      if (score > bestScore + minGain) [best, bestScore] = [tenths, score];
      previous = score;
    }
  }
  return best;
}

/** Each document's two best classes under the weights, kept up to date as one weight at a time moves. */
class Contest {
  private readonly winners: Uint16Array;
  private readonly seconds: Uint16Array;
  private readonly counts: F1Counts;

  constructor(
    private readonly documents: Scored[],
    private readonly weights: Float32Array,
    private readonly weigh: Weigh,
  ) {
    this.winners = new Uint16Array(documents.length);
    this.seconds = new Uint16Array(documents.length);
    this.counts = new F1Counts(weights.length);
    for (let i = 0; i < documents.length; i++) this.rank(i);
  }

  /** Returns the function from class k's weight, in tenths, to the sum of the classes' F1. */
  scorerFor(k: number): (tenths: number) => number {
    const { documents, weigh, winners, seconds, counts } = this;
    // Each document goes either to k or to the best other class. Only those where k's weight can change that are kept.
    const duels: { label: number; score: number; rival: number; bar: number; winner: number }[] = [];
    for (let i = 0; i < documents.length; i++) {
      const { label, scores } = documents[i]!;
      const [score, winner] = [scores[k]!, winners[i]!];
      const rival = winner === k ? seconds[i]! : winner;
      const bar = this.weighted(i, rival);
      if (weigh(score, LOWEST / 10) > bar !== weigh(score, HIGHEST / 10) > bar)
        duels.push({ label, score, rival, bar, winner });
    }
    return (tenths) => {
      const replay = (times: number): void => {
        for (const { label, score, rival, bar, winner } of duels) {
          counts.add(label, winner, -times);
          counts.add(label, weigh(score, tenths / 10) > bar ? k : rival, times);
        }
      };
      replay(1);
      const { sumOfF1 } = counts;
      replay(-1);
      return sumOfF1;
    };
  }

  move(k: number, weight: number): void {
    const { documents, winners, seconds } = this;
    this.weights[k] = weight;
    for (let i = 0; i < documents.length; i++) {
      if (winners[i] !== k && this.weighted(i, k) < this.weighted(i, seconds[i]!)) continue;
      this.counts.add(documents[i]!.label, winners[i]!, -1);
      this.rank(i);
    }
  }

  private weighted(i: number, k: number): number {
    return this.weigh(this.documents[i]!.scores[k]!, this.weights[k]!);
  }

  private rank(i: number): void {
    let [winner, second, best, next] = [0, 0, -Infinity, -Infinity];
    for (let k = 0; k < this.weights.length; k++) {
      const score = this.weighted(i, k);
      if (score <= next) continue;
      if (score > best) [second, next, winner, best] = [winner, best, k, score];
      else [second, next] = [k, score];
    }
    this.winners[i] = winner;
    this.seconds[i] = second;
    this.counts.add(this.documents[i]!.label, winner);
  }
}
