import { spend } from '../formats/archive';
import { withPdf } from '../formats/pdf';
import type { Native } from '../formats/pdfium';
import type { Source } from '../source';

/** An invoice's XML is far smaller. */
const MAX_BYTES = 2 ** 22;

/** The small files that are embedded in a PDF. */
export const pdfAttachments = (source: Source): Promise<Uint8Array[]> =>
  withPdf(source, (document) => {
    const { module: pdfium, documentIdx } = document as never as { module: Native; documentIdx: number };
    const files: Uint8Array[] = [];
    const length = pdfium.wasmExports.malloc(4);
    for (let i = 0; i < pdfium._FPDFDoc_GetAttachmentCount!(documentIdx); i++) {
      const attachment = pdfium._FPDFDoc_GetAttachment!(documentIdx, i);
      // Without a buffer, it only writes the length.
      if (!pdfium._FPDFAttachment_GetFile!(attachment, 0, 0, length)) continue;
      const size = new DataView(pdfium.HEAPU8.buffer).getUint32(length, true);
      spend(source.budget, size);
      if (size > MAX_BYTES) continue;
      const start = pdfium.wasmExports.malloc(size);
      pdfium._FPDFAttachment_GetFile!(attachment, start, size, length);
      files.push(pdfium.HEAPU8.slice(start, start + size));
      pdfium.wasmExports.free(start);
    }
    pdfium.wasmExports.free(length);
    return files;
  });
