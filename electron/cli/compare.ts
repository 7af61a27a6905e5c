import type { Comparison, ComparisonPlan } from '../../shared/comparison';
import { testAgainst } from '../../shared/comparison-lookup';
import {
  COMPARISON_FORMATS,
  SIGNIFICANCE,
  type ComparedMethod,
  type MethodOptions,
} from '../../shared/methods';
import { entrySet } from '../service/documents/document-set';
import { compareMethods } from '../service/evaluation/comparing';
import { caption, classTable, exportComparison, summaryTable } from '../service/export/comparison';
import { writeWhole } from '../store/files/write-file';
import type { Engine } from './engine';
import { asFlags, methodOptionsFor } from './method-options';
import type { CommonOptions } from './options';
import { checkOutput } from '../service/export/output';
import { counted, print, printJson, table, warn, warnOfSkipped } from './print';
import { readWordLists, type WordListOptions } from './word-lists';

export interface CompareOptions extends CommonOptions, MethodOptions, WordListOptions {
  methods: ComparedMethod[];
  test?: string;
  folds?: number;
  sweep?: number[];
  out?: string;
}

export async function compare(
  { workers, progress, list }: Engine,
  source: string,
  options: CompareOptions,
): Promise<void> {
  const { methods, test, folds, sweep = [], out } = options;
  const plan: ComparisonPlan = {
    methods,
    options: methodOptionsFor(methods, options),
    sweep,
    split:
      test !== undefined
        ? { kind: 'test', path: test }
        : folds
          ? { kind: 'folds', count: folds }
          : { kind: 'thirds' },
  };
  const { entries } = await list(source, true);
  const testEntries = test === undefined ? [] : (await list(test, true)).entries;
  const all = [...entries, ...testEntries];
  const format = out === undefined ? undefined : checkOutput(out, COMPARISON_FORMATS, all);
  const sets = { train: entrySet(workers, entries), test: entrySet(workers, testEntries) };
  const { comparison, unreadable } = await compareMethods(sets, plan, readWordLists(options), progress);

  warnOfSkipped(unreadable, all.filter(({ label }) => label === undefined).length);
  if (comparison.seenDocuments) {
    warn(
      `The scores are flattered by ${counted(comparison.seenDocuments, 'test document')} also found among the training documents.`,
    );
  }
  const baseline = methods[0]!;
  if (format) await writeWhole(out!, await exportComparison(comparison, baseline, format));
  if (options.json) return printJson({ ...comparison, unreadable });
  const tables = [table(classTable(comparison)), table(summaryTable(comparison, baseline))];
  print(
    [...tables, [caption(comparison, baseline), ...findings(comparison, baseline)].join('\n')].join('\n\n'),
  );
}

function findings(comparison: Comparison, baseline: ComparedMethod): string[] {
  return comparison.results.flatMap(({ method, features, options }, position) => {
    const name = comparison.plan.sweep.length > 1 && features ? `${method} at ${features} features` : method;
    const test = testAgainst(comparison, position, baseline);
    const lines = [];
    if (test) {
      const gap = `${Math.abs(100 * test.macroF1Gain).toFixed(2)} points ${test.macroF1Gain < 0 ? 'below' : 'above'}`;
      lines.push(
        `${name}: macro-F1 ${gap} ${baseline}, ${test.macroF1P < SIGNIFICANCE ? 'beyond' : 'within'} chance.`,
      );
    }
    if (method === 'rocchio-knn') {
      const settings = options.map(({ k, rule, lambda, nearest }) =>
        asFlags({ k, rule, ...(lambda && { lambda }), nearest }),
      );
      lines.push(`${name} ran with ${[...new Set(settings)].join('; ')}.`);
    }
    return lines;
  });
}
