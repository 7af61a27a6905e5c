// From a count on the dashboard to the documents behind it.
import { confusionCells, type MistakeKind } from '../classes/label-sets';
import type { Folded } from './confusion';
import type { Contrast, ShownEvaluation } from './evaluation';

/** By the names that the matrix shows. With several labels, `kind` narrows it to one kind of mistake. */
export interface CellName {
  actual: string;
  predicted: string;
  kind?: MistakeKind;
}

/** How many documents a cell counts, and what to ask for to list them: its classes as the model calls them. */
export function openCell(
  { modelNames, mistakes }: ShownEvaluation,
  { labels, rows, members }: Folded,
  { actual, predicted, kind }: CellName,
): { size: number; query: { in: 'cell'; actual: string[]; predicted: string[]; kind?: MistakeKind } } {
  const [row, column] = [labels.indexOf(actual), labels.indexOf(predicted)];
  const namesAt = (k: number): string[] => members[k]?.map((member) => modelNames[member]!) ?? [];
  const size = kind
    ? mistakes?.find((cell) => cell.actual === actual && cell.predicted === predicted)?.[kind]
    : rows[row]?.[column];
  return { size: size ?? 0, query: { in: 'cell', actual: namesAt(row), predicted: namesAt(column), kind } };
}

/** The documents that only the first model puts in a cell, and that only the other does. The cell shows how many more the first has. */
export function movedInCell({ answers }: Contrast, cell: CellName): { came: number[]; left: number[] } {
  const isIn = (labels: string[], answer: string[]): boolean =>
    confusionCells(labels, answer).some(
      ({ actual, predicted }) => actual === cell.actual && predicted === cell.predicted,
    );
  const only = (one: 'mine' | 'other', another: 'mine' | 'other'): number[] =>
    answers
      .filter((row) => isIn(row.labels, row[one]) && !isIn(row.labels, row[another]))
      .map(({ id }) => id);
  return { came: only('mine', 'other'), left: only('other', 'mine') };
}
