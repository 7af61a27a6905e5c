// A file's name is evidence too. It has a small model of its own, and is not a block of the text's features, so that
// a document whose name says nothing gets exactly the result that its text alone would give.
//
// Where the name counts, the two models' probabilities are multiplied:  p(k) ∝ text(k)^a · name(k)^b.
import { probabilities, type Calibration } from '../decision/calibration';
import type { HeldOut } from '../held-out';
import { blockOf } from '../features/terms';
import type { Weighting } from '../features/schemes';
import type { Vocabulary } from '../features/weighting';
import { createLinearScorer, type Hyperplanes } from '../learners/linear';
import { logit, sigmoid } from '../math/logistic';
import { argmax, type Vector } from '../math/matrix';

/** `letters` are a name's single Han characters and Latin words; `words` are the Latin words again. */
export const NAME_BLOCKS = { letters: 0, pairs: 1, words: 2, ending: 3 } as const;
export const NAME_WEIGHTING: Weighting = { kind: 'entropy', blockFactors: [0.9, 1.1, 0.5, 0.35] };

export interface Powers {
  text: number;
  name: number;
}

export interface NameModel {
  /** The classes that only unreadable files have. They are numbered after the model's own. */
  otherClasses: string[];
  vocabulary: Vocabulary;
  hyperplanes: Hyperplanes;
  calibration: Calibration;
  powers: Powers;
  /** A name that gives no class this much is not like the examples' names. Absent before model format 3. */
  leastChance?: number;
  /** How the held-out documents fared by their text alone, for batches whose names say nothing. */
  textHeldOut: HeldOut;
}

/** Takes a name's vector and the number of its distinct terms, known or not. Undefined for a name that says nothing. */
export type NameScorer = (x: Vector, distinctTerms: number) => Float32Array | undefined;

export function createNameScorer({ keys }: Vocabulary, { weights, biases }: Hyperplanes): NameScorer {
  // Without the biases, a name that is barely known favours no class.
  const score = createLinearScorer({ weights, biases: new Float32Array(biases.length) });
  return (x, distinctTerms) => {
    const known = x.indices.filter((_, i) => x.values[i]);
    // An ending or a lone character is no evidence by itself.
    const blocks = Array.from(known, (term) => blockOf(keys[term]!));
    if (!blocks.includes(NAME_BLOCKS.pairs) && !blocks.includes(NAME_BLOCKS.words)) return undefined;
    // The known terms were scaled to unit length, however few they are. This gives the unknown ones their room back.
    const scale = Math.sqrt(known.length / distinctTerms);
    return score(x).map((value) => scale * value);
  };
}

/** However regular the examples' names are, this share of names is taken to be beside the point. */
const MISLEADING_SHARE = 0.02;

export function nameChances(scores: Float32Array, calibration: Calibration): Float32Array {
  return probabilities(scores, calibration).map(
    (p) => (1 - MISLEADING_SHARE) * p + MISLEADING_SHARE / scores.length,
  );
}

/** Over the text's classes. */
export function multiplyChances(text: Float32Array, name: Float32Array, powers: Powers): Float32Array {
  const products = text.map((p, k) => Math.max(p, 1e-9) ** powers.text * name[k]! ** powers.name);
  const total = products.reduce((sum, product) => sum + product, 0);
  return products.map((product) => product / total);
}

/** What one model, or both together, make of a document. */
export interface Opinion {
  chances: Float32Array;
  familiar: boolean;
  restConfidence?: number;
}

/** A name this clear vouches for a document whose text, such as a sheet of figures, resembles nothing. */
const VOUCHING_CHANCE = 0.7;
/** So few of the examples' own names may be too unclear to count. */
const UNCLEAR_SHARE = 0.05;

const clarityOf = (name: Float32Array): number => name[argmax(name)]!;

/**
 * Where the examples' names all but state their class, a file that is named in another way would look far less certain than
 * they did, and so like a stray. Its name is left out, and it is judged by its text.
 */
export function fitLeastChance(heldOut: Float32Array[]): number {
  const clarities = Float32Array.from(heldOut, clarityOf).sort();
  const low = clarities[Math.floor(UNCLEAR_SHARE * clarities.length)]!;
  // Where the examples' names are often unclear themselves, every name counts.
  return low < 0.5 ? 0 : Math.min(VOUCHING_CHANCE, low);
}

export const isClear = (name: Float32Array, leastChance = 0): boolean => clarityOf(name) >= leastChance;

export function combineOpinions(text: Opinion, name: Float32Array, powers: Powers): Opinion {
  const chances = multiplyChances(text.chances, name, powers);
  const best = argmax(chances);
  // A shared passage adds as much to the log-odds with the name as without it.
  const passage =
    text.restConfidence === undefined || best !== argmax(text.chances)
      ? undefined
      : powers.text * (logit(text.chances[best]!) - logit(text.restConfidence));
  return {
    chances,
    familiar: text.familiar || name[best]! >= VOUCHING_CHANCE,
    restConfidence: passage === undefined ? undefined : sigmoid(logit(chances[best]!) - passage),
  };
}
