// Draws a page for the window. The window gets only pixels that were encoded here, never the file's own bytes.
import { createHash } from 'node:crypto';
import { ResizeFilterType, ResizeFit, Transformer } from '@napi-rs/image';
import type { DrawnPage } from '../../../shared/pages';
import { withFile } from '../bytes';
import { isTiff } from '../formats/scans/picture';
import { tiffPages } from '../formats/scans/tiff';
import { sniff } from '../sniff';
import { pdfPage } from './pdf-page';

/** The longer side: enough to read A4 on a sharp screen. */
const PAGE_PIXELS = 1800;
const JPEG_QUALITY = 82;

/** `width` and `height` are the picture's own, before it is turned upright. */
interface Decoded {
  picture: Transformer;
  width: number;
  height: number;
  pages: number;
}

function tiffPage(bytes: Buffer, number: number): Decoded {
  const pages = tiffPages(bytes);
  const page = pages[number]!;
  const { width, height, orientation } = page;
  const picture = Transformer.fromRgbaPixels(page.rgba(), width, height).rotate(orientation);
  return { picture, width, height, pages: pages.length };
}

async function decode(path: string, bytes: Buffer, number: number): Promise<Decoded | null> {
  const format = sniff(path, bytes);
  if (format === 'pdf') {
    const { data, width, height, pages } = await pdfPage(bytes, number, PAGE_PIXELS);
    return { picture: Transformer.fromRgbaPixels(data, width, height), width, height, pages };
  }
  if (format !== 'picture') return null;
  if (isTiff(bytes)) return tiffPage(bytes, number);
  const picture = new Transformer(bytes);
  const { width, height } = picture.metadataSync(true);
  return number ? null : { picture: picture.rotate(), width, height, pages: 1 };
}

/**
 * Page `number`, from 0, or null if there is none to draw. A file whose bytes no longer have `hash` is not drawn, since
 * the user would label one document while looking at another. It may hang: run it where it can be killed.
 */
export async function drawPage(path: string, hash: string | null, number: number): Promise<DrawnPage | null> {
  try {
    const bytes = withFile(path, (file) => file.read());
    if (hash && createHash('sha256').update(bytes).digest('hex') !== hash) return null;
    const decoded = await decode(path, bytes, number);
    if (!decoded) return null;
    const { picture, width, height, pages } = decoded;
    if (Math.max(width, height) > PAGE_PIXELS)
      picture.resize(PAGE_PIXELS, PAGE_PIXELS, ResizeFilterType.Triangle, ResizeFit.Inside);
    // JPEG has no transparency, so the picture is laid on white paper.
    const upright = picture.pngSync();
    const size = new Transformer(upright).metadataSync();
    const paper = new Uint8Array(4 * size.width * size.height).fill(255);
    const jpeg = Transformer.fromRgbaPixels(paper, size.width, size.height)
      .overlay(upright, 0, 0)
      .jpegSync(JPEG_QUALITY);
    return { base64: jpeg.toString('base64'), pages };
  } catch {
    // A locked or damaged file has no picture. Its reader has told the user why already.
    return null;
  }
}
