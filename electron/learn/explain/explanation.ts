// A linear model's score is a sum over terms. Sharing each term's part among the words that it covers turns
// n-grams into words that a person can read.
import type { Explanation, KnnExplanation, WordExplanation } from '../../../shared/explanation';
import type { Working } from '../classifier';
import type { Search } from '../learners/knn';
import { argmax, type Vector } from '../math/matrix';
import type { Model } from '../model';

/** A document's words, and which of them each occurrence of a term covers. */
export interface Layout {
  /**
   * The words worth showing. `key` is the normalised word, `start` and `end` are in the original text, and `place` counts
   * all words, as `firstWords` and `lastWords` do.
   */
  words: { key: string; spelling: string; start: number; end: number; place: number }[];
  termKeys: Uint32Array;
  firstWords: Uint32Array;
  lastWords: Uint32Array;
}

export interface WordWeight {
  word: string;
  weight: number;
}

/** A linear model's weights, [feature][class]. Packed ones have a scale for each feature. */
interface Weights {
  weights: Float32Array | Int8Array;
  scales?: Float32Array;
}

/** Each word's part of Σₖ mixₖ · (wₖ·x), by its key. */
export function weighWords(
  keys: Uint32Array,
  { weights, scales }: Weights,
  x: Vector,
  layout: Layout,
  mix: Float32Array,
): Map<string, WordWeight> {
  const { words, termKeys, firstWords, lastWords } = layout;
  const classes = [...mix.keys()].filter((k) => mix[k]);
  // By position in x. A key of 32 bits is slow in a Map unless it is signed.
  const positions = new Map<number, number>();
  const termParts = new Float64Array(x.indices.length);
  x.indices.forEach((feature, i) => {
    let weight = 0;
    for (const k of classes) weight += mix[k]! * weights[feature * mix.length + k]!;
    termParts[i] = weight * (scales?.[feature] ?? 1) * x.values[i]!;
    positions.set(keys[feature]! | 0, i);
  });
  const found = new Int32Array(termKeys.length);
  const occurrences = new Uint32Array(termParts.length);
  for (let i = 0; i < found.length; i++)
    if ((found[i] = positions.get(termKeys[i]! | 0) ?? -1) >= 0) occurrences[found[i]!]!++;

  const parts = new Float64Array((words.at(-1)?.place ?? 0) + 1);
  found.forEach((term, i) => {
    const first = firstWords[i]!;
    const last = lastWords[i]!;
    for (let w = first; term >= 0 && w <= last && w < parts.length; w++)
      parts[w]! += termParts[term]! / occurrences[term]! / (last - first + 1);
  });

  const totals = new Map<string, WordWeight>();
  for (const { key, spelling, place } of words) {
    const total = totals.get(key);
    if (total) total.weight += parts[place]!;
    else totals.set(key, { word: spelling, weight: parts[place]! });
  }
  return totals;
}

const WORDS_FOR = 10;
const WORDS_AGAINST = 5;
/** A word with less than this share of the strongest word's weight is noise. */
const MIN_SHARE = 0.05;

/** Some word always leans one way or the other. That is no reason where meaning overruled the terms, or they knew nothing. */
function areWordsIdle({ classes }: Model, { decision: { labels, bySource }, byTerms }: Working): boolean {
  if (!bySource?.meaning) return false;
  const isOverruled =
    labels.includes(bySource.meaning.label) && !labels.includes(classes[argmax(byTerms.scores)]!);
  return isOverruled || !byTerms.familiar;
}

function basisOfMeaning(
  { classes, classSizes, descriptions }: Model,
  label: string,
): WordExplanation['closeTo'] {
  const k = classes.indexOf(label);
  return classSizes[k] ? 'examples' : descriptions?.[k] ? 'description' : 'name';
}

function explainWords(model: Model, estimator: Weights, working: Working, layout: Layout): WordExplanation {
  const { classes, classWeights, vocabulary } = model;
  const { decision, vector, ranking } = working;
  // Its labels together stand against the best class that it was not given.
  const given = ranking.slice(0, decision.labels.length);
  const rival = ranking[given.length] ?? ranking.at(-1)!;
  const mix = classWeights.map((weight, k) => (given.includes(k) ? weight : k === rival ? -weight : 0));
  const weighed = areWordsIdle(model, working)
    ? []
    : weighWords(vocabulary.keys, estimator, vector, layout, mix);
  const ranked = [...weighed].sort(([, a], [, b]) => Math.abs(b.weight) - Math.abs(a.weight));
  const least = MIN_SHARE * Math.abs(ranked[0]?.[1].weight ?? 0);
  const wordsFor = new Map(ranked.filter(([, { weight }]) => weight > least).slice(0, WORDS_FOR));
  const wordsAgainst = new Map(ranked.filter(([, { weight }]) => weight < -least).slice(0, WORDS_AGAINST));
  return {
    rival: classes[rival]!,
    closeTo: decision.bySource?.meaning && basisOfMeaning(model, decision.bySource.meaning.label),
    wordsFor: [...wordsFor.values()],
    wordsAgainst: [...wordsAgainst.values()],
    marks: layout.words
      .filter(({ key }) => wordsFor.has(key) || wordsAgainst.has(key))
      .map(({ key, start, end }) => ({ start, end, isFor: wordsFor.has(key) })),
  };
}

function explainSearch(
  { classes, documentNames }: Model,
  search: Search,
  thresholds?: Float32Array,
): KnnExplanation {
  return {
    candidates: search.candidates
      .filter((k) => thresholds ?? search.votes[k])
      .map((k) => ({
        label: classes[k]!,
        score: search.votes[k]!,
        centreSimilarity: search.centreSimilarities?.[k] ?? null,
        threshold: thresholds?.[k] ?? null,
      }))
      .sort((a, b) => b.score - a.score),
    neighbours: search.neighbours.map(({ document, label, similarity }) => ({
      ...documentNames[document]!,
      label: classes[label]!,
      similarity,
    })),
  };
}

export function explain(model: Model, working: Working, layout: Layout): Explanation {
  const { estimator } = model;
  return estimator.kind === 'knn'
    ? explainSearch(model, working.search!, estimator.pruning?.thresholds)
    : explainWords(model, estimator, working, layout);
}
