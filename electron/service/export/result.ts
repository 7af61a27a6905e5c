// What is exported about one document.
import type { Language } from '../../../shared/calls';
import { shownClass } from '../../../shared/classes/class-paths';
import { labelsOf } from '../../../shared/classes/label-sets';
import type { Estimate } from '../../../shared/estimate';
import { DECIDERS, isVouched, type Decider } from '../../../shared/deciders';
import { reasonInWords, type ClassRule } from '../../../shared/rules/rules';

/** An export tells a model's unsure answers from its sure ones. */
export const EXPORTED_DECIDERS = [...DECIDERS, 'model-unsure'] as const;
export type ExportedDecider = (typeof EXPORTED_DECIDERS)[number];

export interface RowResult {
  /** In a table of several sheets. */
  sheet?: string;
  row?: number | null;
  /** "sure", "unsure", "unreadable", "confirmed" and so on. */
  status: string;
  label: string | null;
  /** Where a document has several. */
  otherLabels?: string[];
  confidence: number | null;
  reason?: string | null;
  /** Of an unsure document: the lowest branch above its label that is sure. */
  branch?: { label: string };
  /** The model, unless it says otherwise. */
  decidedBy?: Decider | null;
  /** Those that gave it its class, or left it between several. */
  rules?: ClassRule[];
}

export interface Result extends RowResult {
  path: string;
  /** The true class, where it is known. */
  actual?: string;
  /** The model's own answer, where `label` may be a person's or a filing's. */
  model?: Pick<RowResult, 'label' | 'otherLabels' | 'confidence'>;
}

export interface ExportOptions {
  /** Of the summary sheet; English by default. */
  language?: Language;
  /** A table's column, across which the summary counts each class. */
  countBy?: string;
  /** The model's. A table that was only classified may have some of these in a column already, and those stand. */
  classes?: string[];
  /** For the summary. */
  estimate?: Estimate;
}

/** A document's classes in the end. */
export interface Final {
  labels: string[];
  decidedBy?: ExportedDecider;
}

/** A model's outcome, in the form of a result. */
export const withOtherLabels = <T extends { label: string | null; labels?: string[] }>(
  outcome: T,
): T & Pick<RowResult, 'otherLabels'> => ({ ...outcome, otherLabels: outcome.labels?.slice(1) });

export const branchCell = ({ branch }: RowResult): string | undefined => branch && shownClass(branch.label);

export const reasonCell = ({ reason, rules }: RowResult): string | null | undefined =>
  rules ? reasonInWords(rules) : reason;

/** A person's word in the app comes first, then the labels that the row had of its `own`, then a rule or the model. */
export function finalOf(result: RowResult, own: string[] = []): Final {
  const labels = labelsOf(result);
  const decidedBy = result.decidedBy ?? 'model';
  if (isVouched(decidedBy)) return { labels, decidedBy };
  if (own.length) return { labels: own, decidedBy: 'source' };
  // Rules that disagree give no class.
  if (result.rules && result.status === 'unsure') return { labels: [] };
  return labels.length
    ? { labels, decidedBy: result.status === 'unsure' ? 'model-unsure' : decidedBy }
    : { labels };
}
