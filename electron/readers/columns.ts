import { nameKey } from '../../shared/documents';
import { GuileiError } from '../../shared/errors';

export interface ColumnChoice {
  needsLabel: boolean;
  /** Headers that the user named; otherwise the obvious ones are taken. */
  labelColumn?: string;
  textColumns?: string[];
}

export interface Columns {
  /** Which of the readings has the header. */
  reading: number;
  headerRow: number;
  label?: number;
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

/** Finds the header among the first rows, given several readings of them (one for each possible separator). */
export function findColumns(path: string, readings: string[][][], choice: ColumnChoice): Columns {
  const labelNames = choice.labelColumn === undefined ? LABEL_HEADERS : [choice.labelColumn];
  const textNames = choice.textColumns ?? TEXT_HEADERS;
  const candidates = readings.flatMap((rows, reading) =>
    rows.map((cells, headerRow) => {
      const labels = choice.needsLabel ? positionsOf(labelNames, cells) : [];
      const texts = positionsOf(textNames, cells).filter((column) => !labels.includes(column));
      return {
        reading,
        headerRow,
        cells,
        labels,
        texts,
        found: Math.sign(labels.length) + Math.sign(texts.length),
      };
    }),
  );
  // Failing a match, the first row with several cells is the likeliest header, and is quoted in the message.
  const filled = (cells: string[]): number => Math.min(2, cells.filter((cell) => cell.trim()).length);
  const [best] = candidates.sort(
    (a, b) =>
      b.found - a.found || (a.found ? 0 : filled(b.cells) - filled(a.cells)) || a.headerRow - b.headerRow,
  );
  if (!best || !filled(best.cells)) throw new GuileiError('table-unreadable', { path, reason: 'empty' });

  const { reading, headerRow, cells, labels, texts } = best;
  const columns = quote(cells);
  const named = [...(choice.needsLabel ? [choice.labelColumn] : []), ...(choice.textColumns ?? [])];
  const column = named.find((name) => name !== undefined && !positionsOf([name], cells).length);
  if (column !== undefined) throw new GuileiError('missing-column', { path, column, columns });
  if (choice.needsLabel && !labels.length) throw new GuileiError('no-label-column', { path, columns });
  if (labels.length > 1) {
    throw new GuileiError('ambiguous-column', { path, columns: quote(labels.map((at) => cells[at]!)) });
  }
  if (!texts.length) throw new GuileiError('no-text-column', { path, columns });
  return { reading, headerRow, label: labels[0], texts };
}

/** The columns headed by any of the names, in the order of the names. */
function positionsOf(names: string[], header: string[]): number[] {
  const keys = header.map(nameKey);
  return names.flatMap((name) => [...keys.keys()].filter((column) => keys[column] === nameKey(name)));
}

function quote(cells: string[]): string {
  return cells
    .slice(0, 12)
    .map((cell) => `“${cell.replace(/\s+/g, ' ').trim().slice(0, 24)}”`)
    .join(', ');
}
