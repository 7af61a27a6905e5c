// Learning from unsorted documents. The teacher guesses their classes, and the student, an ordinary linear model, is
// fitted to the examples' labels and those guesses. No score comes from a fit that had the scored document in it:
//
//   an unsorted document   is scored by the student of the other three quarters of the pile;
//   a held-out example     by a student whose teacher did not see its fold, and so as an unsorted document would be;
//   a new document         by the mean of the four students of the first kind, which is the model.
//
// Each student is blended with a fit to its examples alone.
import { countKnown, measureNovelty } from '../decision/novelty';
import { documentVectors } from '../embedding/vectors';
import { withClassNames } from '../features/class-names';
import type { Corpus } from '../features/corpus';
import { featuriserOf } from '../features/featuriser';
import { createPassageRemover } from '../features/passages';
import { schemeOf } from '../features/schemes';
import type { SplitScores } from '../fit';
import { affinityOf, packIfLarge } from '../learners/estimator';
import { RidgeSolver, type Average } from '../learners/ridge';
import { denseRow, zeros, type Dense } from '../math/dense';
import { examplesOf, range, rowOf, type Vector } from '../math/matrix';
import type { Model } from '../model';
import type { OnProgress } from '../progress';
import type { Recipe } from '../recipe';
import { groupCopies } from '../validation/copies';
import { FOLDS, type Split } from '../validation/folds';
import type { Guessed } from './guessed';
import { whyPileCannotHelp } from './choice';
import { createTeacher } from './teacher';

/**
 * The share of the model that is a fit to the examples alone. It keeps alive the classes of which the pile has few
 * documents or none, which the next batch may be full of.
 */
const EXAMPLES_SHARE = 0.5;
/** In terms a document. The student will be given whole documents, so it learns from more of each than the teacher needs. */
const TEACHER_TERMS = 300;
const STUDENT_TERMS = 1000;
const PENALTY = 0.5;
const BIAS_FEATURE = 0.3;
const EPOCHS = 3;

export interface PileFit {
  fitted: Pick<Model, 'vocabulary' | 'estimator' | 'passages'> & { guessed: Guessed };
  parts: SplitScores[];
}

/**
 * `whole` has the rows of `sorted` in the same order, and among them the unsorted documents, whose label is the number of
 * classes. The splits, and the scores of their test rows, are in the rows of `sorted`. Gives nothing if too few of the
 * unsorted documents turn out to be readable and distinct.
 */
export function learnFromPile(
  sorted: Corpus,
  whole: Corpus,
  splits: Split[],
  { weighting, seed }: Recipe,
  onProgress: OnProgress,
): PileFit | undefined {
  const { classCount, labels, fingerprints, minDocuments } = whole;
  const examples = range(labels.length).filter((row) => labels[row]! < classCount);
  const unsorted = distinctUnsorted(whole, sorted);
  if (whyPileCannotHelp(examples.length, classCount, unsorted.length)) return undefined;
  const scheme = schemeOf(weighting);
  const { matrix, terms, frequencies, termWeights } = documentVectors(whole, scheme, STUDENT_TERMS);
  const inWhole = (rows: Uint32Array): Uint32Array => rows.map((row) => examples[row]!);
  const folds = splits.map(({ train, test }) => ({ train: inWhole(train), test: inWhole(test) }));
  const teach = createTeacher(
    whole,
    documentVectors(whole, scheme, TEACHER_TERMS).matrix,
    { unsorted, splits: folds },
    seed,
  );
  onProgress(0.5);

  // A document is scored on all its terms, but for those that are in the vocabulary only because it holds them.
  const withoutOwn = termWeights.map((weight, column) => (frequencies[column]! > minDocuments ? weight : 0));
  const { vocabulary, transform } = featuriserOf(whole, scheme, { terms, termWeights: withoutOwn });
  const scored = transform(examples, unsorted);
  const vectorsOf = (rows: Uint32Array): Vector[] => Array.from(rows, (row) => rowOf(scored, row));

  // Near copies share a quarter, so that one is not scored by a guess about the other.
  const groups = groupCopies({ ...whole, classCount: classCount + 1 }, unsorted);
  const quarterOf = (row: number): number => groups[row]! % FOLDS;
  const solver = new RidgeSolver(matrix, classCount);
  const fit = (rows: Uint32Array, targets: Dense, inputs: Vector[], average?: Average): Dense =>
    solver.predict(
      { rows, targets, penaltyOf: () => PENALTY, biasFeature: BIAS_FEATURE, epochs: EPOCHS, seed },
      inputs,
      average,
    );
  const named = (rows: Uint32Array): Uint32Array => withClassNames(whole, examplesOf(whole, rows)).rows;
  const withPile = (rows: Uint32Array, leftOut: number): Uint32Array =>
    Uint32Array.from([...named(rows), ...unsorted.filter((row) => quarterOf(row) !== leftOut)]);
  const blend = (alone: number, taught: number): number =>
    EXAMPLES_SHARE * alone + (1 - EXAMPLES_SHARE) * taught;

  const targets = teach(examples);
  const mean = zeros(targets.rows, classCount);
  const scores = fit(named(examples), targets, vectorsOf(unsorted), { into: mean, share: EXAMPLES_SHARE });
  for (let quarter = 0; quarter < FOLDS; quarter++) {
    const positions = range(unsorted.length).filter((i) => quarterOf(unsorted[i]!) === quarter);
    const vectors = vectorsOf(positions.map((i) => unsorted[i]!));
    const taught = fit(withPile(examples, quarter), targets, vectors, {
      into: mean,
      share: (1 - EXAMPLES_SHARE) / FOLDS,
    });
    positions.forEach((i, n) =>
      denseRow(scores, i).forEach((score, k, own) => (own[k] = blend(score, denseRow(taught, n)[k]!))),
    );
  }
  onProgress(0.75);

  const { passages } = sorted;
  const removePassages = createPassageRemover(vocabulary.keys, passages);
  const parts = splits.map(({ train, test }, fold): SplitScores => {
    const known = inWhole(train);
    const vectors = vectorsOf(inWhole(test));
    const rests = vectors.map((x, i) => removePassages(x, sorted.sizes[test[i]!]!));
    const inputs = [...vectors, ...rests.filter((rest) => rest !== undefined)];
    const foldTargets = teach(known);
    const found = fit(named(known), foldTargets, inputs);
    const taught = fit(withPile(known, fold), foldTargets, inputs);
    found.values.forEach((score, i) => (found.values[i] = blend(score, taught.values[i]!)));
    let nextRest = test.length;
    return {
      rows: test,
      scores: found.values.slice(0, test.length * classCount),
      novelty: vectors.map((x, i) =>
        measureNovelty(countKnown(x), sorted.sizes[test[i]!]!, affinityOf(denseRow(found, i))),
      ),
      restScores: rests.map((rest) => rest && denseRow(found, nextRest++).slice()),
    };
  });

  return {
    fitted: {
      vocabulary: { keys: vocabulary.keys, termWeights },
      estimator: packIfLarge(solver.hyperplanesOf(mean, BIAS_FEATURE), termWeights, () => frequencies),
      passages,
      guessed: {
        fingerprints: Float64Array.from(unsorted, (row) => fingerprints[row]!),
        scores: scores.values,
        known: unsorted.map((row) => countKnown(rowOf(scored, row))),
      },
    },
    parts,
  };
}

/** One row for each text that is unsorted, has terms, and is not an example too. */
function distinctUnsorted({ fingerprints, sizes }: Corpus, sorted: Corpus): Uint32Array {
  const seen = new Set(sorted.fingerprints);
  const isNew = (fingerprint: number): boolean => seen.size < seen.add(fingerprint).size;
  return range(fingerprints.length).filter((row) => sizes[row] && isNew(fingerprints[row]!));
}
