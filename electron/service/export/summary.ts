// The sheet of counts by class that goes with exported results.
import { shownClass } from '../../../shared/classes/class-paths';
import type { Language } from '../../../shared/calls';
import type { Estimate } from '../../../shared/estimate';
import { compareNames } from '../../../shared/names';
import { RESULT_PREFIX } from '../../readers/tables/header-words';
import { cellText, type Cell as TableCell } from '../../readers/tables/sheet';
import { EXPORTED_DECIDERS, type ExportedDecider, type ExportOptions, type Final } from './result';
import type { Cell, NewSheet } from './spreadsheet';

const en = {
  class: 'Class',
  documents: 'Documents',
  share: 'Share',
  source: 'Already labelled',
  person: 'Reviewed',
  rule: 'By a rule',
  model: 'Model, sure',
  'model-unsure': 'Model, unsure',
  noClass: '(no class)',
  blank: '(blank)',
  other: '(other)',
  all: 'All documents',
  several: 'A document with several classes counts once in each.',
  estimated: ['Estimated true count', 'At least (95%)', 'At most (95%)'],
  accuracy: 'Share of classes that are right',
  answers: 'Random answers',
  right: 'Of those, the model had right',
};
const zh: typeof en = {
  class: '类别',
  documents: '数量',
  share: '占比',
  source: '原有标注',
  person: '人工确认',
  rule: '按规则',
  model: '模型有把握',
  'model-unsure': '模型没把握',
  noClass: '（没有类别）',
  blank: '（空白）',
  other: '（其他）',
  all: '全部',
  several: '有多个类别的文档在每个类别中各计一次。',
  estimated: ['估计的真实数量', '下限（95%）', '上限（95%）'],
  accuracy: '类别正确的比例',
  answers: '随机抽查的数量',
  right: '其中模型分对的',
};
const MESSAGES = { en, zh };

export const deciderInWords = (decider: ExportedDecider, language: Language): string =>
  MESSAGES[language][decider];

/** Another column of a table: its header, and its cell for each document. */
export interface Across {
  header: string;
  cells: (TableCell | undefined)[];
}

/** Past this many, the rarest values of the other column are counted together. */
const MAX_GROUPS = 100;
const DATE = /^((?:19|20)\d\d)\s*[-/.年]\s*(0?[1-9]|1[0-2])\s*(?:[-/.月]\s*\d\d?(?!\d)|月)/;

/** Dates are counted by month. */
function groupOf(cell: TableCell | undefined): string {
  const text = (typeof cell === 'object' && cell.date) || cellText(cell).trim();
  const [, year, month] = DATE.exec(text) ?? [];
  return year ? `${year}-${month!.padStart(2, '0')}` : text;
}

function tally(keys: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

const commonestFirst = (counts: Map<string, number>): string[] =>
  [...counts].sort(([a, m], [b, n]) => n - m || compareNames(a, b)).map(([key]) => key);

/** A row for each class, the largest first, then those with none, then all. `keys` gives each document's column. */
function countRows(
  finals: Final[],
  keys: (string | undefined)[],
  columns: readonly string[],
  words: typeof en,
): [string, ...number[]][] {
  const columnOf = new Map(columns.map((key, column) => [key, column + 1]));
  const zeros = (): number[] => Array<number>(columns.length + 1).fill(0);
  const classes = commonestFirst(tally(finals.flatMap(({ labels }) => labels)));
  const byClass = new Map(classes.map((name) => [name, zeros()]));
  const [none, all] = [zeros(), zeros()];
  finals.forEach(({ labels }, i) => {
    const column = columnOf.get(keys[i]!);
    for (const counts of [all, ...(labels.length ? labels.map((label) => byClass.get(label)!) : [none])]) {
      counts[0]!++;
      if (column) counts[column]!++;
    }
  });
  const rows = [...byClass, ...(none[0] ? [[words.noClass, none] as const] : []), [words.all, all] as const];
  return rows.map(([name, counts]) => [shownClass(name), ...counts]);
}

function acrossRows(finals: Final[], { header, cells }: Across, words: typeof en): Cell[][] {
  const groups = cells.map(groupOf);
  const kept = new Set(commonestFirst(tally(groups.filter(Boolean))).slice(0, MAX_GROUPS));
  const keys = groups.map((group) => (kept.has(group) ? group : group ? words.other : words.blank));
  const rest = [words.other, words.blank].filter((key) => !kept.has(key) && keys.includes(key));
  const columns = [...[...kept].sort(compareNames), ...rest];
  return [
    [`${words.class} \\ ${header}`, words.documents, ...columns],
    ...countRows(finals, keys, columns, words),
  ];
}

const percentCell = (value: number): Cell => ({ value, format: '0.0%', text: '' });

/** The estimate is of the batch. A table's rows that came with a class are counted beside it, and are certain. */
function estimateRows(
  finals: Final[],
  { classes, accuracy, answers, right }: Estimate,
  words: typeof en,
): Cell[][] {
  const counts = tally(finals.flatMap(({ labels }) => labels));
  return [
    [words.class, words.documents, ...words.estimated],
    ...classes.map(({ label, shown, estimate, low, high }) => {
      const documents = counts.get(label) ?? 0;
      const beside = Math.max(0, documents - shown);
      return [shownClass(label), documents, ...[estimate, low, high].map((count) => count + beside)];
    }),
    [words.accuracy, '', ...[accuracy.estimate, accuracy.low, accuracy.high].map(percentCell)],
    [words.answers, answers],
    ...(answers ? [[words.right, right]] : []),
  ];
}

export function summarySheet(
  finals: Final[],
  { language = 'en', estimate }: ExportOptions = {},
  across?: Across,
): NewSheet {
  const words = MESSAGES[language];
  const deciders = finals.map(({ decidedBy }) => decidedBy);
  const columns = EXPORTED_DECIDERS.filter((decider) => decider !== 'rule' || deciders.includes(decider));
  const byClass = [
    [words.class, words.documents, words.share, ...columns.map((decider) => words[decider])],
    ...countRows(finals, deciders, columns, words).map(([name, documents, ...counts]): Cell[] => [
      ...[name, documents, percentCell(documents! / (finals.length || 1))],
      ...counts,
    ]),
  ];
  const crossed = across ? [[], ...acrossRows(finals, across, words)] : [];
  const rows = [...byClass, ...crossed];
  const estimated = estimate ? [[], ...estimateRows(finals, estimate, words)] : [];
  const note = finals.some(({ labels }) => labels.length > 1) ? [[], [words.several]] : [];
  return {
    name: `${RESULT_PREFIX}summary`,
    rows: [...rows, ...estimated, ...note],
    widths: estimate ? [30, 14, 20, 16, 16] : [24],
    boldRows: [
      0,
      byClass.length - 1,
      ...(across ? [byClass.length + 1, rows.length - 1] : []),
      ...(estimate ? [rows.length + 1] : []),
    ],
  };
}
