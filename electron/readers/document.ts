import { statSync } from 'node:fs';
import { withFile } from './bytes';
import { reasonFor, toContent, type Content } from './content';
import { isMarkup } from './formats/html';
import { markupText } from './formats/markup';
import { plainText } from './formats/plain';
import { MAX_TEXT_BYTES } from './limits';
import { sniff } from './sniff';
import { isFolderAt } from './units';

/** Parsing deeply nested markup takes quadratic time, so longer pages are left to a reader that can be stopped. */
const MAX_SAFE_MARKUP = 2 ** 18;

/**
 * Reads plain text and ordinary pages, which cannot hang or crash. Undefined for a file that needs `extract`. `onBytes`
 * is shown the whole file, if it comes to that.
 */
export function readSimpleDocument(path: string, onBytes?: (bytes: Buffer) => void): Content | undefined {
  try {
    return withFile(path, (file) => {
      if (sniff(path, file.head) !== 'text') return undefined;
      // This refuses what is no text, so that a large video is called unsupported, and not too large.
      if (file.size > MAX_TEXT_BYTES) plainText(file.head);
      const bytes = file.read(MAX_TEXT_BYTES);
      onBytes?.(bytes);
      const text = plainText(bytes);
      if (!isMarkup(path, text)) return toContent(text);
      return text.length > MAX_SAFE_MARKUP ? undefined : toContent(markupText(text));
    });
  } catch (error) {
    return isFolderAt(path, statSync) ? undefined : { reason: reasonFor(error) };
  }
}

const MAX_SIMPLE_TABLE_BYTES = 2 ** 22;

/** Whether a table is small plain text, which cannot hang or crash its reader either. */
export function isSimpleTable(path: string): boolean {
  try {
    return withFile(
      path,
      ({ size, head }) =>
        size <= MAX_SIMPLE_TABLE_BYTES && sniff(path, head) === 'text' && !isMarkup('', plainText(head)),
    );
  } catch {
    return false;
  }
}
