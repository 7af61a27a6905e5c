// Says why documents were left out.
import { explanationOf, type UnreadableReason } from '../../shared/documents';
import type { Advice } from '../../shared/formats';
import type { Unreadable } from '../service/documents/document-set';
import { counted, placeOf, warn } from './print';

const EXPLANATIONS: Record<UnreadableReason | Advice, string> = {
  empty: 'it holds no text',
  encrypted: 'it is locked with a password',
  damaged: 'it is damaged',
  'needs-ocr': 'it is a scan or picture, which --ocr will read',
  illegible: 'its writing, if it has any, could not be made out',
  picture: 'it is a picture with next to no writing',
  unsupported: 'it is not a kind of document that Guilei reads',
  'too-large': 'it is over the limits on size or time',
  'no-access': 'it cannot be opened',
  'old-word': 'it is in an old or unknown format, such as Word 95; open it and save it as DOCX',
  caj: 'it is a CAJ file; print it to PDF from CAJViewer, or download its PDF',
  media: 'it is video or sound, which has no text',
  archive: 'it is an archive other than ZIP; unpack it first',
  'other-picture': 'it is a kind of picture that Guilei does not read; convert it to JPEG or PNG',
  program: 'it is a program or a shortcut, not a document',
};

export const whyUnreadable = (path: string, reason: UnreadableReason): string =>
  EXPLANATIONS[explanationOf(path, reason)];

const MAX_LISTED = 10;

export function warnOfSkipped(unreadable: Unreadable[], unlabelled: number): void {
  for (const file of unreadable.slice(0, MAX_LISTED))
    warn(`${placeOf(file)} was left out: ${whyUnreadable(file.path, file.reason)}.`);
  if (unreadable.length > MAX_LISTED) {
    warn(
      `${counted(unreadable.length - MAX_LISTED, 'more document')} could not be read; --json lists them all.`,
    );
  }
  if (unlabelled) warn(`Left out ${counted(unlabelled, 'document')} with no class folder or label.`);
}
