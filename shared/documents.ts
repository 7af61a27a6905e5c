export const UNREADABLE_REASONS = [
  'empty',
  'encrypted',
  'damaged',
  'needs-ocr',
  'unsupported',
  'too-large',
  'no-access',
] as const;
export type UnreadableReason = (typeof UNREADABLE_REASONS)[number];

export const STATUSES = ['sure', 'unsure', 'unreadable'] as const;
export type Status = (typeof STATUSES)[number];

/** The share of "sure" documents that should be right, unless the user asks for another. */
export const DEFAULT_PRECISION = 0.95;

/** A class with fewer documents is trained on, but its scores mean little. */
export const MIN_DOCUMENTS_TO_JUDGE = 5;

/** Files that are read as rows when named directly. */
export const TABLE_EXTENSIONS = ['csv', 'tsv'];

export function isTablePath(path: string): boolean {
  return TABLE_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
}

/** Names that differ only in surrounding space, width, letter case or a final full stop have the same key. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/(?<=\p{L})[.。]$/u, '');
}

export const SPREADSHEET_FORMATS = ['xlsx', 'csv'] as const;
export type SpreadsheetFormat = (typeof SPREADSHEET_FORMATS)[number];
