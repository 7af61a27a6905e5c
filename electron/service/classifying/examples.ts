// What can be told only with labelled documents at hand. A model does not carry their text, so that sharing one
// does not share them.
import type { TellingWords } from '../../../shared/explanation';
import type { Classifier } from '../../learn/classifier';
import type { Vector } from '../../learn/math/matrix';
import { weighWords, type WordWeight } from '../../learn/explain/explanation';
import { SimilarIndexBuilder } from '../../learn/explain/similar';
import type { TermCounts } from '../../learn/features/terms';
import { classFinder } from '../documents/class-names';
import type { Labelled } from '../documents/labelled';
import { createPacer } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import { inChunks, type Entries } from '../workers/chunks';
import type { DocumentPool } from '../workers/document-pool';
import type { CountedChunk } from '../workers/document-worker';

const SIMILAR_DOCUMENTS = 3;

/** Finds the documents most like a vector, as positions among the entries. */
export type ExampleFinder = (x: Vector) => { document: number; similarity: number }[];

/** `counted` yields the terms of all `size` documents, in order. */
export async function indexExamples(
  classifier: Classifier,
  size: number,
  counted: AsyncIterable<TermCounts[]>,
): Promise<ExampleFinder> {
  const builder = new SimilarIndexBuilder(size, classifier.model.vocabulary.keys.length);
  const pace = createPacer();
  for await (const batches of counted) {
    for (const batch of batches) {
      batch.lengths.forEach((_, d) => builder.add(classifier.vectorise(batch, d)));
      await pace();
    }
  }
  const find = builder.finish();
  return (x) => find(x, SIMILAR_DOCUMENTS);
}

const TELLING_WORDS = 12;
const SAMPLE_DOCUMENTS = 40;
const SAMPLE_CHARACTERS = 1500;

/** A few documents of each class, spread evenly through it; enough for its telling words. */
export function sampleClasses<D extends { label: string }>(documents: D[]): D[] {
  const members = new Map<string, D[]>(documents.map(({ label }) => [label, []]));
  for (const document of documents) members.get(document.label)!.push(document);
  return [...members.values()].flatMap((list) =>
    list.filter((_, i) => i % Math.ceil(list.length / SAMPLE_DOCUMENTS) === 0),
  );
}

/** For each class, the words that do most to lift its own documents above the other classes. None for KNN. */
export async function findTellingWords(
  workers: DocumentPool,
  classifier: Classifier,
  entries: Entries<Labelled>,
  progress: Progress,
): Promise<TellingWords> {
  const { recipe, classes, vocabulary, machine } = classifier.model;
  if (machine.kind === 'knn') return [];
  const findClass = classFinder(classes);
  const totals = classes.map(() => new Map<string, WordWeight>());
  const count = (batch: Labelled[]): Promise<CountedChunk> =>
    workers.count(batch, [recipe.terms], progress.signal, SAMPLE_CHARACTERS);
  for await (const [batch, { counts, layouts }] of inChunks(workers, entries, 'reading', progress, count)) {
    batch.forEach(({ label }, d) => {
      const own = findClass(label);
      if (own === undefined) return;
      const mix = Float32Array.from(classes, (_, k) => Number(k === own) - 1 / classes.length);
      for (const [key, { word, weight }] of weighWords(
        vocabulary.keys,
        machine,
        classifier.vectorise(counts[0]!, d),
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
