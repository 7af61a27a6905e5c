import type { FormatName } from '../../shared/formats';
import { withFile } from './bytes';
import { reasonFor, Refusal, toContent, type Content } from './content';
import { readSimpleDocument } from './document';
import { htmlToText, isMarkup } from './formats/html';
import { plainText } from './formats/plain';
import { MAX_TEXT_BYTES } from './limits';
import { formatByParts, sniff } from './sniff';
import type { Reader, Source } from './source';

const plain: Reader = ({ name, bytes }) => {
  const text = plainText(bytes);
  return isMarkup(name, text) ? htmlToText(text) : text;
};
const workbook: Reader = async ({ bytes }) => (await import('./formats/workbook')).workbookText(bytes);
const unsupported: Reader = () => {
  throw new Refusal('unsupported');
};

/** A reader's code is loaded only when such a file is met. */
const READERS: Record<FormatName, Reader> = {
  pdf: async (source) => (await import('./formats/pdf')).pdfText(source),
  rtf: async ({ bytes }) => (await import('./formats/office/rtf')).rtfText(bytes),
  picture: async ({ bytes }) => (await import('./formats/ocr')).recognise(bytes),
  docx: async (source) => (await import('./formats/office/docx')).docxText(source),
  pptx: async (source) => (await import('./formats/office/pptx')).pptxText(source),
  xlsx: workbook,
  epub: async (source) => (await import('./formats/epub')).epubText(source),
  odt: async (source) => (await import('./formats/office/odt')).odtText(source),
  zip: unsupported,
  doc: async (source) => (await import('./formats/office/doc')).docText(source),
  ppt: async (source) => (await import('./formats/office/ppt')).pptText(source),
  xls: workbook,
  compound: unsupported,
  mail: async ({ bytes }) => (await import('./formats/mail')).mailText(bytes),
  html: plain,
  xml: plain,
  delimited: plain,
  jsonLines: plain,
  text: plain,
};

const HEAD_BYTES = 16_384;

async function formatOf({ name, bytes }: Source): Promise<FormatName> {
  const format = sniff(name, bytes.subarray(0, HEAD_BYTES));
  if (format === 'zip') return formatByParts(format, (await import('./formats/archive')).partNames(bytes));
  if (format === 'compound')
    return formatByParts(format, [...(await import('./formats/compound')).streamsOf(bytes).keys()]);
  return format;
}

/** The text of a file of any format. Throws what its reader throws. */
export async function textOf(source: Source): Promise<string> {
  return READERS[await formatOf(source)](source);
}

/** Any file as one document. It never throws, but it may hang or run out of memory: run it where it can be killed. */
export async function extract(path: string, ocr = false): Promise<Content> {
  try {
    const simple = readSimpleDocument(path);
    if (simple) return simple;
    const bytes = withFile(path, (file) => {
      if (!ocr && sniff(path, file.head) === 'picture') throw new Refusal('needs-ocr');
      return file.read();
    });
    const text = await textOf({ name: path, bytes, ocr });
    if (text.length > MAX_TEXT_BYTES) throw new Refusal('too-large');
    // Runs of empty paragraphs, which people use for spacing, become one empty line.
    return toContent(text.replace(/\n{3,}/g, '\n\n'));
  } catch (error) {
    return { reason: reasonFor(error) };
  }
}
