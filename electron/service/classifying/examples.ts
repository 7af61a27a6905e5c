// What can be told only with labelled documents at hand. A model does not carry their text, so that sharing one
// does not share them.
import type { TellingWords } from '../../../shared/explanation';
import { labelsOf } from '../../../shared/classes/label-sets';
import type { Classifier } from '../../learn/classifier';
import type { Vector } from '../../learn/math/matrix';
import { weighWords, type WordWeight } from '../../learn/explain/explanation';
import { SimilarIndexBuilder } from '../../learn/explain/similar';
import { classFinder } from '../documents/class-names';
import { labelledIn, type DocumentSet, type Labelled, type Member } from '../documents/document-set';
import { createPacer } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';

export const SIMILAR_DOCUMENTS = 3;

/** Finds the documents most like a vector. */
type ExampleFinder<D> = (x: Vector) => { document: D; similarity: number }[];

/** Indexes a set's labelled documents in memory, which pays where a whole batch is looked up among them. */
export async function indexExamples<D extends Member>(
  set: DocumentSet<D>,
  classifier: Classifier,
  progress: Progress,
): Promise<ExampleFinder<Labelled<D>>> {
  const examples = labelledIn(set);
  const { recipe, vocabulary } = classifier.model;
  const builder = new SimilarIndexBuilder(examples.documents.length, vocabulary.keys.length);
  const pace = createPacer();
  for await (const [chunk, { counts }] of examples.count({ rules: [recipe.terms] }, progress)) {
    for (const d of chunk.keys()) {
      builder.add(classifier.transform(counts[0]!, d));
      await pace();
    }
  }
  const find = builder.finish();
  return (x) =>
    find(x, SIMILAR_DOCUMENTS).map((found) => ({ ...found, document: examples.documents[found.document]! }));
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
