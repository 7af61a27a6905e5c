import type { Comparison, ComparisonResult } from '../../../shared/comparison';
import { perClassF1, testAgainst } from '../../../shared/comparison-lookup';
import type { ComparedMethod, ComparisonFormat } from '../../../shared/methods';
import { toSpreadsheet } from './spreadsheet';

/** The first row is the header. */
type Table = string[][];

const points = (rate: number | null): string => (rate === null ? '' : (100 * rate).toFixed(2));
const pValue = (p: number | undefined): string => (p === undefined ? '' : Math.max(p, 0.0001).toFixed(4));

/** A row for each result. Rates are in per cent, as the papers print them. */
export function summaryTable(comparison: Comparison, baseline: ComparedMethod): Table {
  return [
    [
      ...['Method', 'Features', 'Accuracy', 'Macro-P', 'Macro-R', 'Macro-F1', 'Harmonic F1'],
      ...['Train s', 'Classify s', 'Candidates', 'Compared %', 'p accuracy', 'p macro-F1'],
    ],
    ...comparison.results.map((result, position) => {
      const test = testAgainst(comparison, position, baseline);
      return [
        result.method,
        String(result.features ?? ''),
        ...[
          result.accuracy,
          result.macroPrecision,
          result.macroRecall,
          result.macroF1,
          result.harmonicF1,
        ].map(points),
        result.trainSeconds.toFixed(2),
        result.classifySeconds.toFixed(3),
        result.meanCandidates?.toFixed(2) ?? '',
        points(result.comparisonShare),
        pValue(test?.accuracyP),
        pValue(test?.macroF1P),
      ];
    }),
  ];
}

/** A row of F1 for each class. */
export function classTable({ plan, results }: Comparison): Table {
  const nameOf = ({ method, features }: ComparisonResult): string =>
    plan.sweep.length > 1 && features ? `${method} ${features}` : method;
  return [
    ['Class', 'Documents', ...results.map(nameOf)],
    ...perClassF1(results).map(({ label, support, f1s }) => [label, String(support), ...f1s.map(points)]),
  ];
}

export function caption(
  { plan: { split }, documents, testDocuments }: Comparison,
  baseline: ComparedMethod,
): string {
  const how =
    split.kind === 'thirds'
      ? 'split 2/3 to 1/3'
      : split.kind === 'folds'
        ? `in ${split.count} folds`
        : 'and a test source';
  return `${documents} documents ${how}; ${testDocuments} tested. Rates in per cent; p-values against ${baseline}.`;
}

function toMarkdown(table: Table): string {
  const escape = (cell: string): string => cell.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~&$]/g, '\\$&');
  const [header, ...rows] = table.map((row) => row.map(escape));
  return [header!, header!.map((_, column) => (column ? '---:' : '---')), ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

const LATEX_NAMES: Record<string, string> = {
  '\\': 'backslash',
  '~': 'asciitilde',
  '^': 'asciicircum',
  '<': 'less',
  '>': 'greater',
  '|': 'bar',
};

function toLatex(table: Table): string {
  const escape = (cell: string): string =>
    cell
      .replace(/\s+/g, ' ')
      .replace(/[\\~^<>|#$%&_{}]/g, (sign) =>
        LATEX_NAMES[sign] ? `\\text${LATEX_NAMES[sign]}{}` : `\\${sign}`,
      )
      // After the \\ that ends a row, a leading [ or * would be read as its argument.
      .replace(/^[[*]/, '{$&}');
  const [header, ...rows] = table.map((row) => `${row.map(escape).join(' & ')} \\\\`);
  const columns = `l${'r'.repeat(table[0]!.length - 1)}`;
  return [
    `\\begin{tabular}{${columns}}`,
    '\\hline',
    header,
    '\\hline',
    ...rows,
    '\\hline',
    '\\end{tabular}',
  ].join('\n');
}

export async function exportComparison(
  comparison: Comparison,
  baseline: ComparedMethod,
  format: ComparisonFormat,
): Promise<Buffer> {
  const [summary, classes] = [summaryTable(comparison, baseline), classTable(comparison)];
  if (format === 'csv') {
    // One table, so that other programs can read it: each class's F1 is a further column.
    const rows = summary.map((row, n) => [
      ...row,
      ...classes.slice(1).map((cells) => (n ? cells[n + 1] : `F1 ${cells[0]}`)),
    ]);
    return toSpreadsheet(rows, 'csv');
  }
  const note = caption(comparison, baseline);
  const parts =
    format === 'md'
      ? [note, toMarkdown(summary), 'F1 by class:', toMarkdown(classes)]
      : [`% ${note}`, toLatex(summary), '% F1 by class. Chinese names need ctex or xeCJK.', toLatex(classes)];
  return Buffer.from(`${parts.join('\n\n')}\n`);
}
