// What a batch is worth as a whole: figures that a person can report.
import * as z from 'zod';

/** Fewer documents are read more quickly than estimated. */
export const MIN_ESTIMATED = 20;

/** With the ends of its 95% interval. */
const estimated = z.object({ estimate: z.number(), low: z.number(), high: z.number() });

export const estimate = z.object({
  /** Those that are shown with a class, and those that a person has said fit none. */
  documents: z.int(),
  classless: z.int(),
  /** On random documents, and how many of those the model had right. */
  answers: z.int(),
  right: z.int(),
  /** The share of the documents whose classes are right. What a person or a rule has settled counts as right. */
  accuracy: estimated,
  /** How many documents are shown with each class, and how many truly have it. The largest first. */
  classes: z.array(estimated.extend({ label: z.string(), shown: z.int() })),
});

export type Estimate = z.infer<typeof estimate>;
