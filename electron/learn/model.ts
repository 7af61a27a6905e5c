import type { ListedClass } from '../../shared/classes/class-list';
import type { Metrics } from '../../shared/evaluate/metrics';
import { classesOfRules, type ClassRule } from '../../shared/rules/rules';
import type { ModelDetails } from '../../shared/train/training';
import type { Calibration } from './decision/calibration';
import type { LabelSetRule } from './decision/label-sets';
import type { NoveltyMeasures } from './decision/novelty';
import type { RestCalibration } from './decision/rest-calibration';
import type { HeldOut } from './held-out';
import { optionsInForce, type Estimator } from './learners/estimator';
import type { FusedSource } from './evidence/fusion';
import { metricsOf } from './validation/metrics';
import type { Boilerplate } from './features/corpus';
import type { PileScores } from './pile/pile-scores';
import { makeRecipe, type Recipe } from './recipe';
import type { Vocabulary } from './features/weighting';

export type { HeldOut };

/** A file's name, without its folder, and the row if it is a table. */
export interface DocumentName {
  name: string;
  row: number | null;
}

/** Plain data, never changed after training. */
export interface Model {
  recipe: Recipe;
  classes: string[];
  /** For each class, if any has one. */
  descriptions?: string[];
  /** The person's rules, which come before the model. They may name classes that it has not learned. */
  rules?: ClassRule[];
  /** Training documents in each class. A listed class may have none. */
  classSizes: number[];
  vocabulary: Vocabulary;
  estimator: Estimator;
  /** Of the documents that a KNN estimator holds; empty otherwise. */
  documentNames: DocumentName[];
  /** WRCut's aₖ. */
  classWeights: Float32Array;
  calibration: Calibration;
  /** Only if it learned from documents with several labels. It then decides in place of `calibration`. */
  labelSetRule?: LabelSetRule;
  /** Below any of these, a document resembles no class. */
  noveltyLimits: NoveltyMeasures;
  /** Text that many examples share word for word, if there is any. */
  boilerplate?: Boilerplate;
  /** For the documents that hold boilerplate. */
  restCalibration?: RestCalibration;
  /** Only if it learned from unsorted documents. Its estimator is then a ridge regression, whatever the recipe's learner. */
  pile?: PileScores;
  /** The further sources of evidence that told the examples' classes apart, in the order in which they are fused. */
  sources: FusedSource[];
  /** It was trained without the language pack, on documents for which the pack is worth trying. */
  wantsPack?: boolean;
  /** The share of its examples that were labelled as the most typical documents of a group. */
  typicalShare?: number;
  heldOut: HeldOut;
  /** The fingerprints of the training documents that were not held out. A model may lack them. */
  otherFingerprints?: Float64Array;
}

/** A document with several labels is in several of the class sizes. */
export function exampleCount({ labelSetRule, heldOut, otherFingerprints, classSizes }: Model): number {
  return labelSetRule
    ? heldOut.fingerprints.length + (otherFingerprints?.length ?? 0)
    : classSizes.reduce((sum, size) => sum + size);
}

/** Every class that a document can be given, by the model or by its rules. */
export const allClasses = ({ classes, rules }: Model): string[] => [
  ...new Set([...classes, ...classesOfRules(rules)]),
];

export const usesPack = ({ sources }: Pick<Model, 'sources'>): boolean =>
  sources.some(({ kind }) => kind === 'meaning');

/** Today's recipe for a model's method, options and word lists. */
export function recipeOf({ recipe, estimator }: Model): Recipe {
  const { userWords, stopWords } = recipe.terms;
  const afresh = makeRecipe(recipe.method, optionsInForce(recipe, estimator));
  return { ...afresh, terms: { ...afresh.terms, userWords, stopWords }, isComplete: recipe.isComplete };
}

export function heldOutMetrics({ classes, heldOut }: Model): Metrics {
  return metricsOf(classes, heldOut);
}

export function modelDetails({
  recipe,
  estimator,
  classes,
  classSizes,
  classWeights,
  pile,
  sources,
  wantsPack,
}: Model): ModelDetails {
  return {
    options: optionsInForce(recipe, estimator),
    unsorted: pile?.known.length,
    usesPack: usesPack({ sources }),
    wantsPack,
    usesNames: sources.some(({ kind }) => kind === 'name'),
    classWeights:
      recipe.wrcut &&
      classes.map((label, k) => ({
        label,
        documents: classSizes[k]!,
        weight: Math.round(10 * classWeights[k]!) / 10,
      })),
  };
}

/** The class list from which the model can be learned again, with its classes under their present names. */
export const classListOf = (
  { classes, descriptions }: Model,
  currentName: (name: string) => string,
): ListedClass[] =>
  classes.map((name, k) => ({ name: currentName(name), description: descriptions?.[k] ?? '' }));
