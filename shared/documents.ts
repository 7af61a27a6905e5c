import { FORMAT_ROWS, formatByName, type Advice } from './formats';

export const UNREADABLE_REASONS = [
  'empty',
  'encrypted',
  'damaged',
  'needs-ocr',
  'illegible',
  /** A picture with next to no writing. Until it has been looked at, a picture file is `needs-ocr`. */
  'picture',
  'unsupported',
  'too-large',
  'no-access',
] as const;
export type UnreadableReason = (typeof UNREADABLE_REASONS)[number];

/** Which message explains an unreadable file. An unsupported one gets the advice that suits its kind. */
export function explanationOf(path: string, reason: UnreadableReason): UnreadableReason | Advice {
  return (reason === 'unsupported' && formatByName(path)?.advice) || reason;
}

export const STATUSES = ['sure', 'unsure', 'unreadable'] as const;

/** A document is shown and explained up to here. More would stall the window, and nobody reads so far. */
export const EXPLAINED_CHARACTERS = 50_000;

export const MAX_PASTED_CHARACTERS = 1_000_000;

/** A class with fewer documents is trained on, but its scores mean little. */
export const MIN_DOCUMENTS_TO_JUDGE = 5;

/** What a dialog offers as tables. A .txt file is read as rows only where labels or columns are asked for. */
export const OFFERED_EXTENSIONS = [
  ...FORMAT_ROWS.flatMap(([, { isTable, endings }]) => (isTable ? endings : [])),
  'txt',
];

export function hasEnding(path: string, endings: string[]): boolean {
  return endings.some((ending) => path.toLowerCase().endsWith(`.${ending}`));
}

export const isTablePath = (path: string): boolean => formatByName(path)?.isTable ?? false;

export const SPREADSHEET_FORMATS = ['xlsx', 'csv'] as const;
export type SpreadsheetFormat = (typeof SPREADSHEET_FORMATS)[number];
