export const METHODS = ['auto', 'ova-rcut', 'ova-wwt', 'rocchio', 'knn', 'rocchio-knn'] as const;
export type Method = (typeof METHODS)[number];

/** They show what the language pack adds, and so can be compared only where it is installed. */
export const PACK_METHODS = ['auto-no-pack', 'encoder'] as const;

/** A comparison can also set the two forms of WRCut side by side, and run the other threshold strategies and a baseline. */
export const COMPARED_METHODS = [
  ...METHODS,
  'ova-wwt-printed',
  'ova-pcut',
  'ova-scut',
  'naive-bayes',
  ...PACK_METHODS,
] as const;
export type ComparedMethod = (typeof COMPARED_METHODS)[number];

export const needsPack = (method: ComparedMethod): boolean => PACK_METHODS.some((one) => one === method);

/** What a comparison runs unless told otherwise. SCut and PCut were made for several labels a document. */
export const usualMethods = (hasSeveralLabels: boolean): ComparedMethod[] =>
  hasSeveralLabels ? [...METHODS, 'ova-pcut', 'ova-scut'] : [...METHODS];

/** The options that take one of a few values. The first is the default, except that a rule is chosen by trial. */
export const CHOICES = {
  words: ['jieba', 'segmented'],
  selection: ['chi2', 'ig', 'mi', 'df'],
  tf: ['raw', 'boolean', 'sqrt', 'log'],
  wrcut: ['non-negative', 'printed'],
  rule: ['near', 'printed', 'all'],
} as const;
export type Choice<Name extends keyof typeof CHOICES> = (typeof CHOICES)[Name][number];

export interface Bounds {
  least: number;
  most: number;
  isWhole: boolean;
}

/** The options that take a number. Those with no default are chosen on held-out documents. */
export const NUMBERS = {
  features: { least: 1, most: 10_000_000, isWhole: true },
  cost: { least: 0.001, most: 1000, isWhole: false },
  k: { least: 1, most: 1000, isWhole: true },
  lambda: { least: 0.01, most: 100, isWhole: false },
  nearest: { least: 0, most: 1000, isWhole: true },
  seed: { least: 0, most: 2 ** 31 - 1, isWhole: true },
} as const;
export const DEFAULTS = { features: 5000, cost: 1, k: 15, seed: 0 } as const;

export type MethodOptions = { [Name in keyof typeof CHOICES]?: Choice<Name> } & {
  [Name in keyof typeof NUMBERS]?: number;
};
export type OptionName = keyof MethodOptions;

const PAPER: OptionName[] = ['words', 'selection', 'features', 'tf'];
const OVA: OptionName[] = [...PAPER, 'cost'];

const OPTIONS_OF: Record<ComparedMethod, OptionName[]> = {
  auto: [],
  'auto-no-pack': [],
  encoder: [],
  'ova-rcut': OVA,
  'ova-wwt': [...OVA, 'wrcut'],
  'ova-wwt-printed': OVA,
  'ova-pcut': OVA,
  'ova-scut': OVA,
  'naive-bayes': ['words', 'selection', 'features'],
  rocchio: PAPER,
  knn: [...PAPER, 'k'],
  'rocchio-knn': [...PAPER, 'k', 'rule', 'lambda', 'nearest'],
};

/** The options that at least one of the methods heeds. */
export function optionsOf(methods: readonly ComparedMethod[]): OptionName[] {
  return [...new Set([...methods.flatMap((method) => OPTIONS_OF[method]), 'seed' as const])];
}

/** The options that are chosen on held-out documents unless given. */
export function tunedOptionsOf(methods: readonly ComparedMethod[]): OptionName[] {
  return methods.includes('rocchio-knn') ? ['k', 'rule', 'lambda', 'nearest'] : [];
}

export function heededOptions(methods: readonly ComparedMethod[], options: MethodOptions): MethodOptions {
  return Object.fromEntries(
    optionsOf(methods).flatMap((name) => (options[name] === undefined ? [] : [[name, options[name]]])),
  );
}

export const FOLD_COUNTS = { least: 2, most: 20, isWhole: true } as const;
export const SWEPT_OPTIONS = ['features', 'k', 'lambda'] as const;
export type SweptOption = (typeof SWEPT_OPTIONS)[number];
/** What stands before a swept value in a result's name. */
export const SWEPT_SYMBOLS: Record<SweptOption, string> = { features: '', k: 'k = ', lambda: 'λ = ' };

/** Whether a method's result would change with the option. The rule `all` has no λ. */
export function canSweep(method: ComparedMethod, option: SweptOption, { rule }: MethodOptions): boolean {
  return optionsOf([method]).includes(option) && !(option === 'lambda' && rule === 'all');
}

export const MAX_SWEEP = 12;
/** A difference counts as beyond chance below this p-value. */
export const SIGNIFICANCE = 0.05;
export const COMPARISON_FORMATS = ['csv', 'md', 'tex'] as const;
export type ComparisonFormat = (typeof COMPARISON_FORMATS)[number];
