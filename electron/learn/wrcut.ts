// WRCut (Cao, Dong and Zhang, "基于加权策略的SVM多元分类器"): the class with the highest weighted score wins,
// so that strong classes do not drown weak ones.
import type { Choice } from '../../shared/methods';
import { argmax } from './matrix';
import { F1Counts } from './metrics';
import type { Recipe } from './recipe';

/** A document that a model scored without having seen it. */
export interface Scored {
  label: number;
  scores: Float32Array;
}

/** Weights in tenths: the slides allow 0.9 to 1.9, in steps of 0.1. */
const LOWEST = 9;
const HIGHEST = 19;

type Form = Choice<'wrcut'>;

const FORMS: Record<Form, (score: number, weight: number) => number> = {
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
  return form ? scores.map((score, k) => FORMS[form](score, weights[k]!)) : scores;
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
  const weigh = FORMS[form];
  const weights = weightsBySize(classSizes, weightSearch.sizeBoost);
  const winners = Uint16Array.from(documents, ({ scores }) =>
    argmax(applyClassWeights(scores, weights, form)),
  );
  const order = [...new Set(documents.map(({ label }) => label))].sort(
    (a, b) => classSizes[a]! - classSizes[b]! || a - b,
  );

  for (let moved = true; moved;) {
    moved = false;
    for (const k of order) {
      // Only class k's weight changes, so each document is a duel between k and its best rival.
      const rivals = winners.map((winner, i) => {
        if (winner !== k) return winner;
        const others = applyClassWeights(documents[i]!.scores, weights, form);
        others[k] = -Infinity;
        return argmax(others);
      });
      const bars = new Float64Array(rivals.length).map((_, i) =>
        weigh(documents[i]!.scores[rivals[i]!]!, weights[rivals[i]!]!),
      );
      const winnersAt = (tenths: number): Uint16Array =>
        rivals.map((rival, i) => (weigh(documents[i]!.scores[k]!, tenths / 10) > bars[i]! ? k : rival));

      const start = Math.round(weights[k]! * 10);
      const best = climb(start, weightSearch.minGain, (tenths) =>
        sumOfF1(documents, winnersAt(tenths), classCount),
      );
      if (best === start) continue;
      weights[k] = best / 10;
      winners.set(winnersAt(best));
      moved = true;
    }
  }
  return weights;
}

/**
 * aₖ = 1 + boost · ln(largest size / size of k). A small class has too few held-out documents to earn its weight,
 * so it may start with one.
 */
function weightsBySize(classSizes: number[], boost: number): Float32Array {
  const largest = Math.max(...classSizes);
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

function sumOfF1(documents: Scored[], winners: Uint16Array, classCount: number): number {
  const counts = new F1Counts(classCount);
  for (let i = 0; i < winners.length; i++) counts.add(documents[i]!.label, winners[i]!);
  return counts.sumOfF1;
}
