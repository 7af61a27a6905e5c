// A document's identical files and versions, as lists and the preview show them.
import * as z from 'zod';

/** A `copy` is identical to an `original`. `newest` and `older` are versions of one document. */
export const COPY_KINDS = ['original', 'copy', 'newest', 'older'] as const;

export const copyMark = z.object({
  kind: z.enum(COPY_KINDS),
  /** How many files it stands among. */ files: z.int(),
});

export const relatedFile = z.object({
  id: z.int(),
  name: z.string(),
  folder: z.string(),
  kind: z.enum(COPY_KINDS),
  changedAt: z.number(),
});

export type CopyMark = z.infer<typeof copyMark>;
export type RelatedFile = z.infer<typeof relatedFile>;
