// The one thing to do next in a batch.
import type { Batch } from '../../shared/library';

export type Step =
  | 'classifying'
  | 'unfinished'
  | 'groups'
  | 'misfits'
  | 'needsAnswers'
  | 'onlyTold'
  | 'noneSure'
  | 'review'
  | 'unreadable'
  | 'declined'
  | 'onlyRules'
  | 'file'
  | 'filesItself'
  | 'export'
  | 'done';

export interface Facts {
  batch: Pick<Batch, 'counts' | 'ready' | 'isTable' | 'threshold' | 'review' | 'unattended'>;
  /** How many examples its model learned. Undefined while only rules and the person have sorted it. */
  examples: number | undefined;
  isClassifying: boolean;
  /** Documents that have yet to be classified. */
  waiting: number;
  unnamedGroups: number;
  /** Documents that fit no class, where they are enough to hold a new one. */
  misfits: number;
}

/** Filing comes only after every document has a class, or a person has said that it fits none. */
export function nextStep({ batch, examples, isClassifying, waiting, unnamedGroups, misfits }: Facts): Step {
  const { counts, threshold, review } = batch;
  if (isClassifying) return 'classifying';
  if (waiting) return examples === undefined ? 'onlyRules' : 'unfinished';
  if (unnamedGroups) return 'groups';
  if (counts.unsure > review.declined) {
    if (misfits) return 'misfits';
    if (review.needsAnswers) return 'needsAnswers';
    if (examples === undefined || !threshold.obstacle || counts.sure) return 'review';
    return examples ? 'noneSure' : 'onlyTold';
  }
  if (counts.unreadable) return 'unreadable';
  if (review.declined && !batch.ready) return 'declined';
  if (!batch.ready) return 'done';
  if (batch.unattended && !batch.unattended.hold && !batch.unattended.takenBack) return 'filesItself';
  return batch.isTable ? 'export' : 'file';
}
