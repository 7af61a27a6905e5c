// Tells, page by page, whether a PDF's text layer says what the page shows.
import type { PDFiumDocument, PDFiumPage } from '@hyzyla/pdfium';
import { lettersOf } from '../letters';
import { filledIn, withFilled } from './pdf-form';
import { bodyLetters, drawnOn, hasInvisibleText, renderPage, withPage } from './pdfium';
import { isGarbled, withLatin } from './scans/garbled';
import { edgesIn, lightShare, type Greymap } from './scans/greymap';

export interface Page {
  number: number;
  /** A `scan` is a picture of writing; a `garbled` page is typed, but its text layer is rubbish. */
  kind: 'typed' | 'blank' | 'scan' | 'garbled';
  /** With what was filled in. */
  text: string;
  /** The same without rubbish, the lines that stand on most pages, or a scan's footer or watermark. */
  ownText: string;
}

/** With this many letters of its own a page is typed, whatever else is on it. */
const PAGE_LETTERS = 400;
/** Below this, text over a large picture may be a watermark or a stamp. */
const STAMP_LETTERS = 100;
/** Below this, it is at most a title. */
const TITLE_LETTERS = 20;
/** Writing that has been turned into outlines has at least this many. */
const OUTLINE_PATHS = 100;
/** At this size, three or four lines of print have this many edges. */
const GLANCE_PIXELS = 800;
const WRITING_EDGES = 3000;
/** Rendering is slow, so after this many pages the last verdict stands for the rest. */
const MAX_GLANCES = 8;

/** Many fine strokes on a ground that is mostly light. */
function looksLikeWriting(picture: Greymap): boolean {
  return lightShare(picture) > 0.7 && edgesIn(picture) > WRITING_EDGES;
}

/** Lines are compared by their letters, since a footer's page number changes. */
function withoutRepeats(texts: string[]): string[] {
  const pages = texts.map((text) => text.split('\n').map((line) => ({ line, key: lettersOf(line) })));
  const counts = new Map<string, number>();
  for (const lines of pages)
    for (const key of new Set(lines.map(({ key }) => key))) counts.set(key, (counts.get(key) ?? 0) + 1);
  const isRepeated = (key: string): boolean => counts.get(key)! > Math.max(1, pages.length / 2);
  return pages.map((lines) =>
    lines.flatMap(({ line, key }) => (key && isRepeated(key) ? [] : line)).join('\n'),
  );
}

/** Counts distinct runs of three letters, up to a page's worth, so that a watermark tiled over the page counts once. */
function freshLetters(text: string): number {
  const letters = lettersOf(text);
  const runs = new Set<string>();
  for (let i = 0; i < letters.length && runs.size < PAGE_LETTERS; i++) runs.add(letters.slice(i, i + 3));
  return runs.size;
}

/** PDFium marks a hyphen at the end of a line with one of these. */
// eslint-disable-next-line no-control-regex
const tidy = (text: string): string => withLatin(text.replace(/\ufffe|(?<=\p{Ll})\x02(?=\p{Ll})/gu, ''));

export async function judgePages(document: PDFiumDocument): Promise<Page[]> {
  const layers = Array.from(document.pages(), (page) => {
    const [printed, filled] = [page.getText(), filledIn(document, page)];
    const whole = withFilled(page, printed, filled);
    page.close();
    const text = tidy(printed);
    return {
      text,
      whole: filled.length ? tidy(whole) : text,
      filled: filled.map(({ value }) => value).join('\n'),
    };
  });
  let [glances, wasWriting] = [0, false];

  async function isScan(page: PDFiumPage, text: string, letters: number): Promise<boolean> {
    const { pictured, outlines, textObjects } = drawnOn(page);
    if (!textObjects.length) return pictured > 0 || outlines >= OUTLINE_PATHS;
    if (pictured < 0.1 && outlines < OUTLINE_PATHS) return false;
    // Invisible text was put there by OCR, and says what the picture does.
    if (letters >= TITLE_LETTERS && hasInvisibleText(page, textObjects)) return false;
    const inBody = bodyLetters(page);
    // No watermark says so much: the pages repeat because they are copies, or one form filled in many times.
    if (Math.min(inBody, freshLetters(text)) >= STAMP_LETTERS) return false;
    const body = Math.min(letters, inBody);
    if (!body && pictured >= 0.1) return true;
    if (body >= (pictured >= 0.5 ? STAMP_LETTERS : TITLE_LETTERS)) return false;
    // A slide with a background has as few words as a stamped scan: only the picture tells them apart.
    if (glances++ < MAX_GLANCES) wasWriting = looksLikeWriting(await renderPage(page, GLANCE_PIXELS, false));
    return wasWriting;
  }

  const pages: Page[] = [];
  for (const [number, ownText] of withoutRepeats(layers.map(({ text }) => text)).entries()) {
    const [{ text, whole, filled }, letters] = [layers[number]!, freshLetters(ownText)];
    let kind: Page['kind'] = whole.trim() ? 'typed' : 'blank';
    if (isGarbled(text)) kind = 'garbled';
    else if (
      letters < PAGE_LETTERS &&
      (await withPage(document, number, (page) => isScan(page, text, letters)))
    )
      kind = 'scan';
    const isOnlyStamped = kind === 'scan' && letters && !(await withPage(document, number, bodyLetters));
    const own = [isOnlyStamped || kind === 'garbled' ? '' : ownText, filled];
    pages.push({ number, kind, text: whole, ownText: own.filter(Boolean).join('\n') });
  }
  return pages;
}
