import * as z from 'zod';

export const classMetrics = z.object({
  label: z.string(),
  precision: z.number(),
  recall: z.number(),
  f1: z.number(),
  support: z.int(),
});

export const metrics = z.object({
  documents: z.int(),
  accuracy: z.number(),
  macroPrecision: z.number(),
  macroRecall: z.number(),
  macroF1: z.number(),
  perClass: z.array(classMetrics),
  /** Rows are true classes, columns predicted ones. */
  confusion: z.object({ labels: z.array(z.string()), rows: z.array(z.array(z.int())) }),
});

export type ClassMetrics = z.infer<typeof classMetrics>;
export type Metrics = z.infer<typeof metrics>;
