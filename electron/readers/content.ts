import type { UnreadableReason } from '../../shared/documents';

/** Of a document with scanned pages: OCR has read none, it has a text that is still to be completed, or which OCR read all. */
export type ScanStage = 'unread' | 'begun' | 'tesseract' | 'pack';

export type Content = { text: string; scans?: ScanStage } | { reason: UnreadableReason };

/** Thrown by a reader that knows why it cannot go on. */
export class Refusal extends Error {
  constructor(readonly reason: UnreadableReason) {
    super(reason);
  }
}

/** Any other failure of a reader means that the file is not what it claims to be. */
export function reasonFor(error: unknown): UnreadableReason {
  return error instanceof Refusal ? error.reason : 'damaged';
}

/** One form of line ending, nothing invisible inside words, and no &nbsp left by a careless copy from the web. */
export function toContent(raw: string): Content {
  const text = raw
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00ad\u200b\u2060\ufeff\ufffe]/g, '')
    .replace(/&nbsp;?/g, ' ')
    .trim();
  return text ? { text } : { reason: 'empty' };
}
