// Looks for lines of writing in a few milliseconds, with no network. A line is a band of strokes, all darker or all lighter
// than the plain ground on both sides of it. Foliage has no plain ground, and a horizon no strokes.
import { halvedWithin, turned, type Greymap } from './greymap';

/** The picture is looked at in these sizes, for small letters and for large. */
const GLANCE_PIXELS = [1400, 700, 350];
/** It is cut into upright strips, so narrow that a slanted line stays level within one. */
const STRIP_PIXELS = 32;
const [MIN_LINE_PIXELS, MAX_LINE_PIXELS] = [4, 96];
/** The least step in brightness at the side of a stroke, and the least contrast of ink. */
const [STROKE_STEP, INK_CONTRAST] = [16, 40];
/** A row of ground has no more edges than a table's rule gives, and a row through writing has more on average. */
const [GROUND_EDGES, WRITING_EDGES] = [2, 4.5];
/** The share of the ink's contrast by which the ground may vary. */
const GROUND_PLAY = 0.2;

interface Row {
  edges: number;
  mean: number;
  darkest: number;
  lightest: number;
}

function rowAt(data: Uint8Array, start: number): Row {
  const row = { edges: 0, mean: 0, darkest: 255, lightest: 0 };
  for (let at = start, side = 0; at < start + STRIP_PIXELS; at++) {
    const [pixel, step] = [data[at]!, data[at + 2]! - data[at]!];
    // Only a change of direction is a new edge, so that a soft one counts once.
    if (Math.abs(step) > STROKE_STEP && Math.sign(step) !== side) {
      row.edges++;
      side = Math.sign(step);
    }
    row.mean += pixel / STRIP_PIXELS;
    row.darkest = Math.min(row.darkest, pixel);
    row.lightest = Math.max(row.lightest, pixel);
  }
  return row;
}

function isWriting(above: Row, band: Row[], below: Row): boolean {
  if (band.length < MIN_LINE_PIXELS || band.length > MAX_LINE_PIXELS) return false;
  const darkest = Math.min(...band.map((row) => row.darkest));
  const lightest = Math.max(...band.map((row) => row.lightest));
  const isGround = (tone: number): boolean =>
    [above, below].every(({ mean }) => Math.abs(mean - tone) < GROUND_PLAY * (lightest - darkest));
  const edges = band.reduce((sum, row) => sum + row.edges, 0) / band.length;
  const isPlain = [above, below].some(
    (row) => row.lightest - row.darkest < GROUND_PLAY * (lightest - darkest),
  );
  return (
    lightest - darkest >= INK_CONTRAST &&
    edges >= WRITING_EDGES &&
    isPlain &&
    [darkest, lightest].some(isGround)
  );
}

/** Counts the places where a level band of writing goes on from one strip into the next. */
function countLevel({ width, height, data }: Greymap): number {
  let count = 0;
  let before: [top: number, bottom: number][] = [];
  for (let left = 0; left + STRIP_PIXELS + 2 <= width; left += STRIP_PIXELS) {
    const rows = Array.from({ length: height }, (_, y) => rowAt(data, y * width + left));
    const ground = rows.flatMap(({ edges }, y) => (edges <= GROUND_EDGES ? y : []));
    const bands: typeof before = [];
    for (let i = 1; i < ground.length; i++) {
      const [top, bottom] = [ground[i - 1]!, ground[i]!];
      if (!isWriting(rows[top]!, rows.slice(top + 1, bottom), rows[bottom]!)) continue;
      bands.push([top, bottom]);
      if (before.some(([from, to]) => Math.abs(from - top) + Math.abs(to - bottom) < bottom - top)) count++;
    }
    before = bands;
  }
  return count;
}

/** How much of a picture looks like lines of writing, level or upright: about one for every two or three letters. */
export function amountOfWriting(page: Greymap): number {
  let [small, most] = [page, 0];
  for (const pixels of GLANCE_PIXELS) {
    small = halvedWithin(small, pixels);
    most = Math.max(most, countLevel(small), countLevel(turned(small, 1)));
  }
  return most;
}
