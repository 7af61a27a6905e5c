import * as z from 'zod';
import { COMPARED_METHODS, FOLD_COUNTS, MAX_SWEEP, NUMBERS, SWEPT_OPTIONS } from '../train/methods';
import { metrics } from './metrics';
import { sourceChoice } from '../sources';
import { methodOptions, numberIn } from '../train/training';

export const comparisonPlan = z
  .object({
    methods: z.array(z.enum(COMPARED_METHODS)).min(1),
    options: methodOptions,
    /** Values to run each method at that heeds the option `sweepOver`, which is the feature count by default. */
    sweep: z.array(z.number()).max(MAX_SWEEP),
    sweepOver: z.enum(SWEPT_OPTIONS).optional(),
    split: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('thirds') }),
      z.object({ kind: z.literal('folds'), count: numberIn(FOLD_COUNTS) }),
      z.object({ kind: z.literal('test'), path: z.string().min(1), choice: sourceChoice.optional() }),
    ]),
  })
  .refine(
    ({ sweep, sweepOver = 'features' }) => z.array(numberIn(NUMBERS[sweepOver])).safeParse(sweep).success,
  );

const score = metrics.pick({ accuracy: true, macroF1: true });

/** One method at one value of the sweep. Over several folds, rates pool the documents and times add up. */
const result = metrics.omit({ confusion: true, mistakes: true }).extend({
  method: z.enum(COMPARED_METHODS),
  /** As asked for; null for the default recipe. */
  features: z.int().nullable(),
  /** The slides' form: the harmonic mean of macro precision and macro recall. */
  harmonicF1: z.number(),
  trainSeconds: z.number(),
  classifySeconds: z.number(),
  /** For KNN: the mean number of classes searched, and the share of training documents compared. */
  meanCandidates: z.number().nullable(),
  comparisonShare: z.number().nullable(),
  /** The options in force in each fold, with those chosen by trial. */
  options: z.array(methodOptions),
  /** Under cross-validation: each fold's scores, with their mean and sample standard deviation. */
  folds: z.object({ scores: z.array(score), mean: score, deviation: score }).optional(),
});

/** Two results, by position, and the chance of differing as much if neither were better. */
const pair = z.object({ a: z.int(), b: z.int(), accuracyP: z.number(), macroF1P: z.number() });

export const comparison = z.object({
  plan: comparisonPlan,
  /** The documents that were split, or trained on if there is a test source. */
  documents: z.int(),
  testDocuments: z.int(),
  /** Test documents with a copy among the training documents, which only a test source can bring. */
  seenDocuments: z.int(),
  unreadableDocuments: z.int(),
  /** Classes of the test source that no training document has; all their documents count as wrong. */
  unknownClasses: z.array(z.string()).optional(),
  /** Reading and counting, done once for all methods and part of no method's times. */
  readSeconds: z.number(),
  /** Likewise for the language pack's vectors, if a method used them. Those that were kept take next to none. */
  encodeSeconds: z.number().optional(),
  /** Of one that a library has kept: its labels have changed since. */
  isOutdated: z.boolean().optional(),
  results: z.array(result),
  pairs: z.array(pair),
});

/** Each tested document with each result's answer, [result][document]. Classes are positions in `classes`. */
export interface ComparisonPredictions {
  classes: string[];
  documents: { path: string; row?: number; fold: number; actual: number | number[] }[];
  predicted: (number | number[])[][];
}

export type ComparisonPlan = z.infer<typeof comparisonPlan>;
export type Comparison = z.infer<typeof comparison>;
export type ComparisonResult = z.infer<typeof result>;
export type Pair = z.infer<typeof pair>;
