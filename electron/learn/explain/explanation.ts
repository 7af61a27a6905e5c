// A linear model's score is a sum over terms. Sharing each term's part among the words that it covers turns
// n-grams into words that a person can read.
import type { Explanation, KnnExplanation, WordExplanation } from '../../../shared/explanation';
import type { Working } from '../classifier';
import type { Search } from '../learners/knn';
import type { Vector } from '../math/matrix';
import type { Model } from '../model';

/** A document's words, and which of them each occurrence of a term covers. */
export interface Layout {
  /** `key` is the normalised word, or empty for one not worth showing; `start` and `end` are in the original text. */
  words: { key: string; spelling: string; start: number; end: number }[];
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
  const terms = new Map<number, { part: number; occurrences: number }>();
  const classes = [...mix.keys()].filter((k) => mix[k]);
  x.indices.forEach((feature, i) => {
    const weight = classes.reduce((sum, k) => sum + mix[k]! * weights[feature * mix.length + k]!, 0);
    terms.set(keys[feature]!, { part: weight * (scales?.[feature] ?? 1) * x.values[i]!, occurrences: 0 });
  });
  const { words, termKeys, firstWords, lastWords } = layout;
  const found = Array.from(termKeys, (key) => terms.get(key));
  for (const term of found) if (term) term.occurrences++;
  const parts = new Float64Array(words.length);
  found.forEach((term, i) => {
    const [first, last] = [firstWords[i]!, lastWords[i]!];
    for (let w = first; term && w <= last; w++)
      parts[w]! += term.part / term.occurrences / (last - first + 1);
  });

  const totals = new Map<string, WordWeight>();
  words.forEach(({ key, spelling }, w) => {
    if (!totals.has(key)) totals.set(key, { word: spelling, weight: 0 });
    totals.get(key)!.weight += parts[w]!;
  });
  totals.delete('');
  return totals;
}

const WORDS_FOR = 10;
const WORDS_AGAINST = 5;
/** A word with less than this share of the strongest word's weight is noise. */
const MIN_SHARE = 0.05;

function explainWords(
  { classes, classWeights, vocabulary }: Model,
  estimator: Weights,
  { decision, vector, ranking }: Working,
  layout: Layout,
): WordExplanation {
  // Its labels together stand against the best class that it was not given.
  const given = ranking.slice(0, decision.labels.length);
  const rival = ranking[given.length] ?? ranking.at(-1)!;
  const mix = classWeights.map((weight, k) => (given.includes(k) ? weight : k === rival ? -weight : 0));
  const ranked = [...weighWords(vocabulary.keys, estimator, vector, layout, mix)].sort(
    ([, a], [, b]) => Math.abs(b.weight) - Math.abs(a.weight),
  );
  const least = MIN_SHARE * Math.abs(ranked[0]?.[1].weight ?? 0);
  const wordsFor = new Map(ranked.filter(([, { weight }]) => weight > least).slice(0, WORDS_FOR));
  const wordsAgainst = new Map(ranked.filter(([, { weight }]) => weight < -least).slice(0, WORDS_AGAINST));
  return {
    rival: classes[rival]!,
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
