import type { Language } from '../../../shared/calls';
import type { Comparison } from '../../../shared/evaluate/comparison';
import { METHOD_NAMES } from '../../../shared/train/method-names';
import { COMPARED_METHODS } from '../../../shared/train/methods';

const en = {
  language: 'en' as Language,
  notes: 'Notes',
  methods: METHOD_NAMES.en,
  method: 'Method',
  features: 'Features',
  rates: ['Accuracy', 'Macro-P', 'Macro-R', 'Macro-F1', 'Harmonic F1'],
  setRates: ['Exact match', 'Micro-F1'],
  severalLabels:
    ' Documents have several labels: the default method, SCut and PCut choose how many, and the others give each document the mean number (RCut).',
  encoded: (seconds: string): string =>
    ` Encoding the texts that had no vector yet took ${seconds} s, which is in no method’s times.`,
  work: ['Train s', 'Classify s', 'Candidates', 'Compared %'],
  tests: ['p accuracy', 'p macro-F1', 'Macro-F1 against baseline'],
  setTest: 'p exact match',
  class: 'Class',
  documents: 'Documents',
  fold: 'Fold',
  mean: 'Mean',
  deviation: 'Standard deviation',
  byClass: 'F1 by class',
  byFold: 'Macro-F1 by fold',
  predictionHeaders: ['path', 'row', 'fold', 'true'],
  caption(
    { plan: { split }, documents, testDocuments }: Comparison,
    baseline: string,
    source: string,
  ): string {
    const how =
      split.kind === 'thirds'
        ? 'split 2/3 to 1/3'
        : split.kind === 'folds'
          ? `in ${split.count} folds`
          : `and the test source “${source}”`;
    return `${documents} documents ${how}; ${testDocuments} tested. Rates in per cent; p-values against ${baseline}.`;
  },
};

const zh: typeof en = {
  language: 'zh',
  notes: '备注',
  methods: METHOD_NAMES.zh,
  method: '方法',
  features: '特征数',
  rates: ['准确率', '宏查准率', '宏查全率', '宏平均 F1', '调和 F1'],
  setRates: ['完全匹配率', '微平均 F1'],
  severalLabels:
    '文档有多个类别：默认方法、SCut 和 PCut 自行决定给几个，其余方法一律按平均个数给出（RCut）。',
  encoded: (seconds) => `为尚无向量的文本编码用时 ${seconds} 秒，不计入各方法的时间。`,
  work: ['训练（秒）', '分类（秒）', '候选类别数', '比较量 %'],
  tests: ['准确率 p 值', '宏平均 F1 p 值', '宏平均 F1 比基准'],
  setTest: '完全匹配率 p 值',
  class: '类别',
  documents: '文档数',
  fold: '折',
  mean: '均值',
  deviation: '标准差',
  byClass: '各类别的 F1',
  byFold: '各折的宏平均 F1',
  predictionHeaders: ['路径', '行', '折', '实际类别'],
  caption({ plan: { split }, documents, testDocuments }, baseline, source) {
    const how =
      split.kind === 'thirds'
        ? '按 2:1 划分'
        : split.kind === 'folds'
          ? `${split.count} 折交叉验证`
          : `另以“${source}”测试`;
    return `${documents} 篇文档，${how}，测试 ${testDocuments} 篇。各项比率为百分数，p 值以 ${baseline} 为基准。`;
  },
};

/** With no language asked for, the command line calls methods as its options do. */
const plain: typeof en = {
  ...en,
  methods: Object.fromEntries(COMPARED_METHODS.map((method) => [method, method])) as typeof en.methods,
};

export const COMPARISON_MESSAGES = { en, zh, plain };
export type ComparisonMessages = typeof en;
