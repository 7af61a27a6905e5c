// Picture files as pages for OCR.
import { Refusal } from '../../content';
import type { Source } from '../../source';
import { fromRgba } from './greymap';
import type { Page, Pages } from './scans';

export const isTiff = (picture: Buffer): boolean => /^(II|MM)/.test(picture.toString('latin1', 0, 2));

/** The pages in picture files. */
export async function* pagesOf(pictures: Iterable<Buffer>): AsyncGenerator<Page> {
  for (const picture of pictures) {
    if (!isTiff(picture)) yield async () => (await import('./pixels')).decodePicture(picture);
    else
      for (const page of (await import('./tiff')).tiffPages(picture))
        yield () => fromRgba(page.width, page.height, page.rgba());
  }
}

/**
 * The text of each page that OCR has come to. That of an illegible page is empty. A file that `isScan` has no other
 * text to speak of, and is refused until its first page is read.
 */
export async function recognisePages(
  { scans, trail }: Source,
  pages: Pages,
  isScan = true,
): Promise<string[]> {
  return (await scans.read(trail, pages, isScan)).map(({ text }) => text);
}

export async function pictureText({ scans, trail, bytes }: Source): Promise<string> {
  const pages = await scans.read(trail, pagesOf([bytes]));
  if (pages.every(({ isPicture }) => isPicture)) throw new Refusal('picture');
  if (!pages.some(({ text }) => text)) throw new Refusal('illegible');
  return pages.map(({ text }) => text).join('\n');
}
