// Tells a row of totals, or a note under a table, from a document. Words alone cannot: 三月工资汇总 is a title, and
// 三月合计 is a total if its amount is the sum of those above. A row that may be either is a document.
import type { Columns } from './columns';
import { textOf } from './rows';
import { cellText, isFilled, type Cell } from './sheet';

/** The words that only a total is called. The others of `TOTAL` may also be a class or a title. */
const PLAIN_WORD = String.raw`[合总總小共累]\s*[计計]|\b(grand |sub-?)totals?`;
const AVERAGE = String.raw`\baverage|平均值?`;
const endingIn = (words: string): RegExp => new RegExp(`(${words})[:：]?$`, 'i');
const PLAIN_TOTAL = endingIn(PLAIN_WORD);
const TOTAL = endingIn(String.raw`${PLAIN_WORD}|${AVERAGE}|[汇匯][总總]|计数|\b(totals?|sum)`);
const MEAN = endingIn(AVERAGE);
/** What may stand before the word without naming a subject, as in 本页小计. */
const SCOPE = /^(本[页頁日周月季年期]|以上|page|running)?$/i;
/** Such as "450", "共90条" or "Total: 90 rows". The first group is its word. */
const COUNT =
  /^(共[计有]?|[合总總小][计計]|total)?[:：\s]*[\d.,]+\s*([条條件项項篇个個份行元]|rows|items|records)?$/i;
/** A signature, a footnote, a count, or a rule made of signs. */
const NOTE = /[:：]|^[*※#]|^(共|total)\s*\d|^[^\p{L}\p{N}]+$/iu;
const MAX_SUMMARY_LENGTH = 40;
/** A column is one that documents always fill if this many of them, right above, do. */
const COMPARED_ROWS = 20;
/** Sums are often rounded to cents. */
const ROUNDING = 0.011;

const wordOf = (cell: Cell | undefined): string => cellText(cell).trim();
/** What a total is of: 体育 in "体育 汇总". */
const subjectOf = (name: string): string => name.replace(TOTAL, '').trim();
const isBare = (name: string): boolean => TOTAL.test(name) && SCOPE.test(subjectOf(name));

/** NaN for anything but a number or an amount. */
function amountOf(cell: Cell = ''): number {
  if (typeof cell === 'object') return typeof cell.value === 'number' && !cell.date ? cell.value : NaN;
  const text = cell.normalize('NFKC').replace(/[\s\p{Sc}元]/gu, '');
  // A comma before the last one or two digits is a decimal point, as in 1.200,75.
  const plain = /,\d\d?$/.test(text) ? text.replaceAll('.', '').replace(',', '.') : text.replaceAll(',', '');
  return /\d/.test(plain) ? Number(plain) : NaN;
}

/** The documents above a row. */
export class Above {
  readonly rows: Cell[][] = [];
  /** Where those after the last total start. */
  groupStart = 0;
  private readonly runningSums: number[][] = [];

  /** From the row at `start` on. A table with many subtotals is still added up only once. */
  sum(column: number, start: number): number {
    const sums = (this.runningSums[column] ??= [0]);
    for (const cells of this.rows.slice(sums.length - 1))
      sums.push(sums.at(-1)! + (amountOf(cells[column]) || 0));
    return sums.at(-1)! - sums[start]!;
  }
}

/** Whether a cell is the sum, or the mean, of its group or of the whole column. */
function addsUp(amount: number, column: number, above: Above, isMean: boolean): boolean {
  const [before, last] = [-2, -1].map((at) => amountOf(above.rows.at(at)?.[column])) as [number, number];
  // In 100, 200, 300 the third is the sum by chance, and in 0, 5, 5 too.
  if (!amount || amount === last || amount - last === last - before) return false;
  return [above.groupStart, 0].some((start) => {
    const sum = above.sum(column, start);
    return Math.abs(amount - (isMean ? sum / (above.rows.length - start) : sum)) < ROUNDING;
  });
}

/** For a row whose text, `name`, ends in a word for totals. */
function isTotal(name: string, cells: Cell[], isLabelled: boolean, above: Above): boolean {
  const previous = above.rows.at(-1) ?? [];
  const amounts = cells.map(amountOf);
  // A serial number is no figure of the row's own.
  const figures = [...amounts.keys()].filter(
    (at) => !Number.isNaN(amounts[at]) && amounts[at] !== amountOf(previous[at]) + 1,
  );
  const [isPlain, isMean] = [PLAIN_TOTAL.test(name), MEAN.test(name)];
  const isSum = figures.some((at) => addsUp(amounts[at]!, at, above, isMean));
  // Excel names a subtotal after the value that its rows share.
  const isOfGroup = previous.some((cell) => isFilled(cell) && wordOf(cell) === subjectOf(name));
  // A subtotal has a label too, where that is merged down over it.
  if (isLabelled)
    return isSum ? isPlain || isOfGroup || isBare(name) : isPlain && isBare(name) && figures.length > 0;
  if (isSum || (isBare(name) && !isMean)) return true;
  if (!figures.length) return false;
  const compared = above.rows.slice(-COMPARED_ROWS);
  const hasGap = previous.some((_, at) => !isFilled(cells[at]) && compared.every((row) => isFilled(row[at])));
  return isOfGroup || (hasGap && (isPlain || isBare(name)));
}

/** A row of totals, or a note such as 制表人：王, has no text of its own. */
export function isSummary(row: Cell[], columns: Columns, above: Above): boolean {
  const text = textOf(row, columns);
  if (text.length > MAX_SUMMARY_LENGTH) return false;
  const filled = row.filter(isFilled).map(wordOf);
  // A class may be called 汇总 or Total, but not 合计. A number under another header may well be a sum.
  const isLabelled = columns.labels.some(({ position, role }) => {
    const cell = row[position];
    return (
      isFilled(cell) && !PLAIN_TOTAL.test(wordOf(cell)) && (role === 'label' || Number.isNaN(amountOf(cell)))
    );
  });
  const [first = ''] = filled;
  // Such as 总计 beside 本月共受理投诉12件.
  if (!isLabelled && isBare(first) && PLAIN_TOTAL.test(first) && /\d/.test(text)) return true;

  const parts = text.split('\n').map(wordOf).filter(Boolean);
  const names = parts.filter((part) => !COUNT.test(part));
  if (names.length)
    return names.every((name) => TOTAL.test(name)) && isTotal(names[0]!, row, isLabelled, above);
  if (filled.some((word) => word.length < MAX_SUMMARY_LENGTH && TOTAL.test(word))) return true;
  if (parts.length) return !isLabelled && parts.some((part) => COUNT.exec(part)![1]);
  return !filled.length || (filled.length === 1 && NOTE.test(first));
}
