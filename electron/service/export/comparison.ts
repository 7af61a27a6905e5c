import { basename } from 'node:path';
import { shownClass, withShownClasses } from '../../../shared/classes/class-paths';
import type {
  Comparison,
  ComparisonPredictions,
  ComparisonResult,
} from '../../../shared/evaluate/comparison';
import {
  hasSeveralLabels,
  perClassF1,
  sweptValue,
  testAgainst,
} from '../../../shared/evaluate/comparison-lookup';
import { allNotes, comparisonNotes } from '../../../shared/evaluate/notes';
import type { SpreadsheetFormat } from '../../../shared/documents';
import { joinLabels } from '../../../shared/classes/label-sets';
import { SWEPT_SYMBOLS, type ComparedMethod, type ComparisonFormat } from '../../../shared/train/methods';
import { classesIn, type Answer } from '../../learn/validation/metrics';
import { readable } from '../../readers/names';
import type { ComparisonMessages } from './comparison-messages';
import { toSpreadsheet, type Cell } from './spreadsheet';
import { toLatexDocument, toMarkdownDocument, type Section, type Table } from './text-tables';

const points = (rate: number | null): string => (rate === null ? '' : (100 * rate).toFixed(2));

/** A tiny one is written as 3.2e-12. No p-value is 0, but one can be too small for a double. */
export function pValue(p: number | undefined): string {
  if (p === undefined) return '';
  return p >= 0.0001 ? p.toFixed(4) : p >= 1e-300 ? p.toExponential(1) : '<1e-300';
}

/** A spreadsheet has no caption, so notes go in a last column, beside the first row. */
const withNotes = (rows: Cell[][], notes: string[], messages: ComparisonMessages): Cell[][] =>
  notes.length ? rows.map((row, n) => [...row, [messages.notes, notes.join(' ')][n] ?? '']) : rows;

/** The method's name, with the value that a sweep gave it. */
export function resultName(
  { plan }: Comparison,
  result: ComparisonResult,
  { methods }: ComparisonMessages,
): string {
  const value = sweptValue(plan, result);
  if (value === null || plan.sweep.length < 2) return methods[result.method];
  return `${methods[result.method]} ${SWEPT_SYMBOLS[plan.sweepOver ?? 'features']}${value}`;
}

/** A row for each result. Rates are in per cent, as the papers print them. */
function summaryTable(comparison: Comparison, baseline: ComparedMethod, messages: ComparisonMessages): Table {
  const { method, features, rates, work, tests, methods } = messages;
  const hasColumn = (comparison.plan.sweepOver ?? 'features') === 'features';
  const hasSets = hasSeveralLabels(comparison);
  return [
    [
      method,
      features,
      ...(hasSets ? [...messages.setRates, ...rates.slice(1)] : rates),
      ...work,
      hasSets ? messages.setTest : tests[0]!,
      ...tests.slice(1),
    ],
    ...comparison.results.map((result, position) => {
      const test = testAgainst(comparison, position, baseline);
      const { accuracy, macroPrecision, macroRecall, macroF1, harmonicF1, microF1 } = result;
      return [
        hasColumn ? methods[result.method] : resultName(comparison, result, messages),
        String(result.features ?? ''),
        ...[accuracy, ...(hasSets ? [microF1!] : []), macroPrecision, macroRecall, macroF1, harmonicF1].map(
          points,
        ),
        result.trainSeconds.toFixed(2),
        result.classifySeconds.toFixed(3),
        result.meanCandidates?.toFixed(2) ?? '',
        points(result.comparisonShare),
        pValue(test?.accuracyP),
        pValue(test?.macroF1P),
        points(test?.macroF1Gain ?? null),
      ];
    }),
  ];
}

/** The summary first. Each further table ends in a column for each result, and its rows go by `prefix` in a CSV file. */
export function comparisonSections(
  comparison: Comparison,
  baseline: ComparedMethod,
  messages: ComparisonMessages,
): (Section & { prefix?: string })[] {
  const { results, plan, encodeSeconds } = comparison;
  const names = results.map((result) => resultName(comparison, result, messages));
  const source = plan.split.kind === 'test' ? basename(plan.split.path) : '';
  const folds = results.flatMap((result) => result.folds ?? []);
  const byFold: Table = [
    [messages.fold, ...names],
    ...(folds[0]?.scores ?? []).map((_, n) => [
      `${messages.fold} ${n + 1}`,
      ...folds.map(({ scores }) => points(scores[n]!.macroF1)),
    ]),
    [messages.mean, ...folds.map(({ mean }) => points(mean.macroF1))],
    [messages.deviation, ...folds.map(({ deviation }) => points(deviation.macroF1))],
  ];
  const byClass: Table = [
    [messages.class, messages.documents, ...names],
    ...perClassF1(results).map(({ label, support, f1s }) => [
      shownClass(label),
      String(support),
      ...f1s.map(points),
    ]),
  ];
  return [
    {
      title:
        messages.caption(comparison, messages.methods[baseline], source) +
        (hasSeveralLabels(comparison) ? messages.severalLabels : '') +
        (encodeSeconds === undefined ? '' : messages.encoded(encodeSeconds.toFixed(1))),
      table: summaryTable(comparison, baseline, messages),
    },
    { title: messages.byClass, table: byClass, prefix: 'F1' },
    ...(folds.length ? [{ title: messages.byFold, table: byFold, prefix: messages.rates[3] }] : []),
  ];
}

export async function exportComparison(
  comparison: Comparison,
  baseline: ComparedMethod,
  format: ComparisonFormat,
  messages: ComparisonMessages,
): Promise<Buffer> {
  const sections = comparisonSections(comparison, baseline, messages);
  const [summary, ...others] = sections;
  const notes = allNotes(comparisonNotes(withShownClasses(comparison), messages.language));
  if (format !== 'csv') {
    const noted = { ...summary!, title: [summary!.title, ...notes].join(' ') };
    return Buffer.from((format === 'md' ? toMarkdownDocument : toLatexDocument)([noted, ...others]));
  }
  // One table, so that other programs can read it: each row of the other tables becomes a further column.
  const rows = summary!.table.map((row, n) => [
    ...row,
    ...others.flatMap(({ table, prefix }) =>
      table
        .slice(1)
        .map((cells) => (n ? cells.at(n - 1 - comparison.results.length) : `${prefix} ${cells[0]}`)),
    ),
  ]);
  return toSpreadsheet(withNotes(rows, notes, messages), 'csv');
}

/** A row for each tested document, with what each result said of it. */
export function exportPredictions(
  comparison: Comparison,
  { classes, documents, predicted }: ComparisonPredictions,
  format: SpreadsheetFormat,
  messages: ComparisonMessages,
): Promise<Buffer> {
  const names = comparison.results.map((result) => resultName(comparison, result, messages));
  const nameOf = (answer: Answer): string => joinLabels(classesIn(answer).map((k) => classes[k]!));
  const rows = documents.map(({ path, row, fold, actual }, i) => [
    ...[readable(path), row, fold, nameOf(actual)],
    ...predicted.map((answers) => nameOf(answers[i]!)),
  ]);
  // The other notes are about scores, and this list has none.
  const { outdated } = comparisonNotes(comparison, messages.language);
  const table = [[...messages.predictionHeaders, ...names], ...rows];
  return toSpreadsheet(withNotes(table, outdated ? [outdated] : [], messages), format);
}
