// OpenDocument: texts, sheets and slides.
import { Refusal } from '../../content';
import type { Source } from '../../source';
import { partSizes, unzipText, utf8 } from '../archive';
import { pastedParts, withPasted } from '../scans/pasted';
import { partsText } from './ooxml';
import { OPEN_DOCUMENT, xmlText } from './xml-text';

const MARGINS = {
  ...OPEN_DOCUMENT,
  within: ['header', 'footer'].flatMap((name) => [name, `${name}-left`, `${name}-first`]),
};

export function odtText(source: Source): Promise<string> {
  const parts = unzipText(source.bytes, source.budget);
  if (utf8(parts['META-INF/manifest.xml']).includes('encryption-data')) throw new Refusal('encrypted');
  const content = utf8(parts['content.xml']);
  // Charts are documents of their own, each in a folder.
  const body = `${xmlText(content, OPEN_DOCUMENT)}\n${partsText(parts, /^[^/]+\/content\.xml$/, OPEN_DOCUMENT)}`;
  // Every sheet has a stock header and footer, which say nothing about it.
  const margins = /<office:(spreadsheet|presentation)[\s>]/.test(content)
    ? ''
    : xmlText(utf8(parts['styles.xml']), MARGINS);
  const shown = (): string[] =>
    [...partSizes(source.bytes).keys()].filter(
      (name) => name.startsWith('Pictures/') && content.includes(name),
    );
  return withPasted(source, `${body}\n${margins}`, body, () => pastedParts(source, shown()));
}
