import type { ErrorCode } from '../../shared/errors';

/** The window shows the same errors, so the option that cures one is named here and not in its sentence. */
export const OPTION_HINTS: Partial<Record<ErrorCode, string>> = {
  'not-own-output': ' Or add --overwrite to replace it.',
  'output-edited': ' Or add --overwrite to replace it.',
  'pack-unreachable': ' Use --from, or set HF_ENDPOINT to a mirror, or HTTPS_PROXY to a proxy.',
  'pack-unsupported': ' Other commands leave it out with --no-pack.',
  'pack-runtime-broken': ' Other commands leave it out with --no-pack.',
  'which-sheet': ' Use --sheet.',
  'which-list-sheet': ' Use --classes-sheet.',
  'no-class-folders': ' Or, to train, name the classes with --classes.',
  'hidden-sheets': ' Use --sheet to read a hidden one.',
  'no-label-column': ' Use --label-column, and --header-row if the header was missed (0 for none).',
  'no-text-column': ' Use --text-column, and --header-row if the header was missed (0 for none).',
  'ambiguous-column': ' Use --label-column.',
  'ambiguous-text': ' Use --text-column, once for each column.',
};
