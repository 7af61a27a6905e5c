// Gives pseudo-labels to unsorted documents. It is a ridge regression from the examples, on each document's terms and its
// embedding. The embedding is what the pile adds, and is why this cannot be applied to a new document.
import { documentVectors } from '../embedding/vectors';
import { withClassNames } from '../features/class-names';
import { schemeOf } from '../features/schemes';
import { RidgeSolver } from '../learners/ridge';
import { denseRow, zeros, type Dense } from '../math/dense';
import { classSizesOf, examplesOf, rowOf, type Matrix } from '../math/matrix';
import type { Recipe } from '../recipe';
import { fitBelonging } from './belonging';
import { pseudoLabelsOf } from './pseudo-labels';
import type { Pile } from './pile';
import { embeddingsOf } from './embeddings';
import { TEACHER } from '../tuning';

/** A target for each row of the corpus: its label, or its pseudo-label. */
export interface Targets {
  /** As taught by all the examples. */
  whole: Dense;
  /** As taught by the training examples of each split. */
  bySplit: Dense[];
}

export function pseudoLabelPile(
  { corpus, examples: all, unsorted, splits }: Pile,
  { weighting, seed, forSharing }: Recipe,
): Targets {
  const { classCount } = corpus;
  const { matrix } = documentVectors(corpus, schemeOf(weighting), TEACHER.termsPerDocument);
  const documents = corpus.labels.length;
  const embeddings = embeddingsOf(matrix, documents, classCount, seed);
  const solver = new RidgeSolver(
    appendColumns(matrix, embeddings, Math.sqrt(TEACHER.embeddingWeight)),
    classCount,
  );
  const penaltyOf = (row: number): number =>
    row < documents ? TEACHER.penalties.example : TEACHER.penalties.name;

  function score(
    examples: Uint32Array,
    inputs: number[],
    biasFeature: number,
  ): { scores: Dense; targets: Dense } {
    const { rows, labels } = withClassNames(corpus, examplesOf(corpus, examples));
    const targets = zeros(embeddings.rows, classCount);
    for (const row of rows) targets.values[row * classCount + labels[row]!] = 1;
    return {
      scores: solver.predict({ rows, targets, penaltyOf, biasFeature, epochs: TEACHER.epochs, seed }, inputs),
      targets,
    };
  }

  // Without a bias, a document far from all examples scores about 0 for every class.
  const reaches = splits.map(({ train, test }) => {
    const { scores } = score(train, [...unsorted, ...test], 0);
    return Array.from({ length: scores.rows }, (_, i) => Math.max(...denseRow(scores, i)));
  });
  const chanceAt = fitBelonging(
    reaches.flatMap((all) => all.slice(unsorted.length)),
    reaches.length ? Array.from(unsorted, (_, i) => reaches[i % reaches.length]![i]!) : [],
  );
  const belonging = Float32Array.from(unsorted, (_, i) =>
    chanceAt(reaches.reduce((sum, all) => sum + all[i]!, 0) / reaches.length),
  );

  /** `others` get pseudo-labels as well, and have the given reaches. */
  function teach(examples: Uint32Array, others: Iterable<number> = [], theirReaches: number[] = []): Dense {
    const taught = [...unsorted, ...others];
    const { scores, targets } = score(examples, taught, 1);
    const sizes = classSizesOf(examplesOf(corpus, examples));
    boostSmallClasses(scores, sizes, TEACHER.sizeBoosts.scores);
    const chances = pseudoLabelsOf(
      scores,
      Float32Array.from([...belonging, ...theirReaches.map(chanceAt)]),
      sizes,
    );
    taught.forEach((row, i) => denseRow(targets, row).set(denseRow(chances, i)));
    boostSmallClasses(targets, sizes, TEACHER.sizeBoosts.targets);
    return targets;
  }
  const bySplit = splits.map(({ train, test }, fold) =>
    forSharing ? teach(train, test, reaches[fold]!.slice(unsorted.length)) : teach(train),
  );
  return { whole: teach(all), bySplit };
}

/** Multiplies each class's column by 1 + boost · ln(largest size / its size). */
function boostSmallClasses({ columns, values }: Dense, sizes: number[], boost: number): void {
  const largest = Math.max(1, ...sizes);
  const factors = sizes.map((size) => 1 + boost * Math.log(largest / (size || 1)));
  for (let at = 0; at < values.length; at += columns)
    for (let k = 0; k < columns; k++) values[at + k]! *= factors[k]!;
}

function appendColumns(matrix: Matrix, more: Dense, scale: number): Matrix {
  const offsets = matrix.offsets.map((offset, row) => offset + row * more.columns);
  const [indices, values] = [new Uint32Array(offsets.at(-1)!), new Float32Array(offsets.at(-1)!)];
  const added = new Uint32Array(more.columns).map((_, column) => matrix.columns + column);
  for (let row = 0; row < more.rows; row++) {
    const own = rowOf(matrix, row);
    const [start, middle] = [offsets[row]!, offsets[row]! + own.indices.length];
    indices.set(own.indices, start);
    values.set(own.values, start);
    indices.set(added, middle);
    for (let column = 0; column < more.columns; column++)
      values[middle + column] = scale * more.values[row * more.columns + column]!;
  }
  return { offsets, indices, values, columns: matrix.columns + more.columns };
}
