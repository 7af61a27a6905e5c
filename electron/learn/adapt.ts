// The default recipe's constants suit a library of hundreds of documents a class. A smaller one gets its own: the
// opening of a text may be a title or only mail headers, and a few examples cannot teach the SVM to ignore it.
//
// Each setting is tried by leaving one example out at a time. Ridge regression stands in for the SVM, which it nearly
// equals when every example is a support vector, because its leave-one-out scores cost one matrix inverse:
//   left-out score of i = tᵢ − (K⁻¹t)ᵢ / (K⁻¹)ᵢᵢ,   K = the examples' Gram matrix + bias + penalty · I
import type { Corpus } from './features/corpus';
import { featuriserOf } from './features/featuriser';
import { documentFrequencies } from './features/frequencies';
import { BLOCK_COUNT, blockOf } from './features/terms';
import { smoothedIdf } from './features/weighting';
import { buildIndex, createMeasurer } from './learners/inverted-index';
import { denseRow, multiply, zeros, type Dense } from './math/dense';
import { invert } from './math/eigen';
import { examplesOf, range, rowOf, rowsByClass } from './math/matrix';
import type { Recipe } from './recipe';
import { groupCopies } from './validation/copies';
import { BRIEF } from './learners/scratch';
import { SMALL_LIBRARY } from './tuning';
import { pairedZ } from './validation/significance';

/** The recipe for these rows. The papers' methods keep theirs. */
export function adaptRecipe(corpus: Corpus, rows: Uint32Array, recipe: Recipe): Recipe {
  const { weighting, learner, weightSearch } = recipe;
  const meanSize = rows.length / corpus.classCount;
  if (weighting.kind !== 'entropy' || learner.kind !== 'svm' || meanSize > SMALL_LIBRARY.maxSize)
    return recipe;
  const start = meanSize <= SMALL_LIBRARY.fewSize ? SMALL_LIBRARY.fewBlockFactors : weighting.blockFactors;
  const sample = sampleOf(corpus, rows);
  // What suits a few documents a class need not suit more, so the evidence of a sample must be the stronger.
  const minZ = SMALL_LIBRARY.minZ * Math.sqrt(rows.length / sample.length);
  const blockFactors =
    sample.length < SMALL_LIBRARY.minSample
      ? start
      : search(start, createLoss(corpus, sample, learner.cost), minZ);
  return {
    ...recipe,
    weighting: { ...weighting, blockFactors },
    weightSearch: {
      ...weightSearch,
      minGain: Math.max(weightSearch.minGain, SMALL_LIBRARY.minDocumentsGained / (meanSize || 1)),
    },
  };
}

/**
 * The first few distinct documents of each class that has two, in the rows' order, which is as good as random. One with
 * several classes counts under its first.
 */
function sampleOf(corpus: Corpus, rows: Uint32Array): Uint32Array {
  const groups = groupCopies(corpus, rows);
  const distinct = Uint32Array.from(new Map(Array.from(rows, (row) => [groups[row]!, row])).values());
  const classes = rowsByClass({ ...examplesOf(corpus, distinct), labelSets: undefined }).filter(
    (members) => members.length > 1,
  );
  const each = Math.max(3, Math.floor(SMALL_LIBRARY.maxSample / classes.length));
  const sample = classes.length > 1 ? classes.flatMap((members) => members.slice(0, each)) : [];
  return Uint32Array.from(sample.slice(0, SMALL_LIBRARY.maxSample)).sort();
}

/** Gives each example's loss when it is left out. */
type Loss = (blockFactors: number[]) => number[];

function search(start: number[], lossOf: Loss, minZ: number): number[] {
  let best = { factors: start, losses: lossOf(start) };
  // The blocks of the opening come last, and are the likeliest to be noise that would blur the other trials.
  for (let block = start.length - 1; block >= 0; block--) {
    for (const step of SMALL_LIBRARY.factorSteps) {
      const factors = best.factors.with(block, step * start[block]!);
      const losses = lossOf(factors);
      if (pairedZ(losses.map((loss, i) => best.losses[i]! - loss - 1e-4)) <= minZ) continue;
      best = { factors, losses };
      break;
    }
  }
  return best.factors;
}

function createLoss(corpus: Corpus, rows: Uint32Array, cost: number): Loss {
  const grams = blockGrams(corpus, rows);
  const size = rows.length;
  const present = [...new Set(Array.from(rows, (row) => corpus.labels[row]!))];
  const labels = Array.from(rows, (row) => present.indexOf(corpus.labels[row]!));
  const targets = zeros(size, present.length);
  const classSizes = present.map(() => 0);
  labels.forEach((label, i) => {
    denseRow(targets, i)[label] = 1;
    classSizes[label]!++;
  });

  return (blockFactors) => {
    const kernel = zeros(size, size);
    const total = blockFactors.reduce((sum, factor) => sum + factor ** 2, 0);
    kernel.values.fill(1);
    blockFactors.forEach((factor, block) => {
      const [share, { values }] = [factor ** 2 / total, grams[block]!];
      for (let i = 0; i < values.length; i++) kernel.values[i]! += share * values[i]!;
    });
    for (let i = 0; i < size; i++) kernel.values[i * size + i]! += 1 / (2 * cost);
    const inverse = invert(kernel);
    const alphas = multiply(inverse, targets);
    // Leaving an example out makes its class the smallest, so each class's share of the others is taken off its score.
    const scores = labels.map((label, i) =>
      Array.from(denseRow(alphas, i), (alpha, k) => {
        const own = Number(k === label);
        return own - alpha / inverse.values[i * size + i]! - (classSizes[k]! - own) / (size - 1);
      }),
    );
    return logLosses(scores, labels);
  };
}

function logLosses(scores: number[][], labels: number[]): number[] {
  const all = scores.flat();
  const scale =
    SMALL_LIBRARY.inverseTemperature /
    (Math.sqrt(all.reduce((sum, score) => sum + score ** 2, 0) / all.length) || 1);
  return scores.map((own, i) =>
    Math.log(own.reduce((sum, score) => sum + Math.exp(scale * (score - own[labels[i]!]!)), 0)),
  );
}

/** For each block, the cosines of the rows' TF-IDF vectors in it. Entropy weights would give away the left-out label. */
function blockGrams(corpus: Corpus, rows: Uint32Array): Dense[] {
  const frequencies = documentFrequencies(corpus, rows);
  const terms = range(frequencies.length).filter((term) => frequencies[term]);
  const idfs = Array.from({ length: rows.length + 1 }, (_, frequency) => smoothedIdf(rows.length, frequency));
  const termWeights = new Float32Array(terms.length).map((_, column) => idfs[frequencies[terms[column]!]!]!);
  const scaling = { tf: 'sublinear' as const, blockFactors: new Array<number>(BLOCK_COUNT).fill(1) };
  const { vocabulary, transform } = featuriserOf(corpus, scaling, { terms, termWeights });
  const matrix = transform(rows);
  const measure = createMeasurer(buildIndex(matrix, [[...rows]]), BRIEF.index);
  const part = { indices: new Uint32Array(terms.length), values: new Float32Array(terms.length) };
  return SMALL_LIBRARY.fewBlockFactors.map((_, block) => {
    const gram = zeros(rows.length, rows.length);
    rows.forEach((row, i) => {
      const { indices, values } = rowOf(matrix, row);
      let size = 0;
      for (let n = 0; n < indices.length; n++) {
        if (blockOf(vocabulary.keys[indices[n]!]!) !== block) continue;
        part.indices[size] = indices[n]!;
        part.values[size++] = values[n]!;
      }
      denseRow(gram, i).set(
        measure({ indices: part.indices.subarray(0, size), values: part.values.subarray(0, size) }, [0]),
      );
    });
    const scales = Array.from(rows, (_, i) => 1 / Math.sqrt(gram.values[i * rows.length + i]! || 1));
    scales.forEach((scale, i) =>
      denseRow(gram, i).forEach((value, j, own) => (own[j] = value * scale * scales[j]!)),
    );
    return gram;
  });
}
