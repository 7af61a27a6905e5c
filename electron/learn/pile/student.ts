// Learning from unsorted documents. The teacher gives them pseudo-labels, and the student, an ordinary linear model, is
// fitted to the examples' labels and to those. No score comes from a fit that had the scored document in it:
//
//   an unsorted document   is scored by the student of the other three quarters of the pile;
//   a held-out example     by a student whose teacher did not see its fold, and so as an unsorted document would be;
//   a new document         by the mean of the four students of the first kind, which is the model.
//
// Each student is blended with a fit to its examples alone.
import { countKnown } from '../decision/novelty';
import { documentVectors, type Vectors } from '../embedding/vectors';
import { withClassNames } from '../features/class-names';
import { featuriserOf } from '../features/featuriser';
import { schemeOf } from '../features/schemes';
import { scoreHeldOut, type SplitScores } from '../fit';
import { packIfLarge } from '../learners/estimator';
import { RidgeSolver, type Average } from '../learners/ridge';
import { blend, denseRow, zeros, type Dense } from '../math/dense';
import { examplesOf, range, rowOf, type Matrix, type Vector } from '../math/matrix';
import type { Model } from '../model';
import type { Recipe } from '../recipe';
import { groupCopies } from '../validation/copies';
import type { PileScores } from './pile-scores';
import type { Pile } from './pile';
import { FOLDS, STUDENT } from '../tuning';

/** All that a student needs but the pseudo-labels, so it can be made while the teacher is at work. */
export interface StudentVectors extends Vectors {
  keys: Uint32Array;
  /** The rows as they are scored, where `matrix` holds them as they are learned from. */
  scored: Matrix;
  /** By row, for the unsorted ones. */
  quarters: Uint8Array;
  seed: number;
  forSharing?: boolean;
}

export function studentVectors(
  { corpus, examples, unsorted }: Pile,
  { weighting, seed, forSharing }: Recipe,
): StudentVectors {
  const scheme = schemeOf(weighting);
  const vectors = documentVectors(corpus, scheme, STUDENT.termsPerDocument);
  const { terms, frequencies, termWeights } = vectors;
  // A document is scored on all its terms, but for those that are in the vocabulary only because it holds them.
  const withoutOwn = termWeights.map((weight, column) =>
    frequencies[column]! > corpus.minDocuments ? weight : 0,
  );
  const { vocabulary, transform } = featuriserOf(corpus, scheme, { terms, termWeights: withoutOwn });
  // Near copies share a quarter, so that one is not scored by the other's pseudo-label.
  const groups = groupCopies({ ...corpus, classCount: corpus.classCount + 1 }, unsorted);
  const quarters = Uint8Array.from(groups, (group) => group % FOLDS.count);
  return {
    ...vectors,
    keys: vocabulary.keys,
    scored: transform(examples, unsorted),
    quarters,
    seed,
    forSharing,
  };
}

/** A fit to the examples alone would know next to nothing of a class that has none. */
const examplesShareOf = ({ hasUnseenClass }: Pile): number => (hasUnseenClass ? 0 : STUDENT.examplesShare);

class Student {
  readonly solver: RidgeSolver;

  constructor(
    private readonly pile: Pile,
    private readonly vectors: StudentVectors,
  ) {
    this.solver = new RidgeSolver(vectors.matrix, pile.corpus.classCount);
  }

  vectorsOf(rows: Uint32Array): Vector[] {
    return Array.from(rows, (row) => rowOf(this.vectors.scored, row));
  }

  /** The examples with their classes' names and, if a quarter of the pile is to be left out, the other three. */
  rowsOf(examples: Uint32Array, leftOut?: number): Uint32Array {
    const { corpus, unsorted } = this.pile;
    const taught =
      leftOut === undefined ? [] : unsorted.filter((row) => this.vectors.quarters[row] !== leftOut);
    return Uint32Array.from([...withClassNames(corpus, examplesOf(corpus, examples)).rows, ...taught]);
  }

  /** Fits the rows, and gives the inputs' scores. */
  fit(rows: Uint32Array, targets: Dense, inputs: Vector[], average?: Average): Dense {
    const { seed } = this.vectors;
    return this.solver.predict(
      {
        rows,
        targets,
        penaltyOf: () => STUDENT.penalty,
        biasFeature: STUDENT.biasFeature,
        epochs: STUDENT.epochs,
        seed,
      },
      inputs,
      average,
    );
  }
}

/** The model, with the scores of the unsorted documents. */
export function fitStudent(
  pile: Pile,
  vectors: StudentVectors,
  targets: Dense,
): Pick<Model, 'vocabulary' | 'estimator' | 'boilerplate'> & { pile: PileScores } {
  const { corpus, examples, unsorted } = pile;
  const { keys, termWeights, frequencies, quarters } = vectors;
  const student = new Student(pile, vectors);
  const inputs = student.vectorsOf(unsorted);
  const mean = zeros(targets.rows, targets.columns);
  const scores = student.fit(student.rowsOf(examples), targets, inputs, {
    into: mean,
    share: examplesShareOf(pile),
  });
  for (let quarter = 0; quarter < FOLDS.count; quarter++) {
    const positions = [...range(unsorted.length)].filter((i) => quarters[unsorted[i]!] === quarter);
    const taught = student.fit(
      student.rowsOf(examples, quarter),
      targets,
      positions.map((i) => inputs[i]!),
      { into: mean, share: (1 - examplesShareOf(pile)) / FOLDS.count },
    );
    positions.forEach((i, n) => blend(denseRow(scores, i), denseRow(taught, n), examplesShareOf(pile)));
  }
  return {
    vocabulary: { keys, termWeights },
    estimator: packIfLarge(
      student.solver.hyperplanesOf(mean, STUDENT.biasFeature),
      termWeights,
      () => frequencies,
    ),
    boilerplate: corpus.boilerplate,
    pile: {
      fingerprints: Float64Array.from(unsorted, (row) => corpus.fingerprints[row]!),
      scores: scores.values,
      known: Uint32Array.from(inputs, countKnown),
    },
  };
}

/** The scores of the held-out examples, by their rows in the corpus without the pile. `targets` has one for each split. */
export function scoreStudents(pile: Pile, vectors: StudentVectors, targets: Dense[]): SplitScores[] {
  const { corpus, examples, sortedRows, splits } = pile;
  const student = new Student(pile, vectors);
  return splits.map(({ train, test }, fold) => {
    const scored = scoreHeldOut(corpus, vectors.keys, vectors.scored, test, (rests) => {
      const inputs = [...student.vectorsOf(test), ...rests];
      const alone = student.fit(student.rowsOf(train), targets[fold]!, inputs);
      const rows = student.rowsOf(train, fold);
      const taught = student.fit(rows, targets[fold]!, inputs);
      if (vectors.forSharing) {
        const echoed = student.fit(Uint32Array.from([...rows, ...test]), targets[fold]!, inputs);
        blend(taught.values, echoed.values, 1 - STUDENT.echoShare);
      }
      blend(alone.values, taught.values, examplesShareOf(pile));
      return alone.values;
    });
    return { ...scored, rows: test.map((row) => sortedRows[examples.indexOf(row)]!) };
  });
}
