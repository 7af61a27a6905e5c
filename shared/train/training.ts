import * as z from 'zod';
import { classRule } from '../rules/rules';
import { CHOICES, NUMBERS, type Bounds, type MethodOptions } from './methods';
import { MAX_LISTED_WORDS, MAX_WORD_LENGTH } from './word-lists';

export function numberIn({ least, most, isWhole }: Bounds): z.ZodNumber {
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

const wordList = z.array(z.string().max(MAX_WORD_LENGTH)).max(MAX_LISTED_WORDS);
export const wordLists = z.object({ userWords: wordList, stopWords: wordList });

/** What a model was trained with, given or chosen by trial, and the class weights that it learned, if any. */
export const modelDetails = z.object({
  options: methodOptions,
  /** It cannot classify without the language pack. */
  usesPack: z.boolean().optional(),
  /** It was trained without the pack, which may well improve it. */
  wantsPack: z.boolean().optional(),
  usesNames: z.boolean().optional(),
  /** The distinct unsorted documents that it learned from. Absent if there were none. */
  unsorted: z.int().optional(),
  classWeights: z.array(z.object({ label: z.string(), documents: z.int(), weight: z.number() })).nullable(),
});

export type ModelDetails = z.infer<typeof modelDetails>;

const scores = z.object({
  terms: z.int(),
  /** Null if no document was held out. */
  heldOut: z.object({ documents: z.int(), accuracy: z.number(), macroF1: z.number() }).nullable(),
});

/** What it cost to make a model fit for sharing. A model with rules also says which it kept, and which it withheld. */
export const sharing = z.object({
  full: scores,
  shared: scores,
  rules: z.object({ kept: z.array(classRule), withheld: z.array(classRule) }).optional(),
});

export type Sharing = z.infer<typeof sharing>;

/** An imported model stays in use after a training on fewer documents than it learned from. */
export function staysInUse(
  model: { imported: boolean; documents: number } | undefined,
  trainedOn: number,
): boolean {
  return model !== undefined && model.imported && model.documents > trainedOn;
}
