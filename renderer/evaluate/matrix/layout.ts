import type { Cell } from '../../../shared/evaluate/confusion';

/** In pixels: of a cell, of the names at the left and the top, and between cells. */
export interface MatrixLayout extends Record<
  'width' | 'height' | 'left' | 'top' | 'gap' | 'fontSize',
  number
> {
  isUpright: boolean;
  showsNames: boolean;
  showsText: boolean;
}

const FONT_SIZE = 12;
/** Pixels kept free for the padding and a scroll bar. */
const SPARE = 24;
/** The least room for the rows' names, in small print. */
const NARROW_LEFT = 76;

const clamp = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(most, Math.floor(value)));
const pixelsOf = (text: string): number =>
  [...text].reduce((sum, character) => sum + (character > '\u2e7f' ? 1 : 0.62) * FONT_SIZE, 0);

export function layOutMatrix(
  labels: string[],
  cells: Cell[],
  room: { width: number; height: number },
  fits = false,
): MatrixLayout {
  const longest = Math.max(...labels.map(pixelsOf)) + 10;
  const digits = cells.reduce((most, { text }) => Math.max(most, text.length), 2);
  const [textWidth, smallTextWidth] = [8 * digits + 8, Math.max(16, Math.ceil(6.4 * digits) + 1)];
  const share = (names: number): number => (room.width - names - SPARE) / labels.length;
  const [roomyLeft, roomyWidth] = [clamp(96, longest, room.width / 5), Math.max(28, textWidth)];
  // Smaller print is better than columns out of view, as long as it brings them all in.
  const isSqueezed = share(roomyLeft) < roomyWidth && share(NARROW_LEFT) >= smallTextWidth;
  const left = isSqueezed && share(roomyLeft) < textWidth ? NARROW_LEFT : roomyLeft;
  const width = clamp(fits || isSqueezed ? 2 : roomyWidth, share(left), 84);
  const isUpright = longest > width;
  const top = isUpright ? clamp(44, longest, room.height / 4.5) : 44;
  const height = clamp(fits ? 2 : isSqueezed ? 18 : 24, (room.height - top - SPARE) / labels.length, 60);
  const side = Math.min(width, height);
  if (side >= 10) {
    const showsText = width >= smallTextWidth && height >= 14;
    return {
      width,
      height,
      left,
      top,
      gap: side < 24 ? 1 : 2,
      fontSize: Math.min(
        FONT_SIZE,
        side - 1,
        left === NARROW_LEFT || (showsText && width < textWidth) ? 10 : FONT_SIZE,
      ),
      isUpright,
      showsNames: true,
      showsText,
    };
  }
  // The cells are too small to be named, so they also take the room kept for names.
  const [bareWidth, bareHeight] = [room.width, room.height].map((length) =>
    Math.max(1, (length - SPARE) / labels.length),
  ) as [number, number];
  return {
    width: bareWidth,
    height: bareHeight,
    left: 0,
    top: 8,
    gap: 0,
    fontSize: 0,
    isUpright,
    showsNames: false,
    showsText: false,
  };
}

/** A path loses its parents first. Long names often differ only at the end, so then the middle is cut out. */
export function shorten(levels: string[], room: number, fontSize: number): string {
  const pixels = (room * FONT_SIZE) / fontSize;
  const label = levels.join('/');
  if (pixelsOf(label) <= pixels) return label;
  if (levels.length > 1) return shorten(levels.slice(1), room, fontSize);
  const head = [...label];
  const tail = head.splice(-3).join('');
  while (head.length > 1 && pixelsOf(`${head.join('')}…${tail}`) + 6 > pixels) head.pop();
  return `${head.join('')}…${tail}`;
}
