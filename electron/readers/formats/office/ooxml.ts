// What DOCX, PPTX and XLSX have in common.
import { elementsOf, resolvePart, utf8, type Parts } from '../archive';
import { relationsPart } from '../xlsx/parts';
import { OFFICE, xmlText, type Dialect } from './xml-text';

/** The names that match, slide2 before slide10. */
export function partsLike(parts: Parts, pattern: RegExp): string[] {
  return Object.keys(parts)
    .filter((name) => pattern.test(name))
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
}

export function partsText(parts: Parts, pattern: RegExp, dialect = OFFICE): string {
  return partsLike(parts, pattern)
    .map((name) => xmlText(utf8(parts[name]), dialect))
    .join('\n');
}

/** The other parts that a part points to, by the ids that it knows them by. */
export function relationsOf(parts: Parts, name: string): Map<string, string> {
  return new Map(
    elementsOf(parts[relationsPart(name)], 'Relationship').map(({ attributes: { Id = '', Target = '' } }) => [
      Id,
      resolvePart(name, Target),
    ]),
  );
}

/** A chart keeps a copy of its series' and categories' names, in `v` elements, beside that of its numbers. */
const CHART: Dialect = { text: ['t', 'v'], skipped: ['Fallback', 'numCache', 'numLit'] };

/** The text of SmartArt and charts, which are parts of their own. */
export function figuresText(parts: Parts): string {
  // Each series repeats the categories.
  const captions = new Set(partsText(parts, /^\w+\/charts\/chart[^/]*\.xml$/, CHART).split('\n'));
  return [partsText(parts, /^\w+\/diagrams\/data[^/]*\.xml$/), ...captions].filter(Boolean).join('\n');
}
