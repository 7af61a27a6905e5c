// The last step of training: from held-out scores to all that turns a score into a decision.
import { fitCalibration, probabilities } from './decision/calibration';
import { fitNoveltyLimits, isFamiliar } from './decision/novelty';
import { applyClassWeights, fitClassWeights, type Scored } from './decision/wrcut';
import type { Corpus } from './features/corpus';
import { scoredDocuments, type SplitScores } from './fit';
import { NO_PASSAGE } from './held-out';
import { argmax, classSizesOf, examplesOf, range } from './math/matrix';
import type { Model } from './model';
import { recipeFor, type Recipe } from './recipe';
import { groupCopies } from './validation/copies';
import { FOLDS } from './validation/folds';
import { calibrateSets } from './validation/held-out-sets';

export interface Calibrated extends Pick<
  Model,
  'classWeights' | 'calibration' | 'labelSetRule' | 'noveltyLimits' | 'heldOut'
> {
  /** For each held-out result, where its document stood among those given. */
  origins: Uint32Array;
  /** And its probability for every class, [result][class]. */
  chances: Float32Array;
}

/**
 * Class weights give too good a score on the documents that they were fitted on. So `weigh` gives a held-out document's
 * scores under weights that were fitted on the other three quarters.
 */
function crossFitWeights(
  documents: Scored[],
  quarterOf: (document: number) => number,
  classSizes: number[],
  recipe: Recipe,
): { classWeights: Float32Array; weigh: (scores: Float32Array, document: number) => Float32Array } {
  const fitOn = (some: Scored[]): Float32Array => fitClassWeights(some, classSizes, recipe);
  const [start, classWeights] = [fitOn([]), fitOn(documents)];
  // Weights that are still where they started owe nothing to these documents.
  if (classWeights.every((weight, k) => weight === start[k]))
    return { classWeights, weigh: (scores) => applyClassWeights(scores, start, recipe.wrcut) };
  const without = Array.from({ length: FOLDS }, (_, quarter) =>
    fitOn(documents.filter((_, i) => quarterOf(i) !== quarter)),
  );
  return {
    classWeights,
    weigh: (scores, i) => applyClassWeights(scores, without[quarterOf(i)]!, recipe.wrcut),
  };
}

/** Learns the class weights and the calibration from held-out scores, and says how the documents fared. */
export function calibrate(corpus: Corpus, parts: SplitScores[], asked: Recipe): Calibrated {
  const { fingerprints, labels, labelSets } = corpus;
  const recipe = recipeFor(asked, Boolean(labelSets));
  const classSizes = classSizesOf(examplesOf(corpus, range(labels.length)));
  const rows = Uint32Array.from(parts.flatMap((part) => [...part.rows]));
  const documents = scoredDocuments(corpus, parts);

  let groups: Float64Array | undefined;
  const quarterOf = (i: number): number => (groups ??= groupCopies(corpus, rows))[rows[i]!]! % FOLDS;
  const { classWeights, weigh } = crossFitWeights(documents, quarterOf, classSizes, recipe);
  const weighted = documents.map(({ label, scores }, i) => ({ label, scores: weigh(scores, i) }));
  const novelty = parts.flatMap((part) => part.novelty);
  const noveltyLimits = fitNoveltyLimits(novelty);
  const calibration = fitCalibration(weighted);
  const predicted = Uint16Array.from(weighted, ({ scores }) => argmax(scores));
  const chances = new Float32Array(weighted.length * corpus.classCount);
  weighted.forEach(({ scores }, i) => chances.set(probabilities(scores, calibration), i * corpus.classCount));
  const restScores = parts.flatMap((part) => part.restScores).map((scores, i) => scores && weigh(scores, i));
  const restConfidenceOf = (scores: Float32Array | undefined, i: number): number =>
    scores ? probabilities(scores, calibration)[predicted[i]!]! : NO_PASSAGE;
  const several =
    labelSets &&
    calibrateSets(
      corpus,
      weighted.map(({ scores }, i) => ({
        row: rows[i]!,
        part: quarterOf(i),
        scores,
        restScores: restScores[i],
      })),
      recipe,
    );
  return {
    classWeights,
    calibration,
    labelSetRule: several?.labelSetRule,
    noveltyLimits,
    heldOut: {
      familiar: Uint16Array.from(novelty, (found) => Number(isFamiliar(found, noveltyLimits))),
      fingerprints: Float64Array.from(rows, (row) => fingerprints[row]!),
      actual: Uint16Array.from(weighted, ({ label }) => label),
      predicted,
      confidences: Float32Array.from(predicted, (k, i) => chances[i * corpus.classCount + k]!),
      restConfidences: restScores.some(Boolean) ? Float32Array.from(restScores, restConfidenceOf) : undefined,
      ...several?.heldOut,
    },
    chances,
    origins: rows.map((row) => corpus.origins[row]!),
  };
}
