import type { Source } from '../../source';
import { unzipText } from '../archive';
import { pastedParts, withPasted } from '../scans/pasted';
import { figuresText, partsLike, partsText, relationsOf } from './ooxml';

const SLIDES = /^ppt\/slides\/[^/]+\.xml$/;

export function pptxText(source: Source): Promise<string> {
  const parts = unzipText(source.bytes, source.budget);
  const text = [
    partsText(parts, SLIDES),
    figuresText(parts),
    partsText(parts, /^ppt\/notesSlides\/[^/]+\.xml$/),
  ].join('\n');
  const onSlides = (): string[] =>
    partsLike(parts, SLIDES).flatMap((slide) => [...relationsOf(parts, slide).values()]);
  return withPasted(source, text, text, () => pastedParts(source, onSlides()));
}
