import * as z from 'zod';
import { STATUSES, UNREADABLE_REASONS } from './documents';
import { METHODS } from './methods';
import { sourceChoice } from './sources';
import { OBSTACLES } from './sureness';

export const id = z.int().positive();

/** A folder, table or file that was added. */
const source = z.object({
  id,
  path: z.string(),
  name: z.string(),
  choice: sourceChoice,
  documents: z.int(),
  /** Documents that are waiting for OCR. */
  scans: z.int(),
  /** Hidden, system and lock files. */
  passedOver: z.int(),
});

/** Sorted documents to learn from. Not `complete` if reading it was interrupted. */
export const sortedSource = source.extend({ complete: z.boolean() });

/** Documents to be sorted. It has no model until it has been classified to the end. */
export const batch = source.extend({
  modelId: id.nullable(),
  counts: z.record(z.enum(STATUSES), z.int()),
});

export const classSummary = z.object({ id, name: z.string(), documents: z.int() });

export const modelSummary = z.object({
  id,
  method: z.enum(METHODS),
  createdAt: z.number(),
  seconds: z.number(),
  documents: z.int(),
  classes: z.int(),
  /** Null when no document could be held out. */
  accuracy: z.number().nullable(),
  macroF1: z.number().nullable(),
  active: z.boolean(),
  /** At the library's precision. */
  assurance: z.object({
    precision: z.number(),
    threshold: z.number().nullable(),
    obstacle: z.enum(OBSTACLES).nullable(),
    reviewShare: z.number(),
  }),
});

export const overview = z.object({
  path: z.string(),
  isSample: z.boolean(),
  classes: z.array(classSummary),
  documents: z.int(),
  unlabelled: z.int(),
  unreadable: z.int(),
  sources: z.array(sortedSource),
  batches: z.array(batch),
  models: z.array(modelSummary),
});

export const documentQuery = z.discriminatedUnion('in', [
  z.object({ in: z.literal('library'), show: z.enum(['all', 'unlabelled', 'unreadable']) }),
  z.object({ in: z.literal('class'), classId: id }),
  z.object({ in: z.literal('batch'), batchId: id, status: z.enum(STATUSES) }),
  z.object({ in: z.literal('cell'), modelId: id, actual: z.string(), predicted: z.string() }),
]);

export const documentRow = z.object({
  id,
  name: z.string(),
  row: z.int().nullable(),
  excerpt: z.string().nullable(),
  label: z.string().nullable(),
  predicted: z.string().nullable(),
  confidence: z.number().nullable(),
  /** False for a classified document that resembles no class. */
  familiar: z.boolean(),
  reason: z.enum(UNREADABLE_REASONS).nullable(),
});

/** `text` may be only the start of a long document; `characters` counts all of it. */
export const documentText = z.object({ path: z.string(), text: z.string(), characters: z.int() });

export type SortedSource = z.infer<typeof sortedSource>;
export type Batch = z.infer<typeof batch>;
export type ClassSummary = z.infer<typeof classSummary>;
export type ModelSummary = z.infer<typeof modelSummary>;
export type Overview = z.infer<typeof overview>;
export type DocumentQuery = z.infer<typeof documentQuery>;
export type DocumentRow = z.infer<typeof documentRow>;
export type DocumentText = z.infer<typeof documentText>;
