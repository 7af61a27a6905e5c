import { PDFiumLibrary, type PDFiumDocument } from '@hyzyla/pdfium';
import { Refusal } from '../content';
import { MAX_WASM_MEGABYTES, OCR_PAGES } from '../limits';
import type { Source } from '../source';

/** A scan may still have a page number or a stamp as text. */
const MIN_LETTERS_A_PAGE = 20;
/** About 210 dots an inch on A4, and a bound on the memory of any page. */
const RENDER_PIXELS = 2500;

let pdfium: Promise<PDFiumLibrary> | undefined;

export async function pdfText({ bytes, ocr }: Source): Promise<string> {
  try {
    return await readPdf(await (pdfium ??= PDFiumLibrary.init()), bytes, ocr);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (/password|security/i.test(String(error))) throw new Refusal('encrypted');
    // After a trap the library's memory cannot be trusted with the next file. It traps when that memory is full.
    pdfium = undefined;
    const isFull =
      error instanceof WebAssembly.RuntimeError &&
      process.memoryUsage.rss() > (MAX_WASM_MEGABYTES / 2) * 2 ** 20;
    throw new Refusal(isFull ? 'too-large' : 'damaged');
  }
}

async function readPdf(library: PDFiumLibrary, bytes: Buffer, ocr: boolean): Promise<string> {
  const document = await library.loadDocument(bytes);
  try {
    const pages = Array.from(document.pages(), (page) => {
      const text = page.getText();
      page.close();
      return text;
    });
    const text = pages.join('\n');
    const letters = text.replace(/\P{L}+/gu, '').length;
    if (letters >= MIN_LETTERS_A_PAGE * pages.length) return text;
    if (letters && ![...document.getPage(0).objects()].some(({ type }) => type === 'image')) return text;
    if (!ocr) throw new Refusal('needs-ocr');
    return await recognisePages(document);
  } finally {
    document.destroy();
  }
}

async function recognisePages(document: PDFiumDocument): Promise<string> {
  const { recognise } = await import('./ocr');
  const texts: string[] = [];
  for (let number = 0; number < Math.min(OCR_PAGES, document.getPageCount()); number++) {
    const page = document.getPage(number);
    const { originalWidth, originalHeight } = page.getOriginalSize();
    const scale = RENDER_PIXELS / Math.max(originalWidth, originalHeight);
    const { width, height, data } = await page.render({ scale, colorSpace: 'Gray', render: 'bitmap' });
    // A PGM file is a line of header and then the pixels.
    texts.push(await recognise(Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), data])));
  }
  return texts.join('\n');
}
