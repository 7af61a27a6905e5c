// Reads a page with PP-OCR: finds its lines, finds which way they run, reads each, and puts them in order.
import type { Engine } from '../../readers/formats/scans/scans';
import type { Greymap } from '../../readers/formats/scans/greymap';
import { loadNetworks, type Networks, type Point, type Quad, type Reading } from './networks';
import { inReadingOrder, type Placed } from './reading-order';

/** The sizes at which a page is looked at: to see whether it has any lines, and to find the smallest of them. */
const GLANCE_PIXELS = 544;
const SEARCH_PIXELS = 1152;
/** A long screenshot is searched in pieces of this height, in widths, and they overlap by this share. */
const [PIECE_WIDTHS, OVERLAP] = [2, 0.15];
const MIN_PIECE_PIXELS = 1000;
/** Print scores about 0.99. A line below the first is also tried the other way up, and below the second is dropped. */
const [SURE_LINE, LEGIBLE_LINE] = [0.85, 0.6];
/** A box that is less oblong holds a letter or two, and does not show which way they run. */
const OBLONG = 1.5;
/** So many of the longest lines tell which way up the page lies, each by no more than this many letters. */
const [SAMPLE_LINES, SAMPLE_LETTERS] = [3, 8];
/** With fewer, it is a sign in a photograph. */
const WRITTEN_LINES = 4;
/** A box has this share of its height around the letters, on each side. */
const MARGIN = 0.2;

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + share * (b.x - a.x),
  y: a.y + share * (b.y - a.y),
});
const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);
const lengthOf = ([a, b]: Quad): number => distance(a, b);
const heightOf = ([, b, c]: Quad): number => distance(b, c);
const angleOf = ([a, b]: Quad): number => Math.atan2(b.y - a.y, b.x - a.x);
const centreOf = ([a, , c]: Quad): Point => between(a, c, 0.5);
/** The same box, read from its next corner. */
const turned = ([a, b, c, d]: Quad): Quad => [b, c, d, a];
const reversed = (line: Quad): Quad => turned(turned(line));
const isOblong = (line: Quad): boolean => lengthOf(line) >= OBLONG * heightOf(line);
const lengthwise = (line: Quad): Quad => (lengthOf(line) >= heightOf(line) ? line : turned(line));

/** A line that the edge of one piece cuts lies whole in the next, and is taken from there. */
async function findLines(networks: Networks, page: Greymap, pixels: number): Promise<Quad[]> {
  const { width, height, data } = page;
  const piece = Math.max(MIN_PIECE_PIXELS, PIECE_WIDTHS * width);
  if (height <= piece * (1 + OVERLAP)) return networks.find(page, pixels);
  const overlap = Math.round(OVERLAP * piece);
  const lines: Quad[] = [];
  for (let top = 0, before: Quad[] = []; top + overlap < height; top += piece - overlap) {
    const bottom = Math.min(height, top + piece);
    const part = { width, height: bottom - top, data: data.subarray(top * width, bottom * width) };
    const found = (await networks.find(part, pixels))
      .map((line) => line.map(({ x, y }) => ({ x, y: y + top })) as Quad)
      // Each piece answers for the lines up to a little past the middle of the overlap, so that none is left to neither.
      .filter((line) => !top || centreOf(line).y > top + 0.4 * overlap)
      .filter((line) => bottom === height || centreOf(line).y < bottom - 0.4 * overlap)
      .filter((line) => !before.some((other) => holds(other, centreOf(line))));
    lines.push(...(before = found));
  }
  return lines;
}

function holds(line: Quad, { x, y }: Point): boolean {
  return line.every((a, i) => {
    const b = line[(i + 1) % 4]!;
    return (b.x - a.x) * (y - a.y) >= (b.y - a.y) * (x - a.x);
  });
}

/** Of the ways to read a box, the one nearest to this angle. An oblong one is read along its length. */
function along(line: Quad, angle: number): Quad {
  const ways = [line, reversed(line), ...(isOblong(line) ? [] : [turned(line), reversed(turned(line))])];
  // A line across the others is most often upright writing, which runs downwards: a quarter turn on from theirs.
  const fit = (way: Quad): number => Math.cos(angleOf(way) - angle - Math.PI / 8);
  return ways.reduce((best, way) => (fit(way) > fit(best) ? way : best));
}

/**
 * The angle at which the page's writing runs. Upright writing runs downwards with its lines from right to left, just as
 * that of a page turned clockwise does, so both are read and ordered alike.
 */
async function findDirection(networks: Networks, page: Greymap, lines: Quad[]): Promise<number> {
  const oblong = lines.filter(isOblong).sort((a, b) => lengthOf(b) - lengthOf(a));
  if (!oblong.length) return 0;
  const beside = (line: Quad): Quad[] =>
    oblong.filter((other) => Math.abs(Math.sin(angleOf(other) - angleOf(line))) < 0.25);
  const total = (some: Quad[]): number => some.reduce((sum, line) => sum + lengthOf(line), 0);
  const main = oblong
    .slice(0, 20)
    .map(beside)
    .reduce((best, some) => (total(some) > total(best) ? some : best));
  const ways = main.map((line) => along(line, angleOf(main[0]!)));
  const sum = (axis: 'x' | 'y'): number => ways.reduce((sum, [a, b]) => sum + b[axis] - a[axis], 0);
  const angle = Math.atan2(sum('y'), sum('x'));

  let lead = 0;
  for (const line of ways.slice(0, SAMPLE_LINES)) {
    const [a, b, c, d] = line;
    const share = Math.min(1, (SAMPLE_LETTERS * heightOf(line)) / lengthOf(line));
    const sample: Quad = [a, between(a, b, share), between(d, c, share), d];
    lead += (await networks.read(page, sample)).confidence;
    lead -= (await networks.read(page, reversed(sample))).confidence;
  }
  return lead >= 0 ? angle : angle + Math.PI;
}

async function readEitherWay(networks: Networks, page: Greymap, line: Quad): Promise<Reading> {
  const first = await networks.read(page, line);
  if (first.confidence >= SURE_LINE || !isOblong(line)) return first;
  const second = await networks.read(page, reversed(line));
  return second.confidence >= SURE_LINE ? second : first;
}

/** Where a line stands once the page is turned so that writing at this angle is level. */
function place(text: string, line: Quad, angle: number): Placed {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const { x, y } = centreOf(line);
  const [across, down] = [x * cos + y * sin, y * cos - x * sin];
  const isLevel = Math.abs(Math.cos(angleOf(line) - angle)) > Math.SQRT1_2;
  const margin = MARGIN * heightOf(line);
  const size = heightOf(line) - 2 * margin;
  const reach = Math.max(size, lengthOf(line) - 2 * margin) / 2;
  // Whatever its length, a line across the others must not join their rows into one.
  const wide = isLevel ? reach : size / 2;
  return {
    text,
    size,
    left: across - wide,
    right: across + wide,
    top: down - size / 2,
    bottom: down + size / 2,
  };
}

/** The quick look. Petals and railings can pass for a line or two, so where there are few they must be legible. */
async function showsWriting(networks: Networks, page: Greymap): Promise<boolean> {
  const lines = (await findLines(networks, page, GLANCE_PIXELS)).map(lengthwise).filter(isOblong);
  if (lines.length >= WRITTEN_LINES) return true;
  for (const line of lines) {
    const { text, confidence } = await readEitherWay(networks, page, line);
    if (text.length > 1 && confidence >= LEGIBLE_LINE) return true;
  }
  return false;
}

export async function loadEngine(folder: string): Promise<Engine> {
  const networks = await loadNetworks(folder);
  return async (page) => {
    if (!(await showsWriting(networks, page))) return { text: '', isWritten: false };
    const lines = (await findLines(networks, page, SEARCH_PIXELS)).map(lengthwise);
    const angle = await findDirection(networks, page, lines);
    const placed: Placed[] = [];
    for (const line of lines.map((line) => along(line, angle))) {
      const { text, confidence } = await readEitherWay(networks, page, line);
      if (text && confidence >= LEGIBLE_LINE) placed.push(place(text, line, angle));
    }
    return {
      text: inReadingOrder(placed).join('\n'),
      isWritten: lines.filter(isOblong).length >= WRITTEN_LINES,
    };
  };
}
