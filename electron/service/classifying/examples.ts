// What can be told only with labelled documents at hand. A model does not carry their text, so that sharing one
// does not share them.
import type { TellingWords } from '../../../shared/explanation';
import { labelsOf } from '../../../shared/classes/label-sets';
import type { Classifier } from '../../learn/classifier';
import type { Inputs } from '../../learn/evidence/sources';
import type { Vector } from '../../learn/math/matrix';
import { weighWords, type WordWeight } from '../../learn/explain/explanation';
import {
  heaviestOf,
  indexKeyTerms,
  keyTermsOf,
  rankBySimilarity,
  type KeyTerms,
} from '../../learn/explain/key-terms';
import { createReranker, type Neighbour, type Reranker } from '../../learn/explain/neighbours';
import { usesPack } from '../../learn/model';
import { classFinder } from '../documents/class-names';
import { labelledIn, type DocumentSet, type Labelled, type Member } from '../documents/document-set';
import { readInputs } from '../documents/evidence';
import { createPacer, inSteps } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';

export const SIMILAR_DOCUMENTS = 3;

/** Past this many terms in all, each vector keeps only its heaviest, and similarities are slightly too low. */
const MAX_TERMS_IN_MEMORY = 8_000_000;

/** Indexes a set in memory, with up to `maxTerms` of each vector. `find` gives positions in the set, the nearest first. */
export async function indexDocuments(
  set: DocumentSet,
  classifier: Classifier,
  progress: Progress,
  maxTerms = Math.floor(MAX_TERMS_IN_MEMORY / set.documents.length),
): Promise<{ vectors: Vector[]; find: (x: Vector) => Neighbour[] }> {
  const { recipe, vocabulary } = classifier.model;
  const [vectors, parts, pace] = [[] as Vector[], [] as KeyTerms[], createPacer()];
  for await (const [chunk, { counts }] of set.count({ rules: [recipe.terms] }, progress)) {
    for (const d of chunk.keys()) {
      const x = classifier.transform(counts[0]!, d);
      parts.push({ ids: [vectors.length], terms: keyTermsOf(x, vocabulary.keys) });
      vectors.push(heaviestOf(x, maxTerms));
      await pace();
    }
  }
  const shortlist = await inSteps(indexKeyTerms(parts, vocabulary.keys));
  const scratch = new Float32Array(vocabulary.keys.length);
  const withVector = (at: number): [number, Vector] => [at, vectors[at]!];
  return { vectors, find: (x) => rankBySimilarity(x, shortlist(x).map(withVector), scratch) };
}

/** Undefined unless the model uses meaning. `ids` number the set's documents. */
export async function indexMeanings(
  set: DocumentSet,
  ids: number[],
  { model }: Classifier,
  progress: Progress,
): Promise<Reranker | undefined> {
  if (!usesPack(model)) return undefined;
  const { meaning } = await readInputs(['meaning'], [set], [], progress);
  return createReranker(model, meaning!, ids);
}

export async function indexExamples<D extends Member>(
  set: DocumentSet<D>,
  classifier: Classifier,
  progress: Progress,
): Promise<(x: Vector, inputs: Inputs, d: number) => { document: Labelled<D>; similarity: number }[]> {
  const examples = labelledIn(set);
  const { find } = await indexDocuments(examples, classifier, progress);
  const rerank = await indexMeanings(examples, [...examples.documents.keys()], classifier, progress);
  return (x, { meaning }, d) =>
    (rerank?.(find(x), meaning!, d) ?? find(x))
      .slice(0, SIMILAR_DOCUMENTS)
      .map((found) => ({ ...found, document: examples.documents[found.document]! }));
}

const TELLING_WORDS = 12;
const SAMPLE_DOCUMENTS = 40;
const SAMPLE_CHARACTERS = 1500;

/** A few documents of each class, spread evenly through it; enough for its telling words. Each has that class as its `label`. */
function sampleClasses<D extends Labelled>(documents: D[]): D[] {
  const members = new Map<string, D[]>(documents.flatMap(labelsOf).map((label) => [label, []]));
  for (const document of documents)
    for (const label of labelsOf(document)) members.get(label)!.push(document);
  return [...members].flatMap(([label, list]) =>
    list
      .filter((_, i) => i % Math.ceil(list.length / SAMPLE_DOCUMENTS) === 0)
      .map((document) => ({ ...document, label })),
  );
}

/** For each class, the words that do most to lift its own documents above the other classes. None for KNN. `classes` are the set's names for the model's. */
export async function findTellingWords(
  set: DocumentSet,
  classifier: Classifier,
  progress: Progress,
  classes = classifier.model.classes,
): Promise<TellingWords> {
  const { recipe, vocabulary, estimator } = classifier.model;
  if (estimator.kind === 'knn') return [];
  const findClass = classFinder(classes);
  const totals = classes.map(() => new Map<string, WordWeight>());
  const sample = set.subset(sampleClasses(labelledIn(set).documents));
  const chunks = sample.count({ rules: [recipe.terms], laidOut: SAMPLE_CHARACTERS }, progress);
  for await (const [documents, { counts, layouts }] of chunks) {
    documents.forEach(({ label }, d) => {
      const own = findClass(label);
      if (own === undefined) return;
      const mix = Float32Array.from(classes, (_, k) => Number(k === own) - 1 / classes.length);
      for (const [key, { word, weight }] of weighWords(
        vocabulary.keys,
        estimator,
        classifier.transform(counts[0]!, d),
        layouts[d]!,
        mix,
      )) {
        const total = totals[own]!.get(key) ?? { word, weight: 0 };
        totals[own]!.set(key, { ...total, weight: total.weight + weight });
      }
    });
  }
  return classes.map((label, k) => ({
    label,
    words: [...totals[k]!.values()]
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, TELLING_WORDS)
      .map(({ word }) => word),
  }));
}
