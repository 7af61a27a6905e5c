import type { Language } from '../../../shared/calls';
import type { Comparison, ComparisonPlan } from '../../../shared/evaluate/comparison';
import { testAgainst } from '../../../shared/evaluate/comparison-lookup';
import { SPREADSHEET_FORMATS } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import {
  canSweep,
  COMPARISON_FORMATS,
  SIGNIFICANCE,
  usualMethods,
  type SweptOption,
  type ComparedMethod,
  type MethodOptions,
} from '../../../shared/train/methods';
import { entrySet } from '../../service/documents/document-set';
import { compareMethods } from '../../service/evaluation/comparing';
import {
  comparisonSections,
  exportComparison,
  exportPredictions,
  resultName,
} from '../../service/export/comparison';
import { COMPARISON_MESSAGES } from '../../service/export/comparison-messages';
import type { Engine } from '../engine';
import { asFlags, methodOptionsFor } from '../method-options';
import type { CommonOptions } from '../options';
import { planOutput } from '../output';
import { counted, print, printJson, quoted, table, warn } from '../print';
import { warnOfSkipped } from '../unreadable';
import { readWordLists, type WordListOptions } from '../word-lists';

export interface CompareOptions extends CommonOptions, MethodOptions, WordListOptions {
  methods?: ComparedMethod[];
  test?: string;
  folds?: number;
  sweep?: number[];
  sweepOver?: SweptOption;
  predictions?: string;
  language?: Language;
  out?: string;
}

function sweepOf(
  methods: ComparedMethod[],
  options: CompareOptions,
): Pick<ComparisonPlan, 'sweep' | 'sweepOver'> {
  const { sweep, sweepOver: option = 'features' } = options;
  if (!sweep) return { sweep: [] };
  if (options[option] !== undefined)
    throw new GuileiError('unused-option', { option, methods: 'a sweep over it' });
  if (options.sweepOver && !methods.some((method) => canSweep(method, option, options)))
    throw new GuileiError('unused-option', { option: `sweep-over ${option}`, methods: methods.join(', ') });
  return { sweep, sweepOver: option };
}

export async function compare(
  { workers, progress, list }: Engine,
  source: string,
  options: CompareOptions,
): Promise<void> {
  const { test, folds, language = 'plain' } = options;
  const { entries, labels } = await list(source, true);
  const { methods = usualMethods(entries.some(({ otherLabels }) => otherLabels)) } = options;
  const plan: ComparisonPlan = {
    methods,
    options: methodOptionsFor(methods, options),
    ...sweepOf(methods, options),
    split:
      test !== undefined
        ? { kind: 'test', path: test }
        : folds
          ? { kind: 'folds', count: folds }
          : { kind: 'thirds' },
  };
  const testEntries = test === undefined ? [] : (await list(test, true, labels)).entries;
  const all = [...entries, ...testEntries];
  const out = await planOutput(options.out, COMPARISON_FORMATS, all, options);
  const listed = await planOutput(options.predictions, SPREADSHEET_FORMATS, all, options);
  const sets = { set: entrySet(workers, entries), test: entrySet(workers, testEntries) };
  const { comparison, predictions, unreadable } = await compareMethods(
    sets,
    plan,
    await readWordLists(options),
    progress,
  );

  warnOfSkipped(unreadable, all.filter(({ label }) => label === undefined).length);
  if (comparison.seenDocuments) {
    warn(
      `The scores are flattered by ${counted(comparison.seenDocuments, 'test document')} also found among the training documents.`,
    );
  }
  if (comparison.unknownClasses?.length)
    warn(
      `No training document has the test classes ${quoted(comparison.unknownClasses)}, so their documents count as wrong.`,
    );
  const [baseline, messages] = [methods[0]!, COMPARISON_MESSAGES[language]];
  await out?.write(await exportComparison(comparison, baseline, out.format, messages));
  await listed?.write(await exportPredictions(comparison, predictions, listed.format, messages));
  if (options.json) return printJson({ ...comparison, unreadable });
  // The summary comes last, where a terminal shows it.
  const [summary, ...others] = comparisonSections(comparison, baseline, messages);
  for (const section of others) print(`${section.title}\n${table(section.table)}\n`);
  print(
    [table(summary!.table), '', summary!.title, ...findings(comparison, baseline, options.language)].join(
      '\n',
    ),
  );
}

const FINDINGS = {
  en: {
    gap: (name: string, baseline: string, points: string, isBelow: boolean, isReal: boolean): string =>
      `${name}: macro-F1 ${points} points ${isBelow ? 'below' : 'above'} ${baseline}, ${isReal ? 'beyond' : 'within'} chance.`,
    settings: (name: string, flags: string[]): string => `${name} ran with ${flags.join('; ')}.`,
  },
  zh: {
    gap: (name: string, baseline: string, points: string, isBelow: boolean, isReal: boolean): string =>
      `${name}：宏平均 F1 比“${baseline}”${isBelow ? '低' : '高'} ${points} 个百分点，${isReal ? '并非偶然' : '可能是偶然'}。`,
    settings: (name: string, flags: string[]): string => `${name} 所用的参数：${flags.join('；')}。`,
  },
};

function findings(comparison: Comparison, baseline: ComparedMethod, language?: Language): string[] {
  const [messages, say] = [COMPARISON_MESSAGES[language ?? 'plain'], FINDINGS[language ?? 'en']];
  return comparison.results.flatMap((result, position) => {
    const name = resultName(comparison, result, messages);
    const test = testAgainst(comparison, position, baseline);
    const lines = [];
    if (test) {
      const points = Math.abs(100 * test.macroF1Gain).toFixed(2);
      lines.push(
        say.gap(name, messages.methods[baseline], points, test.macroF1Gain < 0, test.macroF1P < SIGNIFICANCE),
      );
    }
    if (result.method === 'rocchio-knn') {
      const flags = result.options.map(({ k, rule, lambda, nearest }) =>
        asFlags({ k, rule, ...(lambda && { lambda }), nearest }),
      );
      lines.push(say.settings(name, [...new Set(flags)]));
    }
    return lines;
  });
}
