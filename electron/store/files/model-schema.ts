import * as z from 'zod';
import { classRule, MAX_RULES } from '../../../shared/rules/rules';
import { CHOICES, METHODS, NUMBERS } from '../../../shared/train/methods';
import { methodOptions, numberIn } from '../../../shared/train/training';
import { SET_INPUTS, type LabelSetRule } from '../../learn/decision/label-sets';
import type { FusedSource } from '../../learn/evidence/fusion';
import type { Model } from '../../learn/model';
import type { Recipe } from '../../learn/recipe';

const uint16s = z.instanceof(Uint16Array);
const uint32s = z.instanceof(Uint32Array);
const float32s = z.instanceof(Float32Array).refine((values) => {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
});

const float64s = z.instanceof(Float64Array);
const kind = z.literal;

const wordLists = z.object({ userWords: z.array(z.string()), stopWords: z.array(z.string()) });

const recipe: z.ZodType<Recipe> = z.object({
  method: z.enum(METHODS),
  terms: z.discriminatedUnion('kind', [
    wordLists.extend({
      kind: kind('ngrams-and-words'),
      leadLength: z.int().min(0),
      wordsLength: z.int().min(0),
    }),
    wordLists.extend({ kind: z.enum(['ngrams', ...CHOICES.words]) }),
  ]),
  weighting: z.discriminatedUnion('kind', [
    z.object({ kind: kind('entropy'), blockFactors: z.array(z.number().positive()) }),
    z.object({
      kind: kind('tfidf'),
      tf: z.enum(CHOICES.tf),
      selection: z.enum(CHOICES.selection),
      features: z.int(),
    }),
  ]),
  learner: z.discriminatedUnion('kind', [
    z.object({
      kind: kind('svm'),
      loss: z.enum(['hinge', 'squared-hinge']),
      cost: z.number(),
      balanced: z.boolean(),
      biasFeature: z.number(),
      tolerance: z.number(),
      leastGain: z.number().optional(),
    }),
    z.object({ kind: kind('rocchio') }),
    z.object({ kind: kind('knn'), k: z.int() }),
    methodOptions
      .pick({ k: true, rule: true, lambda: true, nearest: true })
      .extend({ kind: kind('rocchio-knn') }),
  ]),
  wrcut: z.enum(CHOICES.wrcut).nullable(),
  weightSearch: z.object({ sizeBoost: z.number(), minGain: z.number() }),
  seed: z.int(),
  forSharing: z.boolean().optional(),
  isComplete: z.boolean().optional(),
});

const hyperplanes = z.object({ weights: float32s, biases: float32s });

const estimator = z.discriminatedUnion('kind', [
  hyperplanes.extend({ kind: kind('linear') }),
  hyperplanes.extend({ kind: kind('packed'), weights: z.instanceof(Int8Array), scales: float32s }),
  z.object({
    kind: kind('knn'),
    k: numberIn(NUMBERS.k),
    index: z.object({ classStarts: uint32s, starts: uint32s, documents: uint32s, values: float32s }),
    fingerprints: float64s,
    pruning: z
      .object({
        rule: z.enum(CHOICES.rule),
        lambda: z.number(),
        nearest: z.int(),
        centres: hyperplanes,
        thresholds: float32s,
      })
      .nullable(),
  }),
]);

const labelSets = z.array(z.array(z.int().min(0)).min(1));

const labelSetRule = z.object({
  count: z.int().min(1).nullable(),
  candidates: z.int().min(2),
  together: uint32s,
  coefficients: z.array(z.number()).length(SET_INPUTS),
  offsets: float32s,
  correction: z.array(z.number()).length(2),
});

const vocabulary = z.object({ keys: uint32s, termWeights: float32s });
const calibration = z.object({
  inverseTemperature: z.number().positive(),
  coefficients: z.array(z.number()).length(4),
});
const printed = z.object({ marks: uint32s, terms: uint32s });
const power = z.number().min(0).max(1);

const heldOut = z.object({
  fingerprints: float64s,
  actual: uint16s,
  predicted: uint16s,
  sets: z.object({ actual: labelSets, predicted: labelSets }).optional(),
  confidences: float32s,
  familiar: uint16s,
  restConfidences: float32s.optional(),
});

const anySource = z.object({
  leastAffinity: z.number().optional(),
  otherClasses: z.array(z.string()),
  calibration,
  leastChance: z.number().min(0).max(1),
  powers: z.object({ before: power, own: power }),
  labelSetRule: labelSetRule.optional(),
  heldOutBefore: heldOut,
});

const source = z.discriminatedUnion('kind', [
  anySource.extend({ kind: kind('name'), fitted: z.object({ vocabulary, hyperplanes }) }),
  anySource.extend({
    kind: kind('meaning'),
    fitted: z.object({ encoder: z.string(), centres: float32s, hyperplanes }),
  }),
]);

/** A model file may come from anyone, so its shape and sizes are checked before a kernel reads it. */
export const modelSchema: z.ZodType<Model> = z
  .object({
    recipe,
    classes: z.array(z.string()).min(2),
    descriptions: z.array(z.string()).optional(),
    rules: z.array(classRule).max(MAX_RULES).optional(),
    classSizes: z.array(z.int()),
    vocabulary,
    estimator,
    documentNames: z.array(z.object({ name: z.string(), row: z.int().nullable() })),
    classWeights: float32s,
    calibration,
    labelSetRule: labelSetRule.optional(),
    noveltyLimits: z.object({ affinity: z.number(), known: z.number(), knownShare: z.number() }),
    boilerplate: printed.extend({ forms: printed.extend({ titles: uint32s }).optional() }).optional(),
    restCalibration: z.array(z.array(z.number()).length(2)).optional(),
    pile: z.object({ fingerprints: float64s, scores: float32s, known: uint32s }).optional(),
    sources: z.array(source),
    wantsPack: z.boolean().optional(),
    typicalShare: z.number().min(0).max(1).optional(),
    heldOut,
    otherFingerprints: float64s.optional(),
  })
  .refine(
    (model) =>
      partsFit(model) &&
      model.sources.every((one) => sourceFits(model, one)) &&
      labelSetsFit(model) &&
      estimatorFits(model),
  );

function allHave(length: number, ...lists: ArrayLike<unknown>[]): boolean {
  return lists.every((list) => list.length === length);
}

function partsFit(model: Model): boolean {
  const { classes, classSizes, vocabulary, classWeights, restCalibration, pile, heldOut } = model;
  return (
    (!pile ||
      (allHave(pile.known.length, pile.fingerprints) &&
        allHave(pile.known.length * classes.length, pile.scores))) &&
    allHave(classes.length, classSizes, classWeights, restCalibration ?? classes) &&
    allHave(vocabulary.keys.length, vocabulary.termWeights) &&
    heldOutFits(heldOut, classes)
  );
}

function heldOutFits(heldOut: Model['heldOut'], classes: string[]): boolean {
  return (
    allHave(
      heldOut.actual.length,
      heldOut.predicted,
      heldOut.confidences,
      heldOut.familiar,
      heldOut.restConfidences ?? heldOut.confidences,
      heldOut.fingerprints,
    ) &&
    [heldOut.actual, heldOut.predicted].every((labels) => labels.every((label) => label < classes.length))
  );
}

function sourceFits(
  { classes }: Model,
  { fitted, otherClasses, heldOutBefore, labelSetRule }: FusedSource,
): boolean {
  const { hyperplanes } = fitted;
  const features = 'vocabulary' in fitted ? fitted.vocabulary.keys.length : fitted.centres.length / 2;
  const classCount = classes.length + otherClasses.length;
  return (
    (!('vocabulary' in fitted) || allHave(features, fitted.vocabulary.termWeights)) &&
    allHave(classCount, hyperplanes.biases) &&
    allHave(classCount * features, hyperplanes.weights) &&
    heldOutFits(heldOutBefore, classes) &&
    (!labelSetRule || ruleFits(labelSetRule, classes))
  );
}

const ruleFits = ({ offsets, together }: LabelSetRule, classes: string[]): boolean =>
  offsets.length === classes.length && together.length === classes.length ** 2;

function labelSetsFit({ classes, labelSetRule: rule, heldOut: { actual, sets } }: Model): boolean {
  if (!rule || !sets) return !rule && !sets;
  return (
    ruleFits(rule, classes) &&
    allHave(actual.length, sets.actual, sets.predicted) &&
    [sets.actual, sets.predicted].flat(2).every((label) => label < classes.length)
  );
}

function estimatorFits({ classes, vocabulary, estimator, documentNames }: Model): boolean {
  const cells = vocabulary.keys.length * classes.length;
  const planesFit = ({ weights, biases }: Record<'weights' | 'biases', ArrayLike<number>>): boolean =>
    weights.length === cells && biases.length === classes.length;
  if (estimator.kind === 'linear') return planesFit(estimator);
  if (estimator.kind === 'packed')
    return planesFit(estimator) && allHave(vocabulary.keys.length, estimator.scales);

  const { index, fingerprints, pruning } = estimator;
  const divides = (starts: Uint32Array, parts: number, total: number): boolean =>
    starts.length === parts + 1 &&
    starts[parts] === total &&
    starts.every((start, i) => start <= (starts[i + 1] ?? total));
  return (
    allHave(fingerprints.length, documentNames) &&
    allHave(index.documents.length, index.values) &&
    divides(index.classStarts, classes.length, fingerprints.length) &&
    divides(index.starts, cells, index.documents.length) &&
    index.documents.every((document) => document < fingerprints.length) &&
    (!pruning || (planesFit(pruning.centres) && allHave(classes.length, pruning.thresholds)))
  );
}
