// What is drawn on a PDF's page, and where.
import type { PDFiumDocument, PDFiumPage } from '@hyzyla/pdfium';
import { lettersOf } from '../letters';
import type { Greymap } from './scans/greymap';

/** The share of the page, on each side, where headers and footers stand. */
const MARGIN = 0.08;
/** The outline of a letter has this many segments or more, and a table's rules have fewer. */
const OUTLINE_SEGMENTS = 12;

/** PDFium's C functions. Its wrapper has them loaded, but offers no positions and no way into forms. */
export type Native = Record<`_FPDF${string}`, (...values: number[]) => number> & {
  HEAPU8: Uint8Array;
  wasmExports: { malloc(bytes: number): number; free(pointer: number): void };
};
export const nativeOf = (page: PDFiumPage): { module: Native; pageIdx: number } => page as never;
const [TEXT, PATH, IMAGE, FORM] = [1, 2, 3, 5];
const INVISIBLE = 3;

/** The numbers that a C function writes through pointers. `call` is given the address of each. */
export function written(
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

export function drawnOn(page: PDFiumPage): Drawn {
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

export const hasInvisibleText = (page: PDFiumPage, textObjects: number[]): boolean =>
  textObjects.some((object) => nativeOf(page).module._FPDFTextObj_GetTextRenderMode!(object) === INVISIBLE);

/** Counts the letters that stand where a body does: inside the margins, and not slanted as watermarks are. */
export function bodyLetters(page: PDFiumPage): number {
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
