import * as z from 'zod';
import { CHOICES, NUMBERS, type MethodOptions } from './methods';

export function numberIn({
  least,
  most,
  isWhole,
}: {
  least: number;
  most: number;
  isWhole: boolean;
}): z.ZodNumber {
  return (isWhole ? z.number().int() : z.number()).min(least).max(most);
}

export const methodOptions = z
  .strictObject({
    words: z.enum(CHOICES.words),
    selection: z.enum(CHOICES.selection),
    tf: z.enum(CHOICES.tf),
    wrcut: z.enum(CHOICES.wrcut),
    rule: z.enum(CHOICES.rule),
    features: numberIn(NUMBERS.features),
    cost: numberIn(NUMBERS.cost),
    k: numberIn(NUMBERS.k),
    lambda: numberIn(NUMBERS.lambda),
    nearest: numberIn(NUMBERS.nearest),
    seed: numberIn(NUMBERS.seed),
  })
  .partial() satisfies z.ZodType<MethodOptions>;

/** What a model was trained with, given or chosen by trial, and the class weights that it learned, if any. */
export const modelDetails = z.object({
  options: methodOptions,
  classWeights: z.array(z.object({ label: z.string(), documents: z.int(), weight: z.number() })).nullable(),
});

/** Why a KNN model decided as it did. */
export const knnExplanation = z.object({
  /** Highest score first. Plain KNN has no centres, and its candidates are its neighbours' classes. */
  candidates: z.array(
    z.object({
      label: z.string(),
      score: z.number(),
      centreSimilarity: z.number().nullable(),
      threshold: z.number().nullable(),
    }),
  ),
  neighbours: z.array(
    z.object({ name: z.string(), row: z.int().nullable(), label: z.string(), similarity: z.number() }),
  ),
});

export type ModelDetails = z.infer<typeof modelDetails>;
export type KnnExplanation = z.infer<typeof knnExplanation>;
