// Guesses the classes of unsorted documents. It is a ridge regression from the examples, on each document's terms and on
// its place among its neighbours; that place is what the pile adds, and it is why this cannot be applied to a new document.
import { documentVectors } from '../embedding/vectors';
import { withClassNames } from '../features/class-names';
import { schemeOf } from '../features/schemes';
import { RidgeSolver } from '../learners/ridge';
import { denseRow, zeros, type Dense } from '../math/dense';
import { classSizesOf, examplesOf, rowOf, type Matrix } from '../math/matrix';
import type { Recipe } from '../recipe';
import { fitBelonging } from './belonging';
import { guessesOf } from './pseudo-labels';
import type { Pile } from './pile';
import { placesOf } from './embeddings';

const TERMS_PER_DOCUMENT = 300;
/** The squared length of a document's place, beside 1 for its terms. */
const PLACE_WEIGHT = 0.8;
/** Examples are fitted almost exactly. A class's name is weaker evidence. */
const PENALTIES = { example: 0.05, name: 0.7 };
const EPOCHS = 8;
/** Ridge favours the classes with most examples, so the others' scores and targets are raised, as WRCut's weights start. */
const SIZE_BOOSTS = { scores: 0.3, targets: 0.15 };

/** A target for each row of the corpus: its label, or its guessed probabilities. */
export interface Targets {
  /** As guessed from all the examples. */
  whole: Dense;
  /** As guessed from the training examples of each split. */
  bySplit: Dense[];
}

export function guessPile(
  { corpus, examples: all, unsorted, splits }: Pile,
  { weighting, seed, forSharing }: Recipe,
): Targets {
  const { classCount } = corpus;
  const { matrix } = documentVectors(corpus, schemeOf(weighting), TERMS_PER_DOCUMENT);
  const documents = corpus.labels.length;
  const places = placesOf(matrix, documents, classCount, seed);
  const solver = new RidgeSolver(appendColumns(matrix, places, Math.sqrt(PLACE_WEIGHT)), classCount);
  const penaltyOf = (row: number): number => (row < documents ? PENALTIES.example : PENALTIES.name);

  function score(
    examples: Uint32Array,
    inputs: number[],
    biasFeature: number,
  ): { scores: Dense; targets: Dense } {
    const { rows, labels } = withClassNames(corpus, examplesOf(corpus, examples));
    const targets = zeros(places.rows, classCount);
    for (const row of rows) targets.values[row * classCount + labels[row]!] = 1;
    return {
      scores: solver.predict({ rows, targets, penaltyOf, biasFeature, epochs: EPOCHS, seed }, inputs),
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

  /** `others` are guessed as well, and have the given reaches. */
  function teach(examples: Uint32Array, others: Iterable<number> = [], theirReaches: number[] = []): Dense {
    const guessed = [...unsorted, ...others];
    const { scores, targets } = score(examples, guessed, 1);
    const sizes = classSizesOf(examplesOf(corpus, examples));
    boostSmallClasses(scores, sizes, SIZE_BOOSTS.scores);
    const guesses = guessesOf(
      scores,
      Float32Array.from([...belonging, ...theirReaches.map(chanceAt)]),
      sizes,
    );
    guessed.forEach((row, i) => denseRow(targets, row).set(denseRow(guesses, i)));
    boostSmallClasses(targets, sizes, SIZE_BOOSTS.targets);
    return targets;
  }
  const bySplit = splits.map(({ train, test }, fold) =>
    forSharing ? teach(train, test, reaches[fold]!.slice(unsorted.length)) : teach(train),
  );
  return { whole: teach(all), bySplit };
}

/** Multiplies each class's column by 1 + boost · ln(largest size / its size). */
function boostSmallClasses({ columns, values }: Dense, sizes: number[], boost: number): void {
  const largest = Math.max(...sizes);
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
