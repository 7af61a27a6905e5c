// What was typed into a PDF's form, or onto its page. It is no part of the text layer.
import type { PDFiumDocument, PDFiumPage } from '@hyzyla/pdfium';
import { nativeOf, written, type Native } from './pdfium';

const [FREE_TEXT, WIDGET] = [3, 20];
const [COMBO_BOX, LIST_BOX, TEXT_FIELD] = [4, 5, 6];
const [HIDDEN_OR_UNSEEN, PASSWORD] = [0b10_0010, 1 << 13];

/** A value, and the left, top and bottom of its box. */
export interface Filled {
  value: string;
  left: number;
  top: number;
  bottom: number;
}

/** The UTF-16 text that a C function writes. Given no room, it tells how much it needs. */
function stringFrom(pdfium: Native, call: (at: number, bytes: number) => number): string {
  const bytes = call(0, 0);
  const at = pdfium.wasmExports.malloc(bytes);
  call(at, bytes);
  const text = Buffer.from(pdfium.HEAPU8.subarray(at, at + bytes)).toString('utf16le');
  pdfium.wasmExports.free(at);
  return text.replaceAll('\0', '').trim();
}

/** Ticks and buttons say nothing without the page's layout, and are left out. */
function fieldValue(pdfium: Native, form: number, widget: number): string {
  const type = pdfium._FPDFAnnot_GetFormFieldType!(form, widget);
  if (![COMBO_BOX, LIST_BOX, TEXT_FIELD].includes(type)) return '';
  if (pdfium._FPDFAnnot_GetFormFieldFlags!(form, widget) & PASSWORD) return '';
  // A choice may be stored as a code, and shown as words.
  const chosen: string[] = [];
  for (let i = 0; i < pdfium._FPDFAnnot_GetOptionCount!(form, widget); i++)
    if (pdfium._FPDFAnnot_IsOptionSelected!(form, widget, i))
      chosen.push(stringFrom(pdfium, (...to) => pdfium._FPDFAnnot_GetOptionLabel!(form, widget, i, ...to)));
  return (
    chosen.join(' ') ||
    stringFrom(pdfium, (...to) => pdfium._FPDFAnnot_GetFormFieldValue!(form, widget, ...to))
  );
}

function freeText(pdfium: Native, annotation: number): string {
  const key = Buffer.from('Contents\0');
  const at = pdfium.wasmExports.malloc(key.length);
  pdfium.HEAPU8.set(key, at);
  const text = stringFrom(pdfium, (...to) => pdfium._FPDFAnnot_GetStringValue!(annotation, at, ...to));
  pdfium.wasmExports.free(at);
  return text;
}

/** From the top of the page down. */
export function filledIn(document: PDFiumDocument, page: PDFiumPage): Filled[] {
  const { module: pdfium, pageIdx } = nativeOf(page);
  const filled: Filled[] = [];
  for (let i = 0; i < pdfium._FPDFPage_GetAnnotCount!(pageIdx); i++) {
    const annotation = pdfium._FPDFPage_GetAnnot!(pageIdx, i);
    const kind = pdfium._FPDFAnnot_GetSubtype!(annotation);
    let value = '';
    if (kind === WIDGET) value = fieldValue(pdfium, document.initializeFormFields(), annotation);
    else if (kind === FREE_TEXT) value = freeText(pdfium, annotation);
    if (value && !(pdfium._FPDFAnnot_GetFlags!(annotation) & HIDDEN_OR_UNSEEN)) {
      const [x1, y1, x2, y2] = written(pdfium, Float32Array, 4, ([at]) =>
        pdfium._FPDFAnnot_GetRect!(annotation, at!),
      ) as [number, number, number, number];
      filled.push({ value, left: Math.min(x1, x2), top: Math.max(y1, y2), bottom: Math.min(y1, y2) });
    }
    pdfium._FPDFPage_CloseAnnot!(annotation);
  }
  return filled.sort((a, b) => b.top - a.top || a.left - b.left);
}

/** The page's `text` with each value after its caption: the nearest character on its left. Any others come last. */
export function withFilled(page: PDFiumPage, text: string, filled: Filled[]): string {
  if (!filled.length) return text;
  const { module: pdfium, pageIdx } = nativeOf(page);
  const layer = pdfium._FPDFText_LoadPage!(pageIdx);
  const characters: { end: number; x: number; y: number }[] = [];
  for (let i = 0; i < pdfium._FPDFText_CountChars!(layer); i++) {
    const index = pdfium._FPDFText_GetTextIndexFromCharIndex!(layer, i);
    if (!text[index]?.trim()) continue;
    const [x, y] = written(pdfium, Float64Array, 2, (at) => pdfium._FPDFText_GetCharOrigin!(layer, i, ...at));
    characters.push({ end: index + 1, x: x!, y: y! });
  }
  pdfium._FPDFText_ClosePage!(layer);
  characters.sort((a, b) => b.x - a.x);

  const pieces = text.split('');
  for (const { value, left, top, bottom } of filled) {
    // A box that is drawn on a caption's line may start a little above its baseline.
    const caption = characters.find(({ x, y }) => x < left && y < top && y > bottom - 3);
    if (caption) pieces[caption.end - 1] += ` ${value}`;
    else pieces.push(`\n${value}`);
  }
  return pieces.join('');
}
