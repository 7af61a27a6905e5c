// The columns that an export adds to a table: six with fixed names, and after them some that are for people to read.
import type { Language } from '../../../shared/calls';
import { levelsOf } from '../../../shared/classes/class-paths';
import { joinLabels, labelsOf } from '../../../shared/classes/label-sets';
import { nameKey } from '../../../shared/names';
import { columnsNamed } from '../../readers/tables/columns';
import { RESULT_PREFIX } from '../../readers/tables/header-words';
import type { Table } from '../../readers/tables/open';
import { isFilled } from '../../readers/tables/sheet';
import type { Extras } from './legend';
import { branchCell, EXPORTED_DECIDERS, reasonCell, type Final, type RowResult } from './result';
import { rounded, type Cell } from './spreadsheet';
import { deciderInWords } from './summary';

const FIXED = ['label', 'confidence', 'status', 'reason', 'final_label', 'decided_by'].map(
  (name) => RESULT_PREFIX + name,
);
const BRANCH = `${RESULT_PREFIX}sure_branch`;
const IN_CHINESE = `${RESULT_PREFIX}由谁决定`;

/** A level is named after the table's own column for it, where it has one for each. */
function levelHeaders({ columns }: Table, depth: number): string[] {
  const own = [...columns.labels.slice(0, 1), ...columns.subclasses].map(
    ({ header }) => RESULT_PREFIX + header,
  );
  const keys = new Set([RESULT_PREFIX, ...FIXED, BRANCH, IN_CHINESE, ...own].map(nameKey));
  if (depth > 1 && own.length >= depth && keys.size === FIXED.length + 3 + own.length) return own;
  const headerOf = (level: number): string => `${RESULT_PREFIX}level_${level + 1}`;
  // Levels that an earlier export had are written anew, so that none keeps an old class.
  let count = depth > 1 ? depth : 0;
  while (columnsNamed(columns.all, headerOf(count)).length) count++;
  return Array.from({ length: count }, (_, level) => headerOf(level));
}

/** A table with no header gets none, since a later export could not find them again. */
export function extrasFor(table: Table, results: RowResult[], finals: Final[], language?: Language): Extras {
  if (table.header.bottom < 0) return { levels: [] };
  const classes = new Set(finals.flatMap(({ labels }) => labels));
  const depth = Math.max(0, ...[...classes].map((name) => levelsOf(name).length));
  const hasWords = language === 'zh' || columnsNamed(table.columns.all, IN_CHINESE).length > 0;
  const hasBranches =
    results.some(({ branch }) => branch) || columnsNamed(table.columns.all, BRANCH).length > 0;
  return {
    levels: levelHeaders(table, depth),
    branch: hasBranches ? BRANCH : undefined,
    inWords: hasWords ? IN_CHINESE : undefined,
  };
}

export const addedHeaders = ({ levels, branch, inWords }: Extras): string[] => [
  ...FIXED,
  ...levels,
  ...(branch ? [branch] : []),
  ...(inWords ? [inWords] : []),
];

export function addedCells(
  result: RowResult,
  { labels, decidedBy }: Final,
  { levels, branch, inWords }: Extras,
): Cell[] {
  const namesAt = (level: number): string[] => [
    ...new Set(labels.flatMap((label) => levelsOf(label)[level] ?? [])),
  ];
  return [
    ...[joinLabels(labelsOf(result)), rounded(result.confidence), result.status, reasonCell(result)],
    ...[joinLabels(labels), decidedBy],
    ...levels.map((_, level) => joinLabels(namesAt(level))),
    ...(branch ? [branchCell(result)] : []),
    ...(inWords ? [decidedBy && deciderInWords(decidedBy, 'zh')] : []),
  ];
}

const isDecider = (cell: Cell): boolean => EXPORTED_DECIDERS.some((decider) => decider === cell);

/** Whether an earlier export wrote into a row. It says who decided, unless the row had no text or its rules disagree. */
export const holdsResult = (cells: Cell[], places: number[][]): boolean =>
  places
    .flat()
    .map((at) => cells[at])
    .some(
      (cell) => isDecider(cell) || (typeof cell === 'string' && /^unreadable$|^rules-conflict: /.test(cell)),
    );

/** Where an earlier export put each of the added columns. With no header, the last of them is known by its words. */
export function earlierPlaces({ header, columns, body }: Table, headers: string[]): number[][] {
  if (header.bottom >= 0)
    return headers.map((name) => columnsNamed(columns.all, name).map(({ position }) => position));
  const last = columns.all.findLast(
    ({ position, profile }) =>
      position >= headers.length &&
      profile.size &&
      body.every(({ cells }) => !isFilled(cells[position]) || isDecider(cells[position])),
  );
  return headers.map((_, i) => (last ? [last.position - headers.length + 1 + i] : []));
}
