// Picture files as pages for OCR.
import { Refusal } from '../../content';
import { OCR_PAGES } from '../../limits';
import type { Source } from '../../source';
import { fromRgba, toFile } from './greymap';

export const isTiff = (picture: Buffer): boolean => /^(II|MM)/.test(picture.toString('latin1', 0, 2));

/** A JPEG's EXIF block with one entry, the orientation. */
function exifBlock(orientation: number): Buffer {
  const [marker, exif, bigEndianTiff] = ['ffe10022', '457869660000', '4d4d002a00000008'];
  const [oneEntry, orientationTag, oneShort, end] = ['0001', '0112', '000300000001', '000000000000'];
  return Buffer.from(
    [marker, exif, bigEndianTiff, oneEntry, orientationTag, oneShort, `000${orientation}`, end].join(''),
    'hex',
  );
}

/** Tesseract.js obeys a photograph's orientation only if it comes early and in big-endian order, so such a block is put first. */
async function withOrientationFirst(jpeg: Buffer): Promise<Buffer> {
  const { default: exifr } = await import('exifr');
  const orientation = await exifr.orientation(jpeg).catch(() => undefined);
  if (!orientation || orientation > 8) return jpeg;
  return Buffer.concat([jpeg.subarray(0, 2), exifBlock(orientation), jpeg.subarray(2)]);
}

/** The pages in picture files. */
export async function* pagesOf(pictures: Iterable<Buffer>): AsyncGenerator<Buffer> {
  for (const picture of pictures) {
    if (isTiff(picture))
      for (const page of (await import('./tiff')).tiffPages(picture))
        yield toFile(fromRgba(page.width, page.height, page.rgba()));
    else
      yield picture.toString('latin1', 0, 2) === '\xff\xd8' ? await withOrientationFirst(picture) : picture;
  }
}

/** The text of each of the first pages, as far as the limits allow. That of an illegible page is empty. */
export async function recognisePages(
  { ocr, budget }: Source,
  pages: AsyncIterable<Buffer>,
): Promise<string[]> {
  if (!ocr) throw new Refusal('needs-ocr');
  if (!budget.ocrPages) throw new Refusal('too-large');
  const { recognise } = await import('./ocr');
  const texts: string[] = [];
  for await (const page of pages) {
    budget.ocrPages--;
    texts.push(await recognise(page));
    if (texts.length === OCR_PAGES || !budget.ocrPages) break;
  }
  if (!texts.length) throw new Refusal('damaged');
  return texts;
}

export async function pictureText(source: Source): Promise<string> {
  const texts = await recognisePages(source, pagesOf([source.bytes]));
  if (!texts.some(Boolean)) throw new Refusal('illegible');
  return texts.join('\n');
}
