// How a confusion matrix is shown: the same in the window, the picture, the workbook and the report.
import { compareNames } from '../names';
import { MISTAKE_KINDS, type MistakeKind } from '../classes/label-sets';
import type { Metrics, Mistake } from './metrics';
import { inHundred } from './rates';

export type Confusion = Metrics['confusion'];

export const MATRIX_MODES = ['counts', 'rows', 'columns'] as const;
export const MATRIX_ORDERS = ['name', 'size', 'confusion'] as const;
export const MATRIX_FORMATS = ['svg', 'xlsx', 'html'] as const;
export type MatrixMode = (typeof MATRIX_MODES)[number];
export type MatrixOrder = (typeof MATRIX_ORDERS)[number];

/** From this confidence, a suspect label is offered for correction without being read. */
export const LIKELY_WRONG = 0.9;

const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + Math.abs(size), 0);

export interface Pair {
  actual: string;
  predicted: string;
  size: number;
}

/** The mistakes, the commonest first. */
export function confusedPairs({ labels, rows }: Confusion, most: number): Pair[] {
  return rows
    .flatMap((sizes, row) =>
      sizes.flatMap((size, column) =>
        size && row !== column ? { actual: labels[row]!, predicted: labels[column]!, size } : [],
      ),
    )
    .sort((a, b) => b.size - a.size)
    .slice(0, most);
}

/** The same where documents have several labels, with each kind of mistake apart. */
export function commonestMistakes(mistakes: Mistake[], most: number): (Pair & { kind: MistakeKind })[] {
  return mistakes
    .flatMap(({ actual, predicted, ...sizes }) =>
      MISTAKE_KINDS.flatMap((kind) => (sizes[kind] ? { actual, predicted, kind, size: sizes[kind] } : [])),
    )
    .sort(
      (a, b) => b.size - a.size || compareNames(a.actual, b.actual) || compareNames(a.predicted, b.predicted),
    )
    .slice(0, most);
}

/**
 * Joins classes into chains, the most confused pair first. The first pass joins only pairs that can still be
 * neighbours; the second turns the remaining chains so that their pairs come closest.
 */
function chainConfused(rows: number[][]): number[] {
  const links = rows
    .flatMap((_, a) => rows.slice(0, a).map((_, b) => ({ a, b, size: sum([rows[a]![b]!, rows[b]![a]!]) })))
    .filter(({ size }) => size)
    .sort((x, y) => y.size - x.size);
  const chainOf = rows.map((_, k) => [k]);
  const isEnd = (k: number): boolean => chainOf[k]![0] === k || chainOf[k]!.at(-1) === k;
  for (const onlyNeighbours of [true, false]) {
    for (const { a, b } of links) {
      const [left, right] = [chainOf[b]!, chainOf[a]!];
      if (left === right || (onlyNeighbours && !(isEnd(a) && isEnd(b)))) continue;
      if (left.indexOf(b) < (left.length - 1) / 2) left.reverse();
      if (right.indexOf(a) > (right.length - 1) / 2) right.reverse();
      left.push(...right);
      for (const k of right) chainOf[k] = left;
    }
  }
  return [...new Set(chainOf)].sort((x, y) => y.length - x.length).flat();
}

/** The rows and columns at these positions. */
export function pickClasses({ labels, rows }: Confusion, positions: number[]): Confusion {
  return {
    labels: positions.map((k) => labels[k]!),
    rows: positions.map((row) => positions.map((column) => rows[row]![column]!)),
  };
}

export interface Folded extends Confusion {
  /** For each row: its levels, and the positions of the classes that it sums. */
  levels: string[][];
  members: number[][];
}

/** The matrix with every class counted as its ancestor at that depth, so mistakes within a branch become right. */
export function foldMatrix({ rows }: Confusion, levels: string[][], depth = Infinity): Folded {
  const names = levels.map((own) => own.slice(0, depth).join('/'));
  const labels = [...new Set(names)];
  const places = names.map((name) => labels.indexOf(name));
  const folded = labels.map(() => labels.map(() => 0));
  rows.forEach((sizes, row) =>
    sizes.forEach((size, column) => (folded[places[row]!]![places[column]!]! += size)),
  );
  const members = labels.map((_, k) => [...places.keys()].filter((at) => places[at] === k));
  return { labels, rows: folded, members, levels: members.map(([first]) => levels[first!]!.slice(0, depth)) };
}

/** The runs of neighbouring classes that share a branch, at any depth. */
export function branchRuns(levels: string[][]): { start: number; size: number }[] {
  const deepest = Math.max(0, ...levels.map(({ length }) => length));
  const runs = new Map<string, { start: number; size: number }>();
  for (let depth = 1; depth < deepest; depth++) {
    const keys = levels.map((own) => JSON.stringify(own.slice(0, depth)));
    for (let start = 0, end = 1; end <= keys.length; end++) {
      if (keys[end] === keys[start]) continue;
      if (end - start > 1) runs.set(`${start} ${end}`, { start, size: end - start });
      start = end;
    }
  }
  return [...runs.values()];
}

export function arrange({ labels, rows }: Confusion, order: MatrixOrder): Confusion {
  const totals = rows.map(sum);
  const positions =
    order === 'confusion'
      ? chainConfused(rows)
      : [...labels.keys()].sort(
          (a, b) => (order === 'size' ? totals[b]! - totals[a]! : 0) || compareNames(labels[a]!, labels[b]!),
        );
  return pickClasses({ labels, rows }, positions);
}

export interface Cell {
  row: number;
  column: number;
  size: number;
  /** Of its column if column shares are shown, else of its row. */
  share: number;
  text: string;
  /** How much of its colour it takes, from 0 to 1; and whether its text must then be light. */
  tint: number;
  isDeep: boolean;
}

/** The cells that hold anything. */
export function filledCells({ rows }: Confusion, mode: MatrixMode): Cell[] {
  const totals = (
    mode === 'columns' ? rows.map((_, column) => rows.map((sizes) => sizes[column]!)) : rows
  ).map(sum);
  return rows.flatMap((sizes, row) =>
    sizes.flatMap((size, column) => {
      if (!size) return [];
      const share = Math.abs(size) / totals[mode === 'columns' ? column : row]!;
      // Neither 0% nor 100% is shown unless it is so.
      const text = mode === 'counts' ? String(size) : share < 0.005 ? '<1' : String(inHundred(share));
      // The root keeps rare mistakes visible. Middle tints are skipped, since no text is readable on them.
      const strength = Math.sqrt(share);
      const isDeep = strength > 0.7;
      return {
        row,
        column,
        size,
        share,
        text,
        isDeep,
        tint: isDeep ? 0.5 + strength / 2 : 0.1 + 0.55 * strength,
      };
    }),
  );
}

/**
 * The classes that were predicted but that no tested document has. Each scores an F1 of 0 and pulls macro-F1 down;
 * `macroF1` here leaves them out. Undefined if there are none.
 */
export function absentClasses({ perClass }: Metrics): { labels: string[]; macroF1: number } | undefined {
  const present = perClass.filter(({ support }) => support);
  if (present.length === perClass.length) return undefined;
  return {
    labels: perClass.filter(({ support }) => !support).map(({ label }) => label),
    macroF1: sum(present.map(({ f1 }) => f1)) / present.length,
  };
}
