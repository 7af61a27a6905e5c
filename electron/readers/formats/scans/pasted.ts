// A document that is only a frame around pasted pictures is a scan.
import { FORMATS, formatByName } from '../../../../shared/formats';
import { Refusal } from '../../content';
import { lettersOf } from '../../letters';
import type { Source } from '../../source';
import { partSizes, unzipParts } from '../archive';
import { pagesOf, recognisePages } from './picture';

export interface Pasted {
  /** In bytes. */
  size: number;
  fetch(): Buffer;
}

/** A body with fewer letters may be only a title or a caption over its pictures. */
export const CAPTION_LETTERS = 40;
/** A picture of a page is hardly ever smaller, and a logo or a seal mostly is. */
const PAGE_BYTES = 20_000;

/** The pictures among these parts of a ZIP, image2 before image10. */
export function pastedParts({ bytes, budget }: Source, names: string[]): Pasted[] {
  const sizes = partSizes(bytes);
  return [...new Set(names)]
    .filter((name) => sizes.has(name) && formatByName(name) === FORMATS.picture)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => ({
      size: sizes.get(name)!,
      fetch: () => Buffer.from(unzipParts(bytes, budget, (other) => other === name)[name]!),
    }));
}

/** The PNG and JPEG files in a stream of DOC or PPT, where each follows a byte of 0xFF. What trails one does no harm. */
export function pastedInStream(stream: Buffer = Buffer.alloc(0)): Pasted[] {
  const starts = Array.from(
    stream.toString('latin1').matchAll(/(?<=\xff)(\x89PNG|\xff\xd8\xff)/g),
    ({ index }) => index,
  );
  return starts.map((start, i) => {
    const picture = stream.subarray(start, starts[i + 1]);
    return { size: picture.length, fetch: () => picture };
  });
}

/**
 * A document's `text`, followed by that of its pictures if its `body`, without headers and footers, says too little.
 * Unless it then `isScan`, it is readable before OCR has come to them.
 */
export async function withPasted(
  source: Source,
  text: string,
  body: string,
  find: () => Pasted[],
  isScan = true,
): Promise<string> {
  if (lettersOf(body).length >= CAPTION_LETTERS) return text;
  const all = find();
  const large = all.filter(({ size }) => size >= PAGE_BYTES);
  const hasBody = /[\p{L}\p{N}]/u.test(body);
  const pictures = large.length || hasBody ? large : all;
  if (!pictures.length) return text;

  function* files(): Generator<Buffer> {
    for (const picture of pictures) yield picture.fetch();
  }
  const texts = await recognisePages(source, pagesOf(files()), isScan);
  if (!texts.some(Boolean) && !hasBody) throw new Refusal('illegible');
  return [text, ...texts].join('\n');
}
