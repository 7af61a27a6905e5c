/** A picture as a byte for each pixel, row by row, from 0 for black to 255 for white. */
export interface Greymap {
  width: number;
  height: number;
  data: Uint8Array;
}

/** As a PGM file, which is a line of header and then the pixels. */
export const toFile = ({ width, height, data }: Greymap): Buffer =>
  Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), data]);

export function fromRgba(width: number, height: number, rgba: Uint8Array): Greymap {
  const data = new Uint8Array(width * height);
  for (let i = 0; i < data.length; i++)
    data[i] = (rgba[4 * i]! + 2 * rgba[4 * i + 1]! + rgba[4 * i + 2]!) >> 2;
  return { width, height, data };
}

/** The share of its pixels that are nearer to white than to black. */
export const lightShare = ({ data }: Greymap): number =>
  data.reduce((count, pixel) => count + (pixel >> 7), 0) / data.length;

/** Paper has at least this light share. */
export const PAPER_SHARE = 0.9;

export const inverted = (picture: Greymap): Greymap => ({
  ...picture,
  data: picture.data.map((pixel) => 255 - pixel),
});

/** Turned clockwise by this many right angles. */
export function turned(picture: Greymap, quarters: number): Greymap {
  if (!quarters) return picture;
  const { width, height } = picture;
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) data[x * height + height - 1 - y] = picture.data[y * width + x]!;
  return turned({ width: height, height: width, data }, quarters - 1);
}

/** A long screenshot is as large as a page of its width, however long it is. */
export const extentOf = ({ width, height }: Greymap): number =>
  Math.min(Math.max(width, height), 1.5 * Math.min(width, height));

/** Halved until its extent is at most `pixels`. */
export function halvedWithin(picture: Greymap, pixels: number): Greymap {
  if (extentOf(picture) <= pixels) return picture;
  const [width, height, from] = [picture.width >> 1, picture.height >> 1, picture.data];
  const data = new Uint8Array(width * height);
  for (let y = 0, i = 0; y < height; y++)
    for (let x = 0, at = 2 * y * picture.width; x < width; x++, at += 2)
      data[i++] =
        (from[at]! + from[at + 1]! + from[at + picture.width]! + from[at + picture.width + 1]!) >> 2;
  return halvedWithin({ width, height, data }, pixels);
}

/** A step in brightness that marks the side of a stroke. */
const EDGE_STEP = 48;

/** Counts the sharp changes along the rows of a rectangle. Writing has far more than photographs or artwork. */
export function edgesIn(
  { width, height, data }: Greymap,
  left = 0,
  top = 0,
  right = width,
  bottom = height,
): number {
  let edges = 0;
  for (let y = top; y < bottom; y++)
    for (let at = y * width + left + 2; at < y * width + right; at++)
      if (Math.abs(data[at]! - data[at - 2]!) > EDGE_STEP) edges++;
  return edges;
}

/** The square with the most writing in it, or the whole of a small picture. */
export function busiestSquare(picture: Greymap, side: number): Greymap {
  const [width, height] = [Math.min(side, picture.width), Math.min(side, picture.height)];
  let best = { left: 0, top: 0, edges: -1 };
  for (let top = 0; top + height <= picture.height; top += side >> 2) {
    for (let left = 0; left + width <= picture.width; left += side >> 2) {
      const edges = edgesIn(picture, left, top, left + width, top + height);
      if (edges > best.edges) best = { left, top, edges };
    }
  }
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = (best.top + y) * picture.width + best.left;
    data.set(picture.data.subarray(start, start + width), y * width);
  }
  return { width, height, data };
}
