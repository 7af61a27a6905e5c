// A document may have several labels. Their order does not count when two sets are compared.
import type { Decider } from '../deciders';
import { shownClass } from './class-paths';

/** `label` is the first, and `otherLabels` is absent where there are no more. */
export interface WithLabels {
  label?: string | null;
  otherLabels?: string[];
}

export const labelsOf = ({ label, otherLabels = [] }: WithLabels): string[] =>
  label === undefined || label === null ? [] : [label, ...otherLabels];

/** The reverse of `labelsOf`. */
export const firstAndOthers = ([label, ...otherLabels]: string[]): {
  label?: string;
  otherLabels?: string[];
} => (otherLabels.length ? { label, otherLabels } : { label });

interface WithPrediction {
  predicted?: string | null;
  otherPredicted?: string[];
}

export const predictedLabels = ({ predicted, otherPredicted }: WithPrediction): string[] =>
  labelsOf({ label: predicted, otherLabels: otherPredicted });

/** A person's labels; else the model's, unless the document was filed under another class than the model's first. */
export function shownLabels(
  row: WithLabels & WithPrediction & { filedAs?: string | null; decidedBy?: Decider | null },
): string[] {
  // A person may also have decided that it has no class.
  if (row.label || (row.decidedBy === 'person' && !row.filedAs)) return labelsOf(row);
  return row.filedAs && row.filedAs !== row.predicted ? [row.filedAs] : predictedLabels(row);
}

/** The labels with the chosen ones or, if those are all among them, without. */
export const toggled = (labels: string[], chosen: string[]): string[] =>
  chosen.every((label) => labels.includes(label))
    ? labels.filter((label) => !chosen.includes(label))
    : [...new Set([...labels, ...chosen])];

/** Several labels as one text for people, which a table's cell gives back as several. */
export const joinLabels = (labels: string[]): string => shownClass(labels.join('; '));

/** The label separator that stands for "keep each cell whole". */
export const KEEP_WHOLE = '';

/** Neither holds a label twice. */
export const isSameSet = <T>(a: T[], b: T[]): boolean =>
  a.length === b.length && a.every((label) => b.includes(label));

/**
 * How a document's label `actual` and the model's `predicted` make a mistake:
 *   instead   `actual` was missed, and `predicted` was given wrongly
 *   missed    `actual` was missed beside `predicted`, which is right
 *   added     `predicted` was given wrongly beside `actual`, which was found
 */
export const MISTAKE_KINDS = ['instead', 'missed', 'added'] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

export interface ConfusionCell<T> {
  actual: T;
  predicted: T;
  kind: MistakeKind | 'right';
}

/** The cells of a confusion matrix in which a document counts, its mistakes first. With one label each, just one. */
export function confusionCells<T>(actual: T[], predicted: T[]): ConfusionCell<T>[] {
  const right = predicted.filter((label) => actual.includes(label));
  const missed = actual.filter((label) => !right.includes(label));
  const wrong = predicted.filter((label) => !right.includes(label));
  const pairs = (rows: T[], columns: T[], kind: MistakeKind): ConfusionCell<T>[] =>
    rows.flatMap((row) => columns.map((column) => ({ actual: row, predicted: column, kind })));
  const mistakes = !wrong.length
    ? pairs(missed, right, 'missed')
    : missed.length
      ? pairs(missed, wrong, 'instead')
      : pairs(right, wrong, 'added');
  return [
    ...mistakes,
    ...right.map((label): ConfusionCell<T> => ({ actual: label, predicted: label, kind: 'right' })),
  ];
}
