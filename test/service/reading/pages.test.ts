import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Transformer } from '@napi-rs/image';
import UTIF from 'utif2';
import { expect, it } from 'vitest';
import { CONTRACT } from '../../support/files';
import { pdf, scan } from '../../support/formats';
import { withSorted } from '../../support/service';

const SCAN = readFileSync('test/fixtures/scan.jpg');
/** An EXIF block that says to turn the picture a right angle. */
const TURNED = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
const filled = (width, height, rgba) =>
  Uint8Array.from({ length: 4 * width * height }, (_, i) => rgba[i % 4]);

/** Two grey pages, 8 and 16 pixels wide, whose black pixels lie in the file's unused end. */
function twoPageTiff() {
  const page = (width) => ({
    t256: [width],
    t257: [8],
    t258: [8],
    t259: [1],
    t262: [1],
    t273: [1000],
    t277: [1],
    t278: [8],
    t279: [8 * width],
  });
  return Buffer.concat([Buffer.from(UTIF.encode([page(8), page(16)]))], 1200);
}

it('draws the pages of PDFs and pictures anew, and never of another file', async () => {
  const app = await withSorted({
    '甲/text.txt': CONTRACT,
    '甲/typed.pdf': pdf('Purchase contract between the two parties'),
    '甲/scan.pdf': scan(SCAN),
    '甲/turned.jpg': Buffer.concat([SCAN.subarray(0, 2), TURNED, SCAN.subarray(2)]),
    '甲/clear.png': Transformer.fromRgbaPixels(filled(3600, 4, [0, 0, 0, 0]), 3600, 4).pngSync(),
    '甲/fax.tif': twoPageTiff(),
    '甲/broken.pdf': '%PDF-1.4 and no more',
    '甲/drawing.png': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  });
  async function draw(name, page = 0) {
    const drawn = await app.call('pages.draw', { documentId: await app.idOf(name), page });
    if (!drawn) return null;
    const picture = new Transformer(Buffer.from(drawn.base64, 'base64'));
    const { format, width, height } = picture.metadataSync();
    expect(format).toBe('jpeg');
    return {
      width,
      height,
      pages: drawn.pages,
      hasInk: picture.rawPixelsSync().some((value) => value < 100),
    };
  }
  expect(await draw('typed.pdf')).toMatchObject({ width: 1800, height: 300, pages: 1 });
  expect(await draw('scan.pdf')).toEqual({ width: 1800, height: 300, pages: 1, hasInk: true });
  expect(await draw('turned.jpg')).toEqual({ width: 100, height: 600, pages: 1, hasInk: true });
  expect(await draw('clear.png')).toEqual({ width: 1800, height: 2, pages: 1, hasInk: false });
  expect(await draw('fax.tif', 1)).toEqual({ width: 16, height: 8, pages: 2, hasInk: true });
  for (const [name, page] of [['text.txt'], ['broken.pdf'], ['drawing.png'], ['scan.pdf', 1], ['fax.tif', 2]])
    expect(await draw(name, page), name).toBeNull();

  writeFileSync(join(app.path, '甲/typed.pdf'), scan(SCAN));
  expect(await draw('typed.pdf')).toBeNull();
});
