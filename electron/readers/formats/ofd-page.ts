// What is drawn on an OFD's page, and where. Lengths are in millimetres.
import { DomUtils, parseDocument } from 'htmlparser2';
import type { Budget } from '../source';
import { spend, utf8 } from './archive';
import { localName } from './office/xml-text';

export type Element = ReturnType<typeof DomUtils.findAll>[number];
/** Takes (x, y) to (ax + cy + e, bx + dy + f). */
export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

/** Characters drawn in a row. */
export interface Run {
  text: string;
  /** From its own space, in which it starts at the origin, to the page's. */
  matrix: Matrix;
  size: number;
  font: string;
  /** The steps from each character to the next, as they are written. */
  deltaX: string;
  deltaY: string;
  /** The numbers of the font's glyphs, where the file gives them. */
  glyphs: (number | undefined)[];
}

/** A filled path that may be one or more letters. */
export interface Shape {
  path: string;
  matrix: Matrix;
  isEvenOdd: boolean;
  /** How many of its contours are as intricate as a letter's. */
  outlines: number;
}

export interface Drawn {
  runs: Run[];
  shapes: Shape[];
  /** Its left, top, width and height. */
  box: number[];
}

/** A letter's contour has this many segments or more. Rules, boxes and the squares of a QR code have fewer. */
const OUTLINE_SEGMENTS = 11;
/** A plainer shape, such as 一 or a full stop, is no larger than this. */
const LETTER_SIZE = 12;
/** Composite objects may repeat each other without end, so each object in one costs as much as if it were written out. */
const OBJECT_BYTES = 1000;
const UNCHANGED: Matrix = [1, 0, 0, 1, 0, 0];

export const numbers = (list = ''): number[] => (list.match(/\S+/g) ?? []).map((item) => Number(item) || 0);

const childrenOf = ({ children }: Pick<Element, 'children'>): Element[] =>
  children.filter((child) => 'attribs' in child);

export const parse = (part: Uint8Array | undefined): Element[] =>
  childrenOf(parseDocument(utf8(part), { xmlMode: true }));

export const named = (name: string, within: Element[]): Element[] =>
  DomUtils.findAll((element) => localName(element.name) === name, within);

function times([a, b, c, d, e, f]: Matrix, inner: number[]): Matrix {
  const [g = 1, h = 0, i = 0, j = 1, x = 0, y = 0] = inner;
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * x + c * y + e, b * x + d * y + f];
}
const moved = (matrix: Matrix, x = 0, y = 0): Matrix => times(matrix, [1, 0, 0, 1, x, y]);

/** The steps between the characters of a text, where `g 3 1.5` stands for three of 1.5. */
export function stepsOf(steps: string, text: string): number[] {
  const [items, expanded] = [steps.match(/g\s+\S+\s+\S+|\S+/g) ?? [], [] as number[]];
  for (const item of items) {
    const [count = 0, step = 0] = item.startsWith('g') ? numbers(item.slice(1)) : [1, Number(item) || 0];
    for (let i = 0; i < count && expanded.length < text.length; i++) expanded.push(step);
  }
  return expanded;
}

const unescape = (text: string): string =>
  text.replace(/\\(00[01][\da-f]|0020|005c)/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

function runsOf(object: Element, matrix: Matrix): Run[] {
  const { Size = '3', Font: font = '' } = object.attribs;
  const runs: Run[] = [];
  let glyphs: Run['glyphs'] = [];
  let [x, y] = [0, 0];
  for (const child of childrenOf(object)) {
    const { CodePosition = 0, X = x, Y = y, DeltaX: deltaX = '', DeltaY: deltaY = '' } = child.attribs;
    const content = DomUtils.textContent(child);
    if (localName(child.name) === 'CGTransform')
      numbers(content).forEach((glyph, i) => (glyphs[Number(CodePosition) + i] = glyph));
    if (localName(child.name) !== 'TextCode') continue;
    [x, y] = [Number(X), Number(Y)];
    const text = unescape(content);
    runs.push({ text, matrix: moved(matrix, x, y), size: Number(Size), font, deltaX, deltaY, glyphs });
    // One list of glyphs may serve several runs.
    glyphs = glyphs.slice([...text].length);
  }
  return runs;
}

function shapeOf(object: Element, matrix: Matrix, [, , width = 0, height = 0]: number[]): Shape[] {
  if (object.attribs.Fill !== 'true') return [];
  const path = DomUtils.textContent(named('AbbreviatedData', [object]).slice(-1));
  const outlines = path
    .split(/[MS]/)
    .filter((contour) => contour.split(/[LQBA]/).length > OUTLINE_SEGMENTS).length;
  const isLetter = outlines || Math.max(width, height) <= LETTER_SIZE;
  return isLetter ? [{ path, matrix, isEvenOdd: object.attribs.Rule === 'Even-Odd', outlines }] : [];
}

/** `units` are the drawings that composite objects show, by their IDs. */
export function drawnOn(page: Element[], units: Map<string, Element>, budget: Budget): Drawn {
  const [box] = named('PhysicalBox', page);
  const drawn: Drawn = { runs: [], shapes: [], box: numbers(box && DomUtils.textContent(box)) };
  const visit = (element: Element, outer: Matrix, openUnits: Element[]): void => {
    const { Visible, Boundary, CTM, ResourceID = '' } = element.attribs;
    if (Visible === 'false') return;
    if (openUnits.length) spend(budget, OBJECT_BYTES);
    const [name, boundary] = [localName(element.name), numbers(Boundary)];
    const matrix = times(moved(outer, boundary[0], boundary[1]), numbers(CTM));
    const unit = name === 'CompositeObject' && units.get(ResourceID);
    if (name === 'TextObject') drawn.runs.push(...runsOf(element, matrix));
    else if (name === 'PathObject') drawn.shapes.push(...shapeOf(element, matrix, boundary));
    else if (unit && !openUnits.includes(unit)) visit(unit, matrix, [...openUnits, unit]);
    else for (const child of childrenOf(element)) visit(child, outer, openUnits);
  };
  for (const element of page) visit(element, UNCHANGED, []);
  return drawn;
}

/** Some programs draw each character by itself, so only their places tell where a word or a line ends. */
export function textOfRuns(runs: Run[]): string {
  let last: { left: number; right: number; baseline: number } | undefined;
  const pieces = runs.map(({ text, matrix: [a, , c, d, left, baseline], size, deltaX }) => {
    const half = (size * Math.hypot(c, d)) / 2;
    const isNewLine = last && (Math.abs(baseline - last.baseline) > half || left < last.left);
    const gap = isNewLine ? '\n' : last && left - last.right > half ? ' ' : '';
    const width = stepsOf(deltaX, text).reduce((sum, step) => sum + step, size);
    last = { left, right: left + a * width, baseline };
    return gap + text;
  });
  return pieces.join('');
}
