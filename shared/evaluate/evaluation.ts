import * as z from 'zod';
import { metrics } from './metrics';

const interval = z.tuple([z.number(), z.number()]);

const evaluation = metrics.extend({
  /** 95% confidence intervals. */
  intervals: z.object({ accuracy: interval, macroF1: interval }),
  /** Always guessing the largest class. */
  baseline: z.object({ label: z.string(), accuracy: z.number(), macroF1: z.number() }),
  /** Sorting only the most confident `share` of the documents, `precision` of them are right. */
  coverage: z.array(z.object({ share: z.number(), precision: z.number() })),
  /** For each tenth of the scale that has documents: their mean confidence, and the share that are right. */
  calibration: z.array(z.object({ confidence: z.number(), accuracy: z.number(), documents: z.int() })),
  /** Classes among the documents that the model never learned; all their documents count as wrong. */
  unknownClasses: z.array(z.string()),
  /** Documents that the model was also trained on. */
  seenDocuments: z.int(),
  unreadableDocuments: z.int(),
  /** Those of a test source that have no class folder or label. */
  unlabelledDocuments: z.int().optional(),
});

/** With the classes' present names. */
export const shownEvaluation = evaluation.extend({
  /** What the model calls each class of the matrix. */
  modelNames: z.array(z.string()),
  /** The levels of each class of the matrix. */
  levels: z.array(z.array(z.string())),
  /** Since it was measured: classes merged into others, and documents relabelled, or removed or edited. */
  changes: z.object({ merged: z.array(z.string()), relabelled: z.int(), gone: z.int() }),
});

const names = z.array(z.string());
const score = z.object({ accuracy: z.number(), macroF1: z.number() });

/** Two models, on the documents that both were tested on and against those documents' present labels. */
export const contrast = z.object({
  documents: z.int(),
  /** If so, accuracy is the share of whole sets that are right. */
  hasSeveralLabels: z.boolean(),
  mine: score,
  other: score,
  /** The other model by the labels that it was trained with. The gap to `other` is what relabelling alone did. */
  otherFormerly: score,
  /** The first model's matrix less the other's, for the classes where they differ. */
  difference: metrics.shape.confusion,
  /** Ids of the documents that only the first gets right, and that only the other does. */
  fixed: z.array(z.int()),
  broken: z.array(z.int()),
  /** Ids of those whose labels have changed since the other model was trained. */
  relabelled: z.array(z.int()),
  /** Every document on which the two differ or that was relabelled, with its labels and both answers. */
  answers: z.array(z.object({ id: z.int(), labels: names, former: names, mine: names, other: names })),
  /** McNemar's test of those two counts. */
  p: z.number(),
});

const member = z.object({
  id: z.int(),
  name: z.string(),
  row: z.int().nullable(),
  label: z.string(),
  otherLabels: z.array(z.string()).optional(),
  excerpt: z.string(),
});
/** Only the first groups are listed. `extra` counts the documents beyond one in each group. */
const groups = z.object({ count: z.int(), extra: z.int(), listed: z.array(z.array(member)) });

const learningCurve = z.array(score.extend({ documents: z.int() }));

export const health = z.object({
  suspects: z.int(),
  /** Those where the model is at least `LIKELY_WRONG` confident. */
  likelyWrong: z.int(),
  /** When the labels were last judged, by a check or a training; and whether all were, or only a held-out part. */
  judged: z.object({ isComplete: z.boolean(), at: z.number().optional() }).nullable(),
  /** When near copies were last looked for. */
  checkedAt: z.number().nullable(),
  copies: groups,
  nearCopies: groups,
  conflicts: groups,
  /** `nearest` is the class that its documents are most often taken for. */
  smallClasses: z.array(
    z.object({
      id: z.int(),
      name: z.string(),
      documents: z.int(),
      examples: z.int(),
      nearest: z.object({ id: z.int(), name: z.string() }).nullable(),
    }),
  ),
  curve: learningCurve.nullable(),
  /** The labels have changed since the curve was drawn. */
  isCurveOutdated: z.boolean(),
});

export type Evaluation = z.infer<typeof evaluation>;
export type ShownEvaluation = z.infer<typeof shownEvaluation>;
export type Contrast = z.infer<typeof contrast>;
export type Health = z.infer<typeof health>;
export type Member = z.infer<typeof member>;
export type LearningCurve = z.infer<typeof learningCurve>;
