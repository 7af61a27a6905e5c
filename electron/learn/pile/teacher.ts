// Gives pseudo-labels to unsorted documents. It is a ridge regression from the examples, on each document's terms and its
// embedding. The embedding is what the pile adds, and is why this cannot be applied to a new document.
import { documentVectors } from '../embedding/vectors';
import { withClassNames } from '../features/class-names';
import { schemeOf } from '../features/schemes';
import { boostSmallClasses, RidgeSolver } from '../learners/ridge';
import { denseRow, denseRows, pickRows, transpose, zeros, type Dense } from '../math/dense';
import { classSizesOf, argmax, bestOf, examplesOf, range, rowOf, type Matrix } from '../math/matrix';
import type { Recipe } from '../recipe';
import { fitBelonging } from './belonging';
import { pseudoLabelsOf, type Targets } from './pseudo-labels';
import type { Pile } from './pile';
import { embeddingsOf } from './embeddings';
import { TEACHER } from '../tuning';
import { centredVectors } from '../evidence/meaning/vectors';

export function pseudoLabelPile(
  { corpus, examples: all, unsorted, splits, meanings, hasUnseenClass }: Pile,
  { weighting, seed, forSharing, isComplete }: Recipe,
): Targets {
  const { classCount } = corpus;
  const { matrix } = documentVectors(corpus, schemeOf(weighting), TEACHER.termsPerDocument);
  const documents = corpus.labels.length;
  // A class's one vector of meaning stands for its description and for its name.
  const vectorOf = (row: number): number =>
    row < documents ? row : documents + ((row - documents) % classCount);
  const meaning =
    meanings &&
    pickRows(centredVectors(meanings, corpus.origins), range(matrix.offsets.length - 1).map(vectorOf));
  const embeddings = embeddingsOf(matrix, classCount, seed, meaning);
  const solver = new RidgeSolver(appendColumns(matrix, embeddings), classCount);

  /** `seeds` are unsorted rows that stand in for examples, with their classes. */
  function score(
    examples: Uint32Array,
    inputs: number[],
    biasFeature: number,
    seeds = new Map<number, number>(),
  ): { scores: Dense; targets: Dense } {
    const { rows: known, labels } = withClassNames(corpus, examplesOf(corpus, examples));
    const rows = Uint32Array.from([...known, ...seeds.keys()]);
    const targets = zeros(embeddings.rows, classCount);
    for (const row of rows) targets.values[row * classCount + (seeds.get(row) ?? labels[row]!)] = 1;
    const { penalties, epochs } = TEACHER;
    const penaltyOf = (row: number): number =>
      seeds.has(row) ? penalties.seed : row < documents ? penalties.example : penalties.name;
    return {
      scores: solver.predict({ rows, targets, penaltyOf, biasFeature, epochs, seed }, inputs),
      targets,
    };
  }

  // Without a bias, a document far from all examples scores about 0 for every class.
  const reaches = splits.map(({ train, test }) => {
    const { scores } = score(train, [...unsorted, ...test], 0);
    return Array.from({ length: scores.rows }, (_, i) => Math.max(...denseRow(scores, i)));
  });
  // The documents of a class with no examples are far from all examples, and still belong.
  const chanceAt =
    hasUnseenClass || isComplete
      ? () => 1
      : fitBelonging(
          reaches.flatMap((all) => all.slice(unsorted.length)),
          reaches.length ? Array.from(unsorted, (_, i) => reaches[i % reaches.length]![i]!) : [],
        );
  const belonging = Float32Array.from(unsorted, (_, i) =>
    chanceAt(reaches.reduce((sum, all) => sum + all[i]!, 0) / reaches.length),
  );

  /** `others` get pseudo-labels as well, and have the given reaches. */
  function teach(examples: Uint32Array, others: Iterable<number> = [], theirReaches: number[] = []): Dense {
    const taught = [...unsorted, ...others];
    const sizes = classSizesOf(examplesOf(corpus, examples));
    const shares = Float32Array.from([...belonging, ...theirReaches.map(chanceAt)]);
    function label(seeds: Map<number, number>): { chances: Dense; targets: Dense; seeded: number[] } {
      const { scores, targets } = score(examples, taught, 1, seeds);
      const seeded = [...sizes];
      for (const k of seeds.values()) seeded[k]!++;
      boostSmallClasses(scores, seeded, TEACHER.sizeBoosts.scores);
      return { chances: pseudoLabelsOf(scores, shares, sizes), targets, seeded };
    }
    const first = label(new Map());
    const seeds = seedsOf(denseRows(first.chances, 0, unsorted.length), unsorted, sizes);
    const { chances, targets, seeded } = seeds.size ? label(seeds) : first;
    taught.forEach((row, i) => denseRow(targets, row).set(denseRow(chances, i)));
    boostSmallClasses(targets, seeded, TEACHER.sizeBoosts.targets);
    return targets;
  }
  const bySplit = splits.map(({ train, test }, fold) =>
    forSharing ? teach(train, test, reaches[fold]!.slice(unsorted.length)) : teach(train),
  );
  return { whole: teach(all), bySplit };
}

/** Without these, the first few examples of some classes would draw the whole pile away from the classes that are only described. */
function seedsOf(chances: Dense, rows: Uint32Array, sizes: number[]): Map<number, number> {
  const byClass = transpose(chances);
  const countOf = (size: number): number =>
    Math.max(0, Math.min(TEACHER.seeds - size, 2 * (Math.max(...sizes) - size)));
  return new Map(
    sizes.flatMap((size, k) =>
      bestOf(denseRow(byClass, k), countOf(size))
        .filter((i) => argmax(denseRow(chances, i)) === k)
        .map((i): [number, number] => [rows[i]!, k]),
    ),
  );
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
    for (let column = 0; column < more.columns; column++)
      values[middle + column] = more.values[row * more.columns + column]!;
  }
  return { offsets, indices, values, columns: matrix.columns + more.columns };
}
