// Guesses the classes of unsorted documents. It is a ridge regression from the examples, on each document's terms and on
// its place among its neighbours; that place is what the pile adds, and it is why this cannot be applied to a new document.
import { neighbourGraph, smooth } from '../embedding/graph';
import { latentVectors } from '../embedding/lsa';
import { withClassNames } from '../features/class-names';
import type { Corpus } from '../features/corpus';
import { RidgeSolver } from '../learners/ridge';
import {
  columnMeans,
  denseRow,
  firstColumns,
  normalise,
  normaliseRows,
  zeros,
  type Dense,
} from '../math/dense';
import { classSizesOf, rowOf, type Matrix } from '../math/matrix';

/** The squared length of a document's place, beside 1 for its terms. */
const PLACE_WEIGHT = 0.8;
/** More classes need more dimensions to tell apart; with few, the later dimensions are mostly noise. */
const DIMENSIONS_PER_CLASS = 3;
const MIN_DIMENSIONS = 32;
/** Examples are fitted almost exactly. A class's name is weaker evidence. */
const PENALTIES = { example: 0.05, name: 0.7 };
const EPOCHS = 12;
/** Scores are scaled to this standard deviation before the softmax. */
const SHARPNESS = 2.5;
/** With n examples a class, chance alone gives the logarithms of the classes' estimated shares about this variance ÷ n. */
const MIX_NOISE = 0.25;
const MIX_STEPS = 10;

/** From rows to learn from, to a target for every row of the matrix: its label, or the probabilities guessed for it. */
export type Teacher = (examples: Uint32Array) => Dense;

/** `matrix` holds the corpus's `documentVectors`, and `unsorted` lists the rows to guess. */
export function createTeacher(corpus: Corpus, matrix: Matrix, unsorted: Uint32Array, seed: number): Teacher {
  const { classCount } = corpus;
  const documents = corpus.labels.length;
  const solver = new RidgeSolver(
    appendColumns(matrix, placesOf(matrix, documents, classCount, seed)),
    classCount,
  );
  return (given) => {
    const examples = { rows: given, labels: corpus.labels, classCount };
    const { rows, labels } = withClassNames(corpus, examples);
    const targets = zeros(matrix.offsets.length - 1, classCount);
    for (const row of rows) targets.values[row * classCount + labels[row]!] = 1;
    const penaltyOf = (row: number): number => (row < documents ? PENALTIES.example : PENALTIES.name);
    const scores = solver.predict({ rows, targets, penaltyOf, biasFeature: 1, epochs: EPOCHS, seed }, [
      ...unsorted,
    ]);
    const guesses = probabilitiesOf(scores, classSizesOf(examples));
    unsorted.forEach((row, i) => denseRow(targets, row).set(denseRow(guesses, i)));
    return targets;
  };
}

/** The smoothed latent vectors of the documents. A class's name lies at the mean of the documents that share its terms. */
function placesOf(matrix: Matrix, documents: number, classCount: number, seed: number): Dense {
  const documentRows = { ...matrix, offsets: matrix.offsets.subarray(0, documents + 1) };
  const latent = latentVectors(documentRows, seed);
  const dimensions = Math.max(MIN_DIMENSIONS, DIMENSIONS_PER_CLASS * classCount);
  const smoothed = smooth(
    neighbourGraph(documentRows, latent),
    normaliseRows(firstColumns(latent, dimensions)),
  );
  const places = zeros(matrix.offsets.length - 1, smoothed.columns);
  places.values.set(smoothed.values);

  const namesWith = new Map<number, { place: Float32Array; value: number }[]>();
  const isInName = new Uint8Array(matrix.columns);
  for (let row = documents; row < places.rows; row++) {
    const { indices, values } = rowOf(matrix, row);
    indices.forEach((term, i) => {
      isInName[term] = 1;
      namesWith.set(term, [
        ...(namesWith.get(term) ?? []),
        { place: denseRow(places, row), value: values[i]! },
      ]);
    });
  }
  const mean = columnMeans(smoothed);
  for (let row = 0; row < documents; row++) {
    const { indices, values } = rowOf(matrix, row);
    const own = denseRow(smoothed, row);
    for (let i = 0; i < indices.length; i++) {
      if (!isInName[indices[i]!]) continue;
      for (const { place, value } of namesWith.get(indices[i]!)!)
        for (let k = 0; k < own.length; k++) place[k]! += value * values[i]! * (own[k]! - mean[k]!);
    }
  }
  for (let row = documents; row < places.rows; row++) normalise(denseRow(places, row));
  return { ...places, values: places.values.map((value) => value * Math.sqrt(PLACE_WEIGHT)) };
}

function appendColumns(matrix: Matrix, more: Dense): Matrix {
  const offsets = matrix.offsets.map((offset, row) => offset + row * more.columns);
  const [indices, values] = [new Uint32Array(offsets.at(-1)!), new Float32Array(offsets.at(-1)!)];
  const added = new Uint32Array(more.columns).map((_, column) => matrix.columns + column);
  for (let row = 0; row < more.rows; row++) {
    const own = rowOf(matrix, row);
    const [start, middle] = [offsets[row]!, offsets[row]! + own.indices.length];
    indices.set(own.indices, start);
    values.set(own.values, start);
    indices.set(added, middle);
    values.set(denseRow(more, row), middle);
  }
  return { offsets, indices, values, columns: matrix.columns + more.columns };
}

/**
 * A softmax, corrected for the class mix. A class whose few examples happen to be typical draws more than its share, so
 * the estimated shares are shrunk towards equal ones by as much as chance explains of their spread (as James and Stein
 * shrink means), and each class's scores are shifted until it has its share.
 */
export function probabilitiesOf(scores: Dense, classSizes: number[]): Dense {
  const { rows, columns } = scores;
  let variance = 0;
  for (let row = 0; row < rows; row++) variance += varianceOf(denseRow(scores, row)) / rows;
  const scale = variance && SHARPNESS / Math.sqrt(variance);
  const chances = zeros(rows, columns);
  for (let row = 0; row < rows; row++) {
    const own = denseRow(scores, row);
    const top = Math.max(...own);
    own.forEach(
      (score, k) => (chances.values[row * columns + k] = Math.exp(Math.max(-30, scale * (score - top)))),
    );
  }
  reweigh(chances, new Float64Array(columns).fill(1));

  const estimated = columnMeans(chances);
  const noise = classSizes.reduce((sum, size) => sum + MIX_NOISE / (size || 1), 0) / columns;
  const shrinkage = Math.min(1, noise / varianceOf(estimated.map(Math.log)));
  const shares = estimated.map((share) => share ** (1 - shrinkage));
  for (let step = 0; step < MIX_STEPS; step++)
    reweigh(
      chances,
      columnMeans(chances).map((share, k) => shares[k]! / share),
    );
  return chances;
}

function varianceOf(values: Float32Array | Float64Array): number {
  let [sum, squares] = [0, 0];
  for (const value of values) {
    sum += value;
    squares += value * value;
  }
  return Math.max(0, squares / values.length - (sum / values.length) ** 2);
}

/** Multiplies each column by its factor, and scales each row to sum to 1. */
function reweigh({ columns, values }: Dense, factors: Float64Array): void {
  for (let at = 0; at < values.length; at += columns) {
    let total = 0;
    for (let k = 0; k < columns; k++) total += values[at + k]! *= factors[k]!;
    for (let k = 0; k < columns; k++) values[at + k]! /= total;
  }
}
