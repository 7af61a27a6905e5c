// From a picture file to its pixels.
import { Transformer } from '@napi-rs/image';
import { imageMeta } from 'image-meta';
import { Refusal } from '../../content';
import { MAX_PIXELS } from '../../limits';
import type { Greymap } from './greymap';

/** The codec's colour types of 16 bits a sample, and the first of EXIF's orientations that swap width and height. */
const FIRST_DEEP_TYPE = 4;
const FIRST_SIDEWAYS = 5;

/** Upright, as its EXIF block asks, and laid on white paper. The size is checked before anything is decoded. */
export async function decodePicture(file: Buffer): Promise<Greymap> {
  const header = imageMeta(file);
  if (header.width * header.height > MAX_PIXELS) throw new Refusal('too-large');
  // The codec knows no GIF.
  const picture = new Transformer(
    header.type === 'gif' ? await (await import('./tesseract')).toPng(file) : file,
  );
  const stored = picture.metadataSync(true);
  const isSideways = (stored.orientation ?? 1) >= FIRST_SIDEWAYS;
  const [width, height] = isSideways ? [stored.height, stored.width] : [stored.width, stored.height];
  const samples = picture.rotate().grayscale().rawPixelsSync();
  const step = samples.length / (width * height);
  if (step === 1) return { width, height, data: samples };

  // Of 16 bits the high byte is enough, and it comes second. Any further sample is the opacity.
  const depth = Number(stored.colorType) >= FIRST_DEEP_TYPE ? 2 : 1;
  const data = new Uint8Array(width * height);
  for (let i = 0, at = depth - 1; i < data.length; i++, at += step) {
    const opacity = step > depth ? samples[at + depth]! : 255;
    data[i] = 255 - ((255 - samples[at]!) * opacity) / 255;
  }
  return { width, height, data };
}
