import { posix } from 'node:path';
import { DomUtils, parseDocument } from 'htmlparser2';
import { Refusal } from '../content';
import type { Source } from '../source';
import { unzipText, utf8 } from './archive';
import { htmlToText } from './html';

export function epubText({ bytes }: Source): string {
  const parts = unzipText(bytes);
  const attributes = (part: string, name: string): Record<string, string>[] =>
    DomUtils.findAll(
      (element) => element.name.split(':').at(-1) === name,
      parseDocument(utf8(parts[part]), { xmlMode: true }).children,
    ).map((element) => element.attribs);
  const root = attributes('META-INF/container.xml', 'rootfile')[0]!['full-path']!;
  const paths = new Map(
    attributes(root, 'item').map(({ id, href }) => [
      id,
      posix.join(posix.dirname(root), decodeURIComponent(href!)),
    ]),
  );
  const chapters = attributes(root, 'itemref').flatMap(({ idref }) => paths.get(idref) ?? []);
  // Fonts are often listed as encrypted in a book that is free to read.
  if (attributes('META-INF/encryption.xml', 'CipherReference').some(({ URI }) => chapters.includes(URI!)))
    throw new Refusal('encrypted');
  // A chapter is read once, however often it is listed; otherwise a small file could yield endless text.
  return [...new Set(chapters)].map((path) => htmlToText(utf8(parts[path]), true)).join('\n');
}
