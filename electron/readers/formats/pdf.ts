import { PDFiumLibrary, type PDFiumDocument } from '@hyzyla/pdfium';
import { Refusal } from '../content';
import { lettersOf } from '../letters';
import { MAX_WASM_MEGABYTES } from '../limits';
import type { Source } from '../source';
import { judgePages, type Page } from './pdf-pages';
import { renderPage, withPage } from './pdfium';
import { recognisePages } from './scans/picture';
import type { Pages } from './scans/scans';

/** About 210 dots an inch on A4, and a bound on the memory of any page. */
const RENDER_PIXELS = 2500;
/** The least that a scanned page is taken to hold, when it is weighed against the typed ones. */
const LETTERS_A_SCAN = 300;

let pdfium: Promise<PDFiumLibrary> | undefined;

export const pdfText = (source: Source): Promise<string> =>
  withPdf(source, (document) => documentText(source, document));

export async function withPdf<T>(source: Source, use: (document: PDFiumDocument) => T): Promise<Awaited<T>> {
  try {
    // Downloads and mail gateways leave headers before the file's own.
    const bytes = source.bytes.subarray(source.bytes.indexOf('%PDF-'));
    const document = await (await (pdfium ??= PDFiumLibrary.init())).loadDocument(bytes);
    try {
      return await use(document);
    } finally {
      document.destroy();
    }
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

/** A watermark over a scan would only disturb the OCR, whereas a garbled page has nothing but its text to show. */
const picturesOf = (document: PDFiumDocument, pages: Page[]): Pages =>
  pages.map(
    ({ number, kind }) =>
      () =>
        withPage(document, number, (page) => renderPage(page, RENDER_PIXELS, kind === 'garbled')),
  );

async function documentText(source: Source, document: PDFiumDocument): Promise<string> {
  const pages = await judgePages(document);
  const typed = pages.filter(({ kind }) => kind === 'typed');
  // With no text at all, whatever is drawn may be writing.
  const unread = pages.filter(
    ({ kind }) => kind !== 'typed' && (kind !== 'blank' || pages.every((page) => page.kind === kind)),
  );
  const typedLetters =
    unread.length && typed.reduce((sum, { ownText }) => sum + lettersOf(ownText).length, 0);
  const isScan = unread.length >= typed.length && typedLetters < LETTERS_A_SCAN * unread.length;

  const recognised = await recognisePages(source, picturesOf(document, unread), isScan);
  if (isScan && !recognised.some(Boolean)) throw new Refusal('illegible');
  const byPage = new Map(recognised.map((text, i) => [unread[i], text]));
  return pages
    .flatMap((page) => [page.kind === 'typed' ? page.text : page.ownText.trim(), byPage.get(page) ?? ''])
    .filter(Boolean)
    .join('\n');
}
