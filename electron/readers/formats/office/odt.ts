import { Refusal } from '../../content';
import type { Source } from '../../source';
import { unzipText, utf8 } from '../archive';
import { xmlText } from './xml-text';

const OPEN_DOCUMENT = { text: ['p', 'h'], skipped: ['tracked-changes', 'annotation'] };

export function odtText({ bytes }: Source): string {
  const parts = unzipText(bytes);
  if (utf8(parts['META-INF/manifest.xml']).includes('encryption-data')) throw new Refusal('encrypted');
  return xmlText(parts['content.xml'], OPEN_DOCUMENT);
}
