import { Refusal } from '../content';
import type { Source } from '../source';
import { elementsOf, resolvePart, unzipText, utf8 } from './archive';
import { visibleText } from './html';

export function epubText({ bytes, budget }: Source): string {
  const parts = unzipText(bytes, budget);
  const listed = (part: string, element: string): Record<string, string | undefined>[] =>
    elementsOf(parts[part], element).map(({ attributes }) => attributes);
  const root = listed('META-INF/container.xml', 'rootfile')[0]!['full-path']!;
  const paths = new Map(
    listed(root, 'item').map(({ id, href }) => [id, resolvePart(root, decodeURIComponent(href!))]),
  );
  const chapters = listed(root, 'itemref').flatMap(({ idref }) => paths.get(idref) ?? []);
  // Fonts are often listed as encrypted in a book that is free to read.
  if (listed('META-INF/encryption.xml', 'CipherReference').some(({ URI }) => chapters.includes(URI!)))
    throw new Refusal('encrypted');
  // A chapter is read once, however often it is listed; otherwise a small file could yield endless text.
  return [...new Set(chapters)].map((path) => visibleText(utf8(parts[path]), true)).join('\n');
}
