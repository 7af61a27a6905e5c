// WRCut (Cao, Dong and Zhang, "基于加权策略的SVM多元分类器"): the class with the highest weighted score wins,
// so that strong classes do not drown weak ones.
import { argmax } from './matrix';
import { f1Score } from './metrics';

/** A document that a model scored without having seen it. */
export interface Scored {
  label: number;
  scores: Float32Array;
}

/** Weights in tenths: the slides allow 0.9 to 1.9, in steps of 0.1. */
const LOWEST = 9;
const HIGHEST = 19;

/**
 * aₖ · max(0, fₖ + 1). Where a weak class loses, every fₖ is usually negative, and weighting fₖ itself would
 * push it further down. Below zero the score is left unweighted, which breaks ties by fₖ.
 */
function weigh(score: number, weight: number): number {
  return score > -1 ? weight * (score + 1) : score + 1;
}

export function applyClassWeights(scores: Float32Array, weights: Float32Array): Float32Array {
  return scores.map((score, k) => weigh(score, weights[k]!));
}

/** Starts at 1 and sweeps the classes, smallest first, moving one weight at a time until none moves. */
export function fitClassWeights(documents: Scored[], classCount: number): Float32Array {
  const weights = new Float32Array(classCount).fill(1);
  const sizes = new Uint32Array(classCount);
  for (const { label } of documents) sizes[label]!++;
  const order = [...sizes.keys()].filter((k) => sizes[k]).sort((a, b) => sizes[a]! - sizes[b]!);
  const winners = Uint16Array.from(documents, ({ scores }) => argmax(scores));

  for (let moved = true; moved;) {
    moved = false;
    for (const k of order) {
      // Only class k's weight changes, so each document is a duel between k and its best rival.
      const rivals = winners.map((winner, i) => {
        if (winner !== k) return winner;
        const others = applyClassWeights(documents[i]!.scores, weights);
        others[k] = -Infinity;
        return argmax(others);
      });
      const bars = new Float64Array(rivals.length).map((_, i) =>
        weigh(documents[i]!.scores[rivals[i]!]!, weights[rivals[i]!]!),
      );
      const winnersAt = (tenths: number): Uint16Array =>
        rivals.map((rival, i) => (weigh(documents[i]!.scores[k]!, tenths / 10) > bars[i]! ? k : rival));

      const start = Math.round(weights[k]! * 10);
      const best = climb(start, (tenths) => sumOfF1(documents, winnersAt(tenths), sizes));
      if (best === start) continue;
      weights[k] = best / 10;
      winners.set(winnersAt(best));
      moved = true;
    }
  }
  return weights;
}

/** A step must add this much to the sum of the classes' F1; smaller gains are mostly chance. */
const MIN_GAIN = 0.03;

/** Steps up, then down, each until the score falls, and returns the best place met. */
function climb(start: number, scoreAt: (tenths: number) => number): number {
  const base = scoreAt(start);
  let best = start;
  let bestScore = base;
  for (const step of [1, -1]) {
    let previous = base;
    for (let tenths = start + step; tenths >= LOWEST && tenths <= HIGHEST; tenths += step) {
      const score = scoreAt(tenths);
      if (score < previous) break;
      if (score > bestScore + MIN_GAIN) [best, bestScore] = [tenths, score];
      previous = score;
    }
  }
  return best;
}

function sumOfF1(documents: Scored[], winners: Uint16Array, sizes: Uint32Array): number {
  const right = new Uint32Array(sizes.length);
  const guesses = new Uint32Array(sizes.length);
  for (let i = 0; i < winners.length; i++) {
    guesses[winners[i]!]!++;
    if (winners[i] === documents[i]!.label) right[winners[i]!]!++;
  }
  return sizes.reduce((sum, size, k) => sum + f1Score(right[k]!, size, guesses[k]!), 0);
}
