// What a new model did to a batch's sure documents.
import type { Batch, ModelSummary } from '../../../shared/library';

/** Why fewer are sure. With no plainer cause, the model is more `cautious` for what its own tests showed. */
type LossCause = 'obstacle' | 'newClass' | 'unlike' | 'meaning' | 'cautious';

export interface Change {
  batchId: number;
  modelId: number;
  /** How many more are sure. Negative where fewer are. */
  gained: number;
  lossCause: LossCause;
}

export function lossCauseOf({ threshold, review }: Batch, hasNewClass = false): LossCause {
  if (review.needsAnswers) return 'unlike';
  if (threshold.obstacle) return 'obstacle';
  if (hasNewClass) return 'newClass';
  return 'cautious';
}

/** Undefined unless one model has taken another's place. */
export function changeBetween(before: Batch, now: Batch, models: ModelSummary[]): Change | undefined {
  if (!before.modelId || !now.modelId || before.modelId === now.modelId) return undefined;
  const [had, has] = [before, now].map(({ modelId }) => models.find(({ id }) => id === modelId)?.classes);
  return {
    batchId: now.id,
    modelId: now.modelId,
    gained: now.counts.sure - before.counts.sure,
    lossCause: lossCauseOf(now, Boolean(had && has && has > had)),
  };
}

/** Whether what the batch's model did is still news: from its arrival until files are filed, come or go. */
export function isStillNews(wasNews: boolean, before?: Batch, now?: Batch): boolean {
  if (!before || !now || before.id !== now.id) return false;
  if (before.modelId !== now.modelId) return true;
  return (
    wasNews &&
    before.documents === now.documents &&
    before.counts.filed === now.counts.filed &&
    before.threshold.precision === now.threshold.precision
  );
}

/** Models that have stopped changing are no reason to stop while most is unsure, or while what is sure still moves. */
export function mayFinish({ counts, review }: Batch, gained = 0): boolean {
  const sorted = counts.sure + counts.filed;
  return !review.needsAnswers && !gained && counts.unsure > 0 && sorted >= counts.unsure;
}
