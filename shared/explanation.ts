import * as z from 'zod';

export const guess = z.object({ label: z.string(), confidence: z.number() });
const weightedWord = z.object({ word: z.string(), weight: z.number() });

/** Why a linear model preferred its label to the runner-up. */
const wordExplanation = z.object({
  rival: z.string(),
  /** Where meaning counted: what the model knows of the class that it points to. */
  closeTo: z.enum(['examples', 'description', 'name']).optional(),
  wordsFor: z.array(weightedWord),
  wordsAgainst: z.array(weightedWord),
  /** Where those words stand in the document's text, in UTF-16 units and in order. */
  marks: z.array(z.object({ start: z.int(), end: z.int(), isFor: z.boolean() })),
});

const similarDocument = z.object({
  name: z.string(),
  sheet: z.string().optional(),
  row: z.int().nullable(),
  label: z.string(),
  otherLabels: z.array(z.string()).optional(),
  similarity: z.number(),
});

/** Why a KNN model decided as it did. */
const knnExplanation = z.object({
  /** Highest score first. Plain KNN has no centres, and its candidates are its neighbours' classes. */
  candidates: z.array(
    z.object({
      label: z.string(),
      score: z.number(),
      centreSimilarity: z.number().nullable(),
      threshold: z.number().nullable(),
    }),
  ),
  neighbours: z.array(similarDocument),
});

export const explanation = z.union([wordExplanation, knnExplanation]);
export const explainedDecision = z.object({
  labels: z.array(z.string()),
  confidence: z.number(),
  top: z.array(guess),
  /** Where the file's name counted: what it alone says. */
  byName: guess.optional(),
  /** The same for its meaning. */
  byMeaning: guess.optional(),
  explanation,
});
export const similarDocuments = z.array(similarDocument.extend({ id: z.int(), excerpt: z.string() }));
export const tellingWords = z.array(z.object({ label: z.string(), words: z.array(z.string()) }));

export type Guess = z.infer<typeof guess>;
export type WordExplanation = z.infer<typeof wordExplanation>;
export type KnnExplanation = z.infer<typeof knnExplanation>;
export type Explanation = z.infer<typeof explanation>;
export type SimilarDocument = z.infer<typeof similarDocument>;
export type TellingWords = z.infer<typeof tellingWords>;
