import { nameKey } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import type { SourceChoice } from '../../../shared/sources';
import { cellText, isFilled, type Cell } from './sheet';

export interface Choice extends SourceChoice {
  needsLabel: boolean;
}

/** Positions from 0. */
export interface Columns {
  /** −1 for a table with no header. */
  header: number;
  labels: number[];
  texts: number[];
}

/** Titles and notes may stand above the header. */
export const HEADER_SEARCH_ROWS = 30;

const LABEL_HEADERS = ['label', 'category', 'class', '类别', '分类', '标签', '類別', '分類', '標籤'];
/** Titles come first, because the opening of a document weighs more. */
const TEXT_HEADERS = [
  ...['title', 'subject', '标题', '標題'],
  ...['text', 'content', 'body', 'sentence', '内容', '正文', '文本', '內容'],
];

/** The columns that any of the names mean, in the order of the names. */
function positionsOf(names: string[], header: Cell[], width: number): number[] {
  const keys = header.map((cell) => nameKey(cellText(cell)));
  return names.flatMap((name) => {
    if (/^#[1-9]\d*$/.test(name)) return Number(name.slice(1)) <= width ? [Number(name.slice(1)) - 1] : [];
    return [...keys.keys()].filter((column) => keys[column] === nameKey(name));
  });
}

const widthOf = (rows: Cell[][]): number =>
  Math.max(0, ...rows.slice(0, HEADER_SEARCH_ROWS).map((row) => row.length));

/** Longer than this, a first row's cell is a text and not a header. */
const MAX_HEADER_LENGTH = 24;

/** Two columns, of which the shorter repeats itself, are labels and texts; with no header if the first row is like the rest. */
function headerless(all: Cell[][]): Columns | undefined {
  const rows = all.filter((row) => row.some(isFilled));
  if (
    !rows.length ||
    !rows.slice(0, HEADER_SEARCH_ROWS).every((row) => row.length > 1 && !row.slice(2).some(isFilled))
  )
    return undefined;
  const [first, second] = [0, 1].map((column) =>
    rows.reduce((sum, row) => sum + cellText(row[column]).length, 0),
  );
  const label = first! <= second! ? 0 : 1;
  const keys = rows.map((row) => nameKey(cellText(row[label])));
  const isLong = cellText(rows[0]![1 - label]).length > MAX_HEADER_LENGTH && new Set(keys).size < keys.length;
  return isLong || keys.includes(keys[0]!, 1)
    ? { header: -1, labels: [label], texts: [1 - label] }
    : undefined;
}

/** The best guess, which may lack a label or a text. */
export function guessColumns(rows: Cell[][], choice: Choice): Columns {
  const width = widthOf(rows);
  const under = (header: number, labelNames = LABEL_HEADERS, textNames = TEXT_HEADERS): Columns => {
    const labels = positionsOf(labelNames, rows[header] ?? [], width);
    const texts = positionsOf(textNames, rows[header] ?? [], width);
    return {
      header,
      labels,
      texts: choice.needsLabel ? texts.filter((column) => !labels.includes(column)) : texts,
    };
  };
  const labelNames = choice.labelColumn === undefined ? undefined : [choice.labelColumn];
  if (choice.headerRow !== undefined) return under(choice.headerRow - 1, labelNames, choice.textColumns);

  // The header is the first row that names the most of what is looked for.
  const named = (names?: string[]): string[] | undefined =>
    names?.every((name) => name.startsWith('#')) ? undefined : names;
  const scores = rows.slice(0, HEADER_SEARCH_ROWS).map((_, header) => {
    const { labels, texts } = under(header, named(labelNames), named(choice.textColumns));
    return Math.sign(labels.length) + 1.5 * Math.sign(texts.length);
  });
  const best = Math.max(0, ...scores);
  // One label that happens to read "分类" does not make a header.
  const bare = best < 2.5 && headerless(rows);
  if (bare) {
    const { labels, texts } = under(-1, labelNames, choice.textColumns);
    return {
      header: -1,
      labels: labelNames ? labels : bare.labels,
      texts: choice.textColumns ? texts : bare.texts,
    };
  }
  const fallback = rows.findIndex((row) => row.filter(isFilled).length >= Math.min(2, width));
  return under(best ? scores.indexOf(best) : Math.max(0, fallback), labelNames, choice.textColumns);
}

/** What is wrong with the guess, if anything. */
export function findProblem(
  path: string,
  rows: Cell[][],
  { header, labels, texts }: Columns,
  choice: Choice,
): GuileiError | undefined {
  if (!rows.some((row) => row.some(isFilled)))
    return new GuileiError('table-unreadable', { path, reason: 'empty' });
  const cells = rows[header] ?? [];
  const columns = quote(
    header < 0 ? Array.from({ length: widthOf(rows) }, (_, column) => `#${column + 1}`) : cells,
  );
  const named = [...(choice.needsLabel ? [choice.labelColumn] : []), ...(choice.textColumns ?? [])];
  const column = named.find(
    (name) => name !== undefined && !positionsOf([name], cells, widthOf(rows)).length,
  );
  if (column !== undefined) return new GuileiError('missing-column', { path, column, columns });
  if (choice.needsLabel && !labels.length) return new GuileiError('no-label-column', { path, columns });
  if (choice.needsLabel && labels.length > 1)
    return new GuileiError('ambiguous-column', { path, columns: quote(labels.map((at) => cells[at]!)) });
  return texts.length ? undefined : new GuileiError('no-text-column', { path, columns });
}

export function quote(cells: Cell[]): string {
  return cells
    .slice(0, 12)
    .map((cell) => `“${cellText(cell).replace(/\s+/g, ' ').trim().slice(0, 24)}”`)
    .join(', ');
}
