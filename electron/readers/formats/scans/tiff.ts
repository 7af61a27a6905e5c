// Neither Tesseract nor the image codec reads a TIFF's later pages, or all the compressions of scanners and faxes.
import UTIF from 'utif2';
import { Refusal } from '../../content';
import { MAX_PIXELS } from '../../limits';

/** TIFF's tags, and values of them. */
const [WIDTH, HEIGHT, COMPRESSION, COLOURS, ORIENTATION] = [256, 257, 259, 262, 274];
const [JPEG, GREY] = [7, 1];
const AS_RGB = { t258: [8, 8, 8], t262: [2], t277: [3] };

export interface TiffPage {
  width: number;
  height: number;
  /** As in EXIF. */
  orientation?: number;
  /** Decodes the page. */
  rgba(): Uint8Array;
}

export function tiffPages(file: Buffer): TiffPage[] {
  const bytes = new Uint8Array(file).buffer;
  return UTIF.decode(bytes).flatMap((page) => {
    const tag = (number: number): number | undefined => (page[`t${number}`] as number[] | undefined)?.[0];
    const [width, height] = [Number(tag(WIDTH)), Number(tag(HEIGHT))];
    function rgba(): Uint8Array {
      if (width * height > MAX_PIXELS) throw new Refusal('too-large');
      // The library decodes a grey JPEG into three channels, and must be told to expect them.
      if (tag(COMPRESSION) === JPEG && tag(COLOURS) === GREY) Object.assign(page, AS_RGB);
      UTIF.decodeImage(bytes, page);
      return UTIF.toRGBA8(page);
    }
    return width * height ? { width, height, orientation: tag(ORIENTATION), rgba } : [];
  });
}
