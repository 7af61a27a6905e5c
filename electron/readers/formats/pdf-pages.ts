// Tells, page by page, whether a PDF's text layer says what the page shows.
import type { PDFiumDocument, PDFiumPage } from '@hyzyla/pdfium';
import { lettersOf } from '../letters';
import { isGarbled } from './scans/garbled';
import { edgesIn, lightShare, type Greymap } from './scans/greymap';

export interface Page {
  number: number;
  /** A `scan` is a picture of writing; a `garbled` page is typed, but its text layer is rubbish. */
  kind: 'typed' | 'blank' | 'scan' | 'garbled';
  text: string;
  /** The text without the lines that stand on most pages; and none for a scan that has only a footer or a watermark. */
  ownText: string;
}

/** With this many letters of its own a page is typed, whatever else is on it. */
const PAGE_LETTERS = 400;
/** Below this, text over a large picture may be a watermark or a stamp. */
const STAMP_LETTERS = 100;
/** Below this, it is at most a title. */
const TITLE_LETTERS = 20;
/** The share of the page, on each side, where headers and footers stand. */
const MARGIN = 0.08;
/** Writing that has been turned into outlines has many paths, each with more segments than a table's rules have. */
const OUTLINE_PATHS = 100;
const OUTLINE_SEGMENTS = 12;
/** At this size, three or four lines of print have this many edges. */
const GLANCE_PIXELS = 800;
const WRITING_EDGES = 3000;
/** Rendering is slow, so after this many pages the last verdict stands for the rest. */
const MAX_GLANCES = 8;

/** PDFium's C functions. Its wrapper has them loaded, but offers no positions and no way into forms. */
type Native = Record<`_FPDF${string}`, (...values: number[]) => number> & {
  HEAPU8: Uint8Array;
  wasmExports: { malloc(bytes: number): number; free(pointer: number): void };
};
const nativeOf = (page: PDFiumPage): { module: Native; pageIdx: number } => page as never;
const [TEXT, PATH, IMAGE, FORM] = [1, 2, 3, 5];
const INVISIBLE = 3;

/** The numbers that a C function writes through pointers. `call` is given the address of each. */
function written(
  pdfium: Native,
  type: typeof Float32Array | typeof Float64Array,
  count: number,
  call: (at: number[]) => unknown,
): number[] {
  const start = pdfium.wasmExports.malloc(count * type.BYTES_PER_ELEMENT);
  pdfium.HEAPU8.fill(0, start, start + count * type.BYTES_PER_ELEMENT);
  call(Array.from({ length: count }, (_, i) => start + i * type.BYTES_PER_ELEMENT));
  const values = [...new type(pdfium.HEAPU8.buffer as ArrayBuffer, start, count)];
  pdfium.wasmExports.free(start);
  return values;
}

interface Drawn {
  /** The share of the page that pictures cover. */
  pictured: number;
  outlines: number;
  textObjects: number[];
}

function drawnOn(page: PDFiumPage): Drawn {
  const { module: pdfium, pageIdx } = nativeOf(page);
  const { originalWidth, originalHeight } = page.getOriginalSize();
  const drawn: Drawn = { pictured: 0, outlines: 0, textObjects: [] };
  // A picture is a unit square under its matrix and those of the forms around it, so their determinants give its area.
  const visit = (object: number, scale: number): void => {
    const type = pdfium._FPDFPageObj_GetType!(object);
    if (type === TEXT) drawn.textObjects.push(object);
    if (type === PATH && pdfium._FPDFPath_CountSegments!(object) >= OUTLINE_SEGMENTS) drawn.outlines++;
    if (type !== IMAGE && type !== FORM) return;
    const [a, b, c, d] = written(pdfium, Float32Array, 6, ([at]) =>
      pdfium._FPDFPageObj_GetMatrix!(object, at!),
    );
    const area = scale * Math.abs(a! * d! - b! * c!);
    if (type === IMAGE) drawn.pictured += area / (originalWidth * originalHeight);
    else
      for (let i = 0; i < pdfium._FPDFFormObj_CountObjects!(object); i++)
        visit(pdfium._FPDFFormObj_GetObject!(object, i), area);
  };
  for (let i = 0; i < page.getObjectCount(); i++) visit(pdfium._FPDFPage_GetObject!(pageIdx, i), 1);
  return drawn;
}

/** Counts the letters that stand where a body does: inside the margins, and not slanted as watermarks are. */
function bodyLetters(page: PDFiumPage): number {
  const { module: pdfium, pageIdx } = nativeOf(page);
  const [left, top, right, bottom] = written(pdfium, Float32Array, 4, ([at]) =>
    pdfium._FPDF_GetPageBoundingBox!(pageIdx, at!),
  );
  const isInside = (value: number, from: number, to: number): boolean =>
    Math.abs((value - from) / (to - from) - 0.5) < 0.5 - MARGIN;
  const layer = pdfium._FPDFText_LoadPage!(pageIdx);
  let letters = 0;
  for (let i = 0; i < pdfium._FPDFText_CountChars!(layer); i++) {
    if (!lettersOf(String.fromCharCode(pdfium._FPDFText_GetUnicode!(layer, i)))) continue;
    const [x, y] = written(pdfium, Float64Array, 2, (at) => pdfium._FPDFText_GetCharOrigin!(layer, i, ...at));
    const isSquare = Math.abs(Math.sin(2 * pdfium._FPDFText_GetCharAngle!(layer, i))) < 0.2;
    if (isSquare && isInside(x!, left!, right!) && isInside(y!, bottom!, top!)) letters++;
  }
  pdfium._FPDFText_ClosePage!(layer);
  return letters;
}

/** The page as a picture whose longer side has this many pixels; without its text layer, unless that is wanted. */
export function renderPage(page: PDFiumPage, pixels: number, withText: boolean): Promise<Greymap> {
  if (!withText)
    for (const object of drawnOn(page).textObjects)
      nativeOf(page).module._FPDFPageObj_SetIsActive!(object, 0);
  const { originalWidth, originalHeight } = page.getOriginalSize();
  return page.render({
    scale: pixels / Math.max(originalWidth, originalHeight),
    colorSpace: 'Gray',
    render: 'bitmap',
  });
}

/** Many fine strokes on a ground that is mostly light. */
function looksLikeWriting(picture: Greymap): boolean {
  return lightShare(picture) > 0.7 && edgesIn(picture) > WRITING_EDGES;
}

export async function withPage<T>(
  document: PDFiumDocument,
  number: number,
  use: (page: PDFiumPage) => T,
): Promise<Awaited<T>> {
  const page = document.getPage(number);
  try {
    return await use(page);
  } finally {
    page.close();
  }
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

export async function judgePages(document: PDFiumDocument): Promise<Page[]> {
  const layers = Array.from(document.pages(), (page) => {
    // PDFium marks a hyphen at the end of a line with one of these.
    // eslint-disable-next-line no-control-regex
    const text = page.getText().replace(/\ufffe|(?<=\p{Ll})\x02(?=\p{Ll})/gu, '');
    page.close();
    return text;
  });
  let [glances, wasWriting] = [0, false];

  async function isScan(page: PDFiumPage, text: string, letters: number): Promise<boolean> {
    const { pictured, outlines, textObjects } = drawnOn(page);
    if (!textObjects.length) return pictured > 0 || outlines >= OUTLINE_PATHS;
    if (pictured < 0.1 && outlines < OUTLINE_PATHS) return false;
    // Invisible text was put there by OCR, and says what the picture does.
    const { module: pdfium } = nativeOf(page);
    if (
      letters >= TITLE_LETTERS &&
      textObjects.some((object) => pdfium._FPDFTextObj_GetTextRenderMode!(object) === INVISIBLE)
    )
      return false;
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
  for (const [number, ownText] of withoutRepeats(layers).entries()) {
    const [text, letters] = [layers[number]!, freshLetters(ownText)];
    let kind: Page['kind'] = text.trim() ? 'typed' : 'blank';
    if (isGarbled(text)) kind = 'garbled';
    else if (
      letters < PAGE_LETTERS &&
      (await withPage(document, number, (page) => isScan(page, text, letters)))
    )
      kind = 'scan';
    const isOnlyStamped = kind === 'scan' && letters && !(await withPage(document, number, bodyLetters));
    pages.push({ number, kind, text, ownText: isOnlyStamped ? '' : ownText });
  }
  return pages;
}
