import { createHash } from 'node:crypto';
import { Transformer } from '@napi-rs/image';

const noise = createHash('shake256', { outputLength: 400 }).update('landscape').digest();

/** Stands in for a holiday photograph: sky, hills and blots of foliage. */
export function landscape() {
  const blots = Array.from({ length: 100 }, (_, i) => {
    const [x, y, radius, green] = noise.subarray(4 * i);
    return `<circle cx="${3 * x}" cy="${330 + y}" r="${6 + radius / 10}" fill="rgb(30,${60 + green / 2},40)"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="768" height="576">
    <path d="M0 300Q200 120 400 280T768 240V576H0" fill="#465"/>${blots.join('')}</svg>`;
  return Transformer.fromSvg(svg, '#8be').jpegSync(80);
}

/** A picture file on white paper of this size, with its centre at each of the places, and turned by `degrees`. */
export function laidOut(picture, [width, height], places, degrees = 0) {
  const size = new Transformer(picture).metadataSync();
  const href = `data:image/jpeg;base64,${picture.toString('base64')}`;
  const copies = places.map(
    ([x, y]) =>
      `<use href="#picture" transform="translate(${x} ${y}) rotate(${degrees}) translate(${-size.width / 2} ${-size.height / 2})"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <defs><image id="picture" href="${href}" width="${size.width}" height="${size.height}"/></defs>${copies.join('')}</svg>`;
  return Transformer.fromSvg(svg, 'white').resize(width, height).pngSync();
}
