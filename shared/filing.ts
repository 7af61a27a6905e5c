import * as z from 'zod';

/** Why a filing leaves a file where it is. */
export const EXCLUSIONS = ['filed-before', 'in-target', 'changed', 'failed'] as const;
/** Why an undo leaves a file where it was filed. */
export const UNDO_BLOCKERS = ['edited', 'gone', 'occupied', 'only-copy', 'offline', 'failed'] as const;

export type Exclusion = (typeof EXCLUSIONS)[number];
export type UndoBlocker = (typeof UNDO_BLOCKERS)[number];

/** The lists in a summary stop here; the register has every file. */
export const LISTED_FILES = 200;

export const filingSummary = z.object({
  into: z.string(),
  at: z.number(),
  move: z.boolean(),
  /** Files that are in their class folders now. */
  filed: z.int(),
  restored: z.int(),
  /** False if it was cancelled, failed or crashed. */
  finished: z.boolean(),
  failed: z.array(z.object({ path: z.string(), detail: z.string() })),
  kept: z.array(z.object({ path: z.string(), reason: z.enum(UNDO_BLOCKERS) })),
});

export const filingPlan = z.object({
  /** Applying names the plan, so that what is done is what was shown. */
  planId: z.int(),
  into: z.string(),
  steps: z.array(
    z.object({ from: z.string(), to: z.string(), byPerson: z.boolean(), isRenamed: z.boolean() }),
  ),
  staying: z.partialRecord(z.enum(EXCLUSIONS), z.int()),
});

export type FilingSummary = z.infer<typeof filingSummary>;
export type FilingPlan = z.infer<typeof filingPlan>;
