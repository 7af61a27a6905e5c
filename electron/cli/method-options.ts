import { Option, type Command } from 'commander';
import { GuileiError } from '../../shared/errors';
import {
  CHOICES,
  DEFAULTS,
  MAX_SWEEP,
  NUMBERS,
  heededOptions,
  type SweptOption,
  type ComparedMethod,
  type MethodOptions,
  type OptionName,
} from '../../shared/train/methods';
import { parseSweep } from '../../shared/evaluate/sweep';
import { numberIn } from './options';

const HELP: Record<OptionName, string> = {
  words: 'segment with nodejieba (default), or take text that is already segmented',
  selection: 'rank terms by chi-square (default), information gain, mutual information or document frequency',
  features: `how many terms to keep (default: ${DEFAULTS.features})`,
  tf: 'the term frequency in TF-IDF (default: raw)',
  cost: `the SVM’s C (default: ${DEFAULTS.cost})`,
  wrcut: 'ova-wwt: the form of WRCut (default: non-negative)',
  k: `neighbours (default: ${DEFAULTS.k} for knn, chosen on held-out documents for rocchio-knn)`,
  rule: 'rocchio-knn: which documents represent a class (default: chosen on held-out documents)',
  lambda: 'rocchio-knn: the rule’s λ (default: chosen on held-out documents)',
  nearest:
    'rocchio-knn: nearest centres that are always candidates; the paper has 0 (default: 0 or 3, by trial)',
  seed: `the same data and seed give the same result (default: ${DEFAULTS.seed})`,
};
const NAMES = Object.keys(HELP) as OptionName[];

export function addMethodOptions(command: Command): Command {
  for (const name of NAMES) {
    command.addOption(
      name in CHOICES
        ? new Option(`--${name} <name>`, HELP[name]).choices(CHOICES[name as keyof typeof CHOICES])
        : new Option(`--${name} <number>`, HELP[name]).argParser(
            numberIn(NUMBERS[name as keyof typeof NUMBERS]),
          ),
    );
  }
  return command
    .option('--user-words <file>', 'words to keep whole, one a line')
    .option('--stop-words <file>', 'words to ignore, one a line');
}

/** The method options among a command's. One that would be ignored is refused, lest a result be misread. */
export function methodOptionsFor(methods: ComparedMethod[], options: MethodOptions): MethodOptions {
  const heeded = heededOptions(methods, options);
  const option = NAMES.find((name) => options[name] !== heeded[name]);
  if (option) throw new GuileiError('unused-option', { option, methods: methods.join(', ') });
  return heeded;
}

/** Turns --sweep into numbers. Which are allowed depends on --sweep-over, so this waits until both are known. */
export function readSweep(command: Command): void {
  const { sweep, sweepOver } = command.opts<{ sweep?: string; sweepOver?: SweptOption }>();
  if (sweep === undefined && !sweepOver) return;
  const { values, refused = '', readings } = parseSweep(sweep ?? '', sweepOver ?? 'features');
  const { least, most, isWhole } = NUMBERS[sweepOver ?? 'features'];
  if (readings)
    command.error(
      `--sweep cannot tell whether “${refused}” is one number or two; write ${readings.one}, or "${readings.two}".`,
    );
  if (!values.length)
    command.error(
      `--sweep cannot use “${refused}”; give up to ${MAX_SWEEP} ${isWhole ? 'whole ' : ''}numbers from ${least} to ${most}.`,
    );
  command.setOptionValue('sweep', values);
}

export function asFlags(options: MethodOptions): string {
  return Object.entries(options)
    .map(([name, value]) => `--${name} ${value}`)
    .join(' ');
}
