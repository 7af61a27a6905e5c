// Sharing a model whose documents are not at hand. A model stores no document frequencies, but its term weights follow
// from them, and its fingerprints show which examples were exact copies. Where that leaves a doubt, the term goes.
import { GuileiError } from '../../../shared/errors';
import { weighByEntropy } from '../features/weighting';
import { range } from '../math/matrix';
import { exampleCount, type Model } from '../model';
import { resultsOfSets } from '../validation/metrics';
import { MIN_DOCUMENTS_TO_SHARE } from './common-terms';
import { redact } from './redact';

/** Every pair of kinds of text is weighed, which limits their number. */
const MAX_KINDS = 1500;

/** The relative error of a stored term weight. */
const toleranceOf = ({ estimator }: Model): number => (estimator.kind === 'packed' ? 2 ** -8 : 1e-6);

/**
 * `named` are the classes whose names were examples too. Nothing can be measured without documents, so the result has no
 * held-out results, and is sure of nothing before a spot check. File names are left out: copies cannot be told among them.
 */
export function pruneForSharing(model: Model, named: number[]): Model {
  // The default recipe of formats 1 and 2 weighed terms otherwise.
  if (model.recipe.terms.kind === 'ngrams-and-words') throw new GuileiError('sharing-needs-documents');
  const texts = textsOf(model);
  const terms =
    model.guessed || model.recipe.weighting.kind !== 'entropy'
      ? commonByIdf(model, texts, named)
      : commonByEntropy(model, texts, named);
  if (!terms.length) throw new GuileiError('nothing-to-share');
  const { sets, ...none } = resultsOfSets([], []);
  const untested: Model = {
    ...model,
    names: undefined,
    // These limits were set for the whole vocabulary.
    noveltyLimits: { ...model.noveltyLimits, known: 1, knownShare: 0 },
    heldOut: {
      ...none,
      sets: model.labelSetRule && sets,
      fingerprints: new Float64Array(),
      confidences: new Float32Array(),
      familiar: new Uint16Array(),
    },
    otherFingerprints: new Float64Array(exampleCount(model)),
  };
  return redact(untested, terms);
}

/** A distinct text: how many examples are copies of it, and all their labels, a class once for each copy. */
interface Text {
  copies: number;
  labels: number[];
}

/** Each kind of text that the examples may have held, once. */
function textsOf({ classes, heldOut, otherFingerprints = new Float64Array() }: Model): Text[] {
  const texts = new Map<number, Text>();
  const add = (fingerprint: number, labels: number[]): void => {
    const known = texts.get(fingerprint) ?? { copies: 0, labels: [] };
    texts.set(fingerprint, { copies: known.copies + 1, labels: [...known.labels, ...labels].sort() });
  };
  heldOut.fingerprints.forEach((own, i) => add(own, heldOut.sets?.actual[i] ?? [heldOut.actual[i]!]));
  for (const fingerprint of otherFingerprints) add(fingerprint, []);
  // A class's name, and a text that was not held out, may be of any class.
  const kinds = distinct([{ copies: 1, labels: [] }, ...texts.values()]).flatMap(({ copies, labels }) =>
    labels.length
      ? { copies, labels }
      : classes.map((_, k) => ({ copies, labels: new Array<number>(copies).fill(k) })),
  );
  return distinct(kinds);
}

const distinct = (texts: Text[]): Text[] => [
  ...new Map(texts.map((text) => [JSON.stringify(text), text])).values(),
];

/** For the papers' methods and for a model that learned from a pile, whose term weights are plain IDFs. */
function commonByIdf(model: Model, texts: Text[], named: number[]): Uint32Array {
  const { termWeights } = model.vocabulary;
  const slack = 1 + toleranceOf(model);
  const copies = [...new Set(texts.map((text) => text.copies))];
  const ofTooFew = [...new Set(copies.flatMap((a) => [a, ...copies.map((b) => a + b)]))];
  const examples = exampleCount(model);
  let frequencyOf = (weight: number): number => examples / (Math.exp(weight) - 0.01);
  let pileCopies = 0;
  if (model.guessed) {
    // The rarest term's weight gives (rows + 1) / (its frequency + 1). Rows beyond the known ones are copies in the pile.
    const known = examples + named.length + model.guessed.known.length;
    const ratio = Math.exp(slack * termWeights.reduce((most, weight) => Math.max(most, weight)) - 1);
    pileCopies = Math.floor(ratio * Math.max(2, Math.ceil((known + 1) / ratio))) - 1 - known;
    frequencyOf = (weight) => (known + pileCopies + 1) / Math.exp(weight - 1) - 1;
  }
  return range(termWeights.length).filter((term) => {
    const least = Math.round(frequencyOf(termWeights[term]! * slack)) - pileCopies;
    const most = Math.round(frequencyOf(termWeights[term]! / slack));
    return !ofTooFew.some((frequency) => frequency >= least && frequency <= most);
  });
}

/**
 * An entropy weight cannot be inverted. But few weights are possible for a term that only one or two texts hold, and
 * the vocabulary is in order of falling frequency: up to the last term with another weight, only copies can deceive.
 */
function commonByEntropy(model: Model, texts: Text[], named: number[]): Uint32Array {
  const { classSizes, labelSetRule, otherFingerprints, vocabulary } = model;
  const { termWeights } = vocabulary;
  // The labels of a text that was not held out are not stored, and several could be any set.
  if ((labelSetRule && otherFingerprints?.length) || texts.length > MAX_KINDS)
    throw new GuileiError('sharing-needs-documents');
  const sizes = classSizes.map((size, k) => size + Number(named.includes(k)));
  const holders = texts.flatMap((a, i) => [
    a,
    ...texts.slice(i).map((b) => ({ copies: a.copies + b.copies, labels: [...a.labels, ...b.labels] })),
  ]);
  // Older models counted a document once for each of its labels.
  const possible = [
    ...holders,
    ...(labelSetRule ? holders : []).map(({ labels }) => ({ copies: labels.length, labels })),
  ];
  const weights = weighByEntropy(possible, sizes, exampleCount(model) + named.length);
  const isRare = createMatcher(weights, toleranceOf(model));
  const isOfCopies = createMatcher(
    weights.filter((_, i) => possible[i]!.copies >= MIN_DOCUMENTS_TO_SHARE),
    toleranceOf(model),
  );
  const end = termWeights.findLastIndex((weight) => weight && !isRare(weight)) + 1;
  return range(end).filter((term) => termWeights[term] && !isOfCopies(termWeights[term]));
}

/** Returns the test of whether a weight is one of these, by binary search. */
function createMatcher(weights: Float32Array, tolerance: number): (weight: number) => boolean {
  const sorted = weights.filter(Number.isFinite).sort();
  return (weight) => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sorted[middle]! < weight * (1 - tolerance)) low = middle + 1;
      else high = middle;
    }
    return low < sorted.length && sorted[low]! <= weight * (1 + tolerance);
  };
}
