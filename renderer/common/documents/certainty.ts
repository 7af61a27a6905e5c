// How much weight the window gives to a prediction. Only a sure one is worded as the model's verdict.
import type { Guess } from '../../../shared/explanation';
import type { DocumentRow } from '../../../shared/library';

/** Classes whose confidence is within this of the best one's are tied with it. */
const TIE_MARGIN = 0.1;

/** What the label bar offers: a class, or several together. */
export interface Suggestion {
  label: string;
  otherLabels?: string[];
  note?: string;
}

export type Certainty =
  /** `pending` may prove a tie once the runners-up are known. */
  | { kind: 'sure' | 'guess' | 'unfamiliar' | 'pending' }
  /** Rules of several classes match it. */
  | { kind: 'conflict' }
  /** A person has given it no class. */
  | { kind: 'declined' }
  /** The model learned a label of its class that has since been taken back. */
  | { kind: 'stale' }
  /** Unsure although its confidence is above the precision asked for, in per cent. */
  | { kind: 'unproven'; precision: number }
  | { kind: 'tie'; among: string[]; familiar: boolean };

type Predicted = Pick<DocumentRow, 'confidence' | 'familiar' | 'otherPredicted'>;
export type CertaintyOf = (
  row: Predicted &
    Pick<DocumentRow, 'id'> &
    Partial<Pick<DocumentRow, 'status' | 'isDrawn' | 'decidedBy' | 'predicted'>>,
) => Certainty;

/** Where no threshold applies, as in a confusion matrix's cell: a class more likely wrong than right is a guess. */
export function plainCertainty({ confidence, familiar }: Predicted): Certainty {
  if (!familiar) return { kind: 'unfamiliar' };
  return { kind: (confidence ?? 1) < 0.5 ? 'guess' : 'sure' };
}

/** `precision` is in per cent. `top` holds the likeliest classes, best first, once they are known. */
export function unsureCertainty(
  {
    confidence,
    familiar,
    otherPredicted,
    decidedBy,
    stale,
    rules,
  }: Predicted & Partial<Pick<DocumentRow, 'decidedBy' | 'rules'>> & { stale?: boolean },
  precision: number,
  top?: Guess[],
): Certainty {
  if (decidedBy === 'person') return { kind: 'declined' };
  if (rules) return { kind: 'conflict' };
  if (stale) return { kind: 'stale' };
  const best = confidence ?? 0;
  const among = top?.filter((guess) => top[0]!.confidence - guess.confidence < TIE_MARGIN) ?? [];
  // Classes that the model gives together are not rivals.
  if (among.length > 1 && !otherPredicted)
    return { kind: 'tie', among: among.map(({ label }) => label), familiar };
  // The runner-up has at most what the best leaves, so a high confidence rules a tie out.
  if (!top && best - (1 - best) < TIE_MARGIN) return { kind: 'pending' };
  if (!familiar) return { kind: 'unfamiliar' };
  return Math.round(100 * best) >= precision ? { kind: 'unproven', precision } : { kind: 'guess' };
}

/** Whether Enter may accept the predicted class. */
export const hasFavourite = ({ kind }: Certainty): boolean =>
  !['tie', 'conflict', 'pending', 'declined', 'stale'].includes(kind);
