// DOCX, PPTX, XLSX, OpenDocument and EPUB: ZIP files of XML, told apart by the parts that they hold.
import { posix } from 'node:path';
import { DomUtils, parseDocument, Parser } from 'htmlparser2';
import { Refusal } from '../content';
import { unzipText, type Parts } from './archive';
import { htmlToText } from './html';

const utf8 = (part: Uint8Array | undefined): string => new TextDecoder().decode(part);

/** Elements are known by their local names. */
interface Dialect {
  /** The elements whose text is the document's. */
  text: string[];
  skipped: string[];
}

/** A Fallback repeats its Choice for old programs; `rt` is a phonetic guide. */
const OFFICE: Dialect = { text: ['t'], skipped: ['Fallback', 'rt', 'moveFrom'] };
const OPEN_DOCUMENT: Dialect = { text: ['p', 'h'], skipped: ['tracked-changes', 'annotation'] };
const SEPARATORS: Record<string, string> = {
  p: '\n',
  h: '\n',
  br: '\n',
  cr: '\n',
  'line-break': '\n',
  tab: ' ',
  s: ' ',
};

/** Runs are joined with no space, since programs split words between them at will. */
function xmlText(part: Uint8Array | undefined, dialect: Dialect): string {
  const pieces: string[] = [];
  let [inText, inSkipped] = [0, 0];
  const onTag = (tag: string, step: number): void => {
    const name = tag.slice(tag.indexOf(':') + 1);
    if (dialect.text.includes(name)) inText += step;
    if (dialect.skipped.includes(name)) inSkipped += step;
    if (step < 0 && !inSkipped && Object.hasOwn(SEPARATORS, name)) pieces.push(SEPARATORS[name]!);
  };
  new Parser(
    {
      onopentagname: (tag) => onTag(tag, 1),
      onclosetag: (tag) => onTag(tag, -1),
      ontext: (text) => void (inText && !inSkipped && pieces.push(text)),
    },
    { xmlMode: true },
  ).end(utf8(part));
  return pieces.join('');
}

/** The parts that match each pattern in turn, slide2 before slide10. */
function officeText(parts: Parts, ...patterns: RegExp[]): string {
  const names = Object.keys(parts).sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  return patterns
    .flatMap((pattern) =>
      names.filter((name) => pattern.test(name)).map((name) => xmlText(parts[name], OFFICE)),
    )
    .join('\n');
}

function epubText(parts: Parts): string {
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
  // Each once, or a small file could repeat a long chapter without end.
  return [...new Set(chapters)].map((path) => htmlToText(utf8(parts[path]), true)).join('\n');
}

export async function zippedText(bytes: Buffer): Promise<string> {
  const parts = unzipText(bytes);
  const has = (folder: string): boolean => Object.keys(parts).some((name) => name.startsWith(folder));
  if (has('word/'))
    return officeText(
      parts,
      /^word\/document\d*\.xml$/,
      /^word\/(header|footer|footnotes|endnotes)\d*\.xml$/,
    );
  if (has('ppt/')) return officeText(parts, /^ppt\/slides\/[^/]+\.xml$/, /^ppt\/notesSlides\/[^/]+\.xml$/);
  if (has('xl/')) return (await import('./workbook')).workbookText(bytes);
  if (has('META-INF/container.xml')) return epubText(parts);
  if (!has('content.xml')) throw new Refusal('unsupported');
  if (utf8(parts['META-INF/manifest.xml']).includes('encryption-data')) throw new Refusal('encrypted');
  return xmlText(parts['content.xml'], OPEN_DOCUMENT);
}
