import type { Source } from '../../source';
import { unzipText } from '../archive';
import { officeText } from './xml-text';

export function pptxText({ bytes }: Source): string {
  return officeText(unzipText(bytes), /^ppt\/slides\/[^/]+\.xml$/, /^ppt\/notesSlides\/[^/]+\.xml$/);
}
