// Each format's reader is loaded only when such a file is met.
import { withFile } from './bytes';
import { reasonFor, Refusal, toContent, type Content } from './content';
import { readSimpleDocument } from './document';
import { htmlToText } from './formats/html';
import { plainText } from './formats/plain';
import { MAX_TEXT_BYTES } from './limits';
import { sniff, type Kind } from './sniff';

const READERS: Record<Kind, (bytes: Buffer, ocr: boolean) => string | Promise<string>> = {
  text: (bytes) => htmlToText(plainText(bytes)),
  pdf: async (bytes, ocr) => (await import('./formats/pdf')).pdfText(bytes, ocr),
  zip: async (bytes) => (await import('./formats/zipped')).zippedText(bytes),
  compound: async (bytes) => (await import('./formats/compound')).compoundText(bytes),
  rtf: async (bytes) => (await import('./formats/rtf')).rtfText(bytes),
  mail: async (bytes) => (await import('./formats/mail')).mailText(bytes),
  picture: async (bytes) => (await import('./formats/ocr')).recognise(bytes),
};

/** Any file as one document. It never throws, but it may hang or run out of memory: run it where it can be killed. */
export async function extract(path: string, ocr = false): Promise<Content> {
  try {
    const simple = readSimpleDocument(path);
    if (simple) return simple;
    const [kind, bytes] = withFile(path, (file) => {
      const kind = sniff(path, file.head);
      if (kind === 'picture' && !ocr) throw new Refusal('needs-ocr');
      return [kind, file.read()] as const;
    });
    const text = await READERS[kind](bytes, ocr);
    if (text.length > MAX_TEXT_BYTES) throw new Refusal('too-large');
    // People make space with empty paragraphs.
    return toContent(text.replace(/\n{3,}/g, '\n\n'));
  } catch (error) {
    return { reason: reasonFor(error) };
  }
}
