import * as z from 'zod';

const classMetrics = z.object({
  label: z.string(),
  precision: z.number(),
  recall: z.number(),
  f1: z.number(),
  support: z.int(),
});

/** A cell of the confusion matrix, by the kinds of shared/classes/label-sets.ts. */
const mistake = z.object({
  actual: z.string(),
  predicted: z.string(),
  instead: z.int(),
  missed: z.int(),
  added: z.int(),
});

export const metrics = z.object({
  documents: z.int(),
  /** Where documents have several labels, the share whose whole set is right. */
  accuracy: z.number(),
  macroPrecision: z.number(),
  macroRecall: z.number(),
  macroF1: z.number(),
  perClass: z.array(classMetrics),
  /** Rows are true classes, columns predicted ones. */
  confusion: z.object({ labels: z.array(z.string()), rows: z.array(z.array(z.int())) }),
  /** These two are present only where documents may have several labels. */
  microF1: z.number().optional(),
  mistakes: z.array(mistake).optional(),
});

export type ClassMetrics = z.infer<typeof classMetrics>;
export type Mistake = z.infer<typeof mistake>;
export type Metrics = z.infer<typeof metrics>;
