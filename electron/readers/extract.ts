import { statSync } from 'node:fs';
import type { FormatName } from '../../shared/formats';
import { withFile } from './bytes';
import { reasonFor, Refusal, toContent, type Content } from './content';
import { readSimpleDocument } from './document';
import { textOrMarkup } from './formats/markup';
import { plainText } from './formats/plain';
import { Scans } from './formats/scans/scans';
import { MAX_EXPANDED_BYTES, MAX_MEMBERS, MAX_TEXT_BYTES } from './limits';
import { formatByParts, HEAD_BYTES, sniff } from './sniff';
import type { Reader, Source } from './source';
import { isFolderAt } from './units';

const plain: Reader = ({ name, bytes }) => {
  if (bytes.length <= MAX_TEXT_BYTES) return textOrMarkup(name, plainText(bytes));
  // This refuses what is no text, so that a large video is called unsupported, and not too large.
  plainText(bytes.subarray(0, HEAD_BYTES));
  throw new Refusal('too-large');
};
const unsupported: Reader = () => {
  throw new Refusal('unsupported');
};

/** A reader's code is loaded only when such a file is met. */
const READERS: Record<FormatName, Reader> = {
  pdf: async (source) => (await import('./formats/pdf')).pdfText(source),
  rtf: async (source) => (await import('./formats/office/rtf')).rtfText(source),
  picture: async (source) => (await import('./formats/scans/picture')).pictureText(source),
  docx: async (source) => (await import('./formats/office/docx')).docxText(source),
  pptx: async (source) => (await import('./formats/office/pptx')).pptxText(source),
  xlsx: async (source) => (await import('./formats/office/excel')).xlsxText(source),
  epub: async (source) => (await import('./formats/epub')).epubText(source),
  odt: async (source) => (await import('./formats/office/odt')).odtText(source),
  ofd: async (source) => (await import('./formats/ofd')).ofdText(source),
  zip: async (source) => (await import('./formats/zip')).zipText(source),
  doc: async (source) => (await import('./formats/office/doc')).docText(source),
  ppt: async (source) => (await import('./formats/office/ppt')).pptText(source),
  xls: async (source) => (await import('./formats/office/excel')).xlsText(source),
  msg: async (source) => (await import('./formats/msg')).msgText(source),
  tnef: async (source) => (await import('./formats/tnef')).tnefText(source),
  signed: async (source) => (await import('./formats/signed')).signedText(source),
  mail: async (source) => (await import('./formats/mail')).mailText(source),
  html: plain,
  xml: plain,
  delimited: plain,
  jsonLines: plain,
  text: plain,
  compound: unsupported,
  otherPackage: unsupported,
  otherArchive: unsupported,
  otherPicture: unsupported,
  postScript: unsupported,
  caj: unsupported,
  media: unsupported,
  program: unsupported,
};

export async function formatOf({ name, bytes }: Source): Promise<FormatName> {
  const format = sniff(name, bytes);
  if (format === 'zip')
    return formatByParts(format, [...(await import('./formats/archive')).partSizes(bytes).keys()]);
  if (format === 'compound')
    return formatByParts(format, [...(await import('./formats/compound')).streamsOf(bytes).keys()]);
  return format;
}

const textOf: Reader = async (source) => READERS[await formatOf(source)](source);

/** The text of a file of any format. Throws what its reader throws. */
export async function readBytes(
  name: string,
  bytes: Buffer,
  read = textOf,
  scans = new Scans(),
): Promise<string> {
  const budget = { members: MAX_MEMBERS, expandedBytes: MAX_EXPANDED_BYTES };
  return read({ name, bytes, scans, trail: [], budget, textOf });
}

/** Any file or unit as one document. It never throws, but it may hang or run out of memory: run it where it can be killed. */
export async function extract(path: string, scans = new Scans()): Promise<Content> {
  try {
    const simple = readSimpleDocument(path);
    if (simple) return simple;
    // A unit's pictures are its icons and artwork, and are not read.
    if (isFolderAt(path, statSync))
      return toContent(await readBytes(path, Buffer.of(), (await import('./formats/unit')).unitText));
    const bytes = withFile(path, (file) => {
      // These are refused without being read, and whatever their size.
      const format = sniff(path, file.head);
      if (format === 'picture' && !scans.engine) throw new Refusal('needs-ocr');
      if (format !== 'compound' && READERS[format] === unsupported) throw new Refusal('unsupported');
      return file.read();
    });
    const text = await readBytes(path, bytes, textOf, scans);
    if (text.length > MAX_TEXT_BYTES) throw new Refusal('too-large');
    // Runs of empty paragraphs, which people use for spacing, become one empty line.
    const content = toContent(text.replace(/\n{3,}/g, '\n\n'));
    return scans.hasUnread && 'text' in content ? { ...content, scans: 'unread' } : content;
  } catch (error) {
    return { reason: reasonFor(error) };
  }
}
