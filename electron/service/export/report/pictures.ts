// Plain SVG, with no script or outside font, so that it looks the same in a report, a paper or a PNG.
import { filledCells, type Confusion, type MatrixMode } from '../../../../shared/evaluate/confusion';
import { textWidth } from '../../../../shared/text-width';
import { markup, type Markup } from './markup';
import type { Words } from './messages';

export const FONT = "system-ui, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";
const [RIGHT, WRONG, INK, MUTED, LINE] = ['#0f766e', '#b4480a', '#1b2430', '#626d7b', '#e0e4e9'];
/** In half-width columns, each about this many pixels. */
const [MAX_NAME_COLUMNS, COLUMN_PIXELS] = [48, 7.2];
const [MARGIN, LINE_PIXELS] = [16, 18];

function picture(width: number, height: number, body: Markup): Markup {
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONT}" font-size="12" fill="${INK}"><rect width="100%" height="100%" fill="#fff"/>${body}</svg>`;
}

function shorten(name: string): string {
  const characters = [...name].slice(0, MAX_NAME_COLUMNS + 1);
  if (textWidth(characters.join('')) <= MAX_NAME_COLUMNS) return characters.join('');
  while (textWidth(characters.join('')) >= MAX_NAME_COLUMNS) characters.pop();
  return `${characters.join('')}…`;
}

/** SVG does not wrap text. A line ends after a word, or after any Chinese character. */
function wrap(text: string, columns: number): string[] {
  const lines = [''];
  for (const [piece] of text.matchAll(/(?:\p{sc=Han}\p{P}*|[^\s\p{sc=Han}]{1,40})\s*/gu)) {
    if (textWidth(lines.at(-1)! + piece) > columns) lines.push('');
    lines[lines.length - 1] += piece;
  }
  return lines;
}

/** The notes stand under the matrix. */
export function matrixPicture(confusion: Confusion, mode: MatrixMode, words: Words, notes: string[]): Markup {
  const names = confusion.labels.map(shorten);
  const cells = filledCells(confusion, mode);
  const side = Math.max(
    names.length > 30 ? 18 : names.length > 12 ? 26 : 44,
    8 * cells.reduce((most, { text }) => Math.max(most, text.length), 0) + 3,
  );
  const nameRoom = Math.ceil(COLUMN_PIXELS * Math.max(...names.map((name) => textWidth(name)))) + 8;
  const [left, top, size] = [
    MARGIN + nameRoom,
    2 * MARGIN + 20 + Math.ceil(0.72 * nameRoom),
    names.length * side,
  ];
  const centre = (k: number): number => (k + 0.5) * side;
  const width = Math.max(420, left + size + MARGIN + Math.ceil(0.72 * nameRoom));
  const lines = notes.flatMap((note) => wrap(note, (width - 2 * MARGIN) / COLUMN_PIXELS));
  return picture(
    width,
    top + size + MARGIN + LINE_PIXELS * lines.length,
    markup`<text x="${MARGIN}" y="${MARGIN + 10}" fill="${MUTED}" xml:space="preserve">${words.axes}   ·   ${words.modes[mode]}</text>
<g transform="translate(${left} ${top})"><rect width="${size}" height="${size}" fill="#f6f7f9"/>
${names.map(
  (name, k) =>
    markup`<text x="-8" y="${centre(k) + 4}" text-anchor="end">${name}</text><text transform="translate(${centre(k)} -8) rotate(-45)">${name}</text><path d="M0 ${k * side}h${size}M${k * side} 0v${size}" stroke="#fff" stroke-width="2"/>`,
)}
${cells.map(
  ({ row, column, text, tint, isDeep }) =>
    markup`<rect x="${column * side + 1}" y="${row * side + 1}" width="${side - 2}" height="${side - 2}" rx="3" fill="${row === column ? RIGHT : WRONG}" fill-opacity="${tint.toFixed(2)}"/><text x="${centre(column)}" y="${centre(row) + 4}" text-anchor="middle" fill="${isDeep ? '#fff' : INK}">${text}</text>`,
)}</g>${lines.map((line, n) => markup`<text x="${MARGIN}" y="${top + size + 4 + LINE_PIXELS * (n + 1)}" fill="${WRONG}">${line}</text>`)}`,
  );
}

/** One rate against another. With `isDiagonal`, each point is marked, beside the line on which the two are equal. */
export function rateChart(
  points: [x: number, y: number][],
  xName: string,
  yName: string,
  isDiagonal: boolean,
): Markup {
  const [left, top, width, height] = [48, 28, 340, 220];
  const floor = isDiagonal ? 0 : Math.min(0.8, Math.floor(5 * Math.min(...points.map(([, y]) => y))) / 5);
  const at = ([x, y]: [number, number]): string[] =>
    [left + width * x, top + (height * (1 - y)) / (1 - floor)].map((n) => n.toFixed(1));
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((step) => {
    const rate = floor + step * (1 - floor);
    const [x, y] = at([step, rate]) as [string, string];
    return markup`<path d="M${left} ${y}h${width}" stroke="${LINE}"/><text x="${left - 6}" y="${y}" dy="4" text-anchor="end">${Math.round(100 * rate)}%</text><text x="${x}" y="${top + height + 18}" text-anchor="middle">${100 * step}%</text>`;
  });
  return picture(
    left + width + 24,
    top + height + 44,
    markup`<g fill="${MUTED}">${ticks}<text x="4" y="12">${yName}</text><text x="${left + width / 2}" y="${top + height + 38}" text-anchor="middle">${xName}</text></g>
${isDiagonal && markup`<path d="M${left} ${top + height}l${width} ${-height}" stroke="${MUTED}" stroke-dasharray="4 4"/>`}
<polyline points="${points.map((point) => at(point).join()).join(' ')}" fill="none" stroke="${RIGHT}" stroke-width="2"/>
${isDiagonal && points.map(at).map(([x, y]) => markup`<circle cx="${x}" cy="${y}" r="3.5" fill="${RIGHT}"/>`)}`,
  );
}
