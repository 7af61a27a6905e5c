import { htmlToText, isMarkup } from './html';
import { readTextFile, type Content } from './text-file';

export const MAX_DOCUMENT_BYTES = 64 * 2 ** 20;

/** Mail and web archives look like plain text, but their content is encoded. */
const ENCODED_TEXT = /\.(eml|mht|mhtml)$/i;

/** A file as one document. Never throws, so one bad file cannot end a batch. */
export function readDocument(path: string): Content {
  const content = readTextFile(path, MAX_DOCUMENT_BYTES);
  if ('reason' in content) return content;
  if (ENCODED_TEXT.test(path)) return { reason: 'unsupported' };
  return toContent(isMarkup(path, content.text) ? htmlToText(content.text) : content.text);
}

/** One form of line ending, and nothing invisible inside words. */
export function toContent(raw: string): Content {
  const text = raw
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .trim();
  return text ? { text } : { reason: 'empty' };
}
