import * as z from 'zod';
import type { Model } from '../learn/model';
import type { Recipe } from '../learn/recipe';

const uint16s = z.instanceof(Uint16Array);
const uint32s = z.instanceof(Uint32Array);
const float32s = z.instanceof(Float32Array).refine((values) => {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
});

const recipe: z.ZodType<Recipe> = z.object({
  method: z.literal('auto'),
  terms: z.object({ leadLength: z.int().min(0), wordsLength: z.int().min(0) }),
  weighting: z.object({ blockFactors: z.array(z.number().positive()) }),
  learner: z.object({
    loss: z.enum(['hinge', 'squared-hinge']),
    cost: z.number(),
    balanced: z.boolean(),
    biasFeature: z.number(),
    tolerance: z.number(),
  }),
  seed: z.int(),
});

/** A model file may come from anyone, so its shape and sizes are checked before a kernel reads it. */
export const modelSchema: z.ZodType<Model> = z
  .object({
    recipe,
    classes: z.array(z.string()).min(2),
    classSizes: z.array(z.int()),
    keys: uint32s,
    termWeights: float32s,
    machine: z.object({ weights: float32s, biases: float32s }),
    classWeights: float32s,
    sharpness: z.number().positive(),
    heldOut: z.object({
      fingerprints: z.instanceof(Float64Array),
      actual: uint16s,
      predicted: uint16s,
      confidences: float32s,
    }),
  })
  .refine(({ classes, classSizes, keys, termWeights, machine, classWeights, heldOut }) => {
    const allHave = (length: number, ...lists: ArrayLike<unknown>[]): boolean =>
      lists.every((list) => list.length === length);
    return (
      allHave(classes.length, classSizes, machine.biases, classWeights) &&
      allHave(keys.length, termWeights) &&
      allHave(keys.length * classes.length, machine.weights) &&
      allHave(heldOut.actual.length, heldOut.predicted, heldOut.confidences, heldOut.fingerprints) &&
      [heldOut.actual, heldOut.predicted].every((labels) => labels.every((label) => label < classes.length))
    );
  });
