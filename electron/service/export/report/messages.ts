import type { Language } from '../../../../shared/calls';

const en = {
  title: 'Guilei evaluation',
  subject: (model: string, source: string | undefined, documents: string) =>
    `Model ${model}, on ${documents} documents ${source === undefined ? 'held out of its training' : `from “${source}”`}.`,
  verdict: (right: number, base: number, label: string) =>
    `About ${right} in 100 documents get the right class; always guessing “${label}” would get ${base}.`,
  accuracy: 'Accuracy',
  macroF1: 'Macro-F1',
  exactMatch: 'Exact match',
  microF1: 'Micro-F1',
  setVerdict: (right: number, base: number, label: string) =>
    `About ${right} in 100 documents get exactly the right classes; always guessing “${label}” would get ${base}.`,
  severalCells:
    'Documents may have several classes. Each class that was found counts on the diagonal; a missed class counts against the wrong ones given or, with none, against the right ones.',
  mistakes: {
    instead: (actual: string, predicted: string) => `“${actual}” taken for “${predicted}”`,
    missed: (actual: string, predicted: string) => `“${actual}” missed beside “${predicted}”`,
    added: (actual: string, predicted: string) => `“${predicted}” wrongly added to “${actual}”`,
  },
  interval: '95% interval',
  baseline: 'Always the largest class',
  model: 'This model',
  matrix: 'Confusion matrix',
  axes: 'True class ↓   Model says →',
  modes: { counts: 'Documents', rows: 'Per cent of each row', columns: 'Per cent of each column' },
  pairs: 'Commonest mistakes',
  actual: 'True class',
  predicted: 'Model says',
  byClass: 'By class',
  class: 'Class',
  documents: 'Documents',
  precision: 'Precision',
  recall: 'Recall',
  coverage: 'Precision against share sorted',
  share: 'Share sorted, the most confident first',
  calibration: 'Calibration',
  confidence: 'Confidence',
  right: 'Share right',
};

const zh: typeof en = {
  title: '归类评估报告',
  subject: (model, source, documents) =>
    `模型 ${model}，依据${source === undefined ? '未参加训练的' : `“${source}”中的`} ${documents} 篇文档。`,
  verdict: (right, base, label) =>
    `每 100 篇文档约有 ${right} 篇分对；如果一律猜“${label}”，只能对 ${base} 篇。`,
  accuracy: '准确率',
  macroF1: '宏平均 F1',
  exactMatch: '完全匹配率',
  microF1: '微平均 F1',
  setVerdict: (right, base, label) =>
    `每 100 篇文档约有 ${right} 篇的类别全部分对；如果一律猜“${label}”，只能对 ${base} 篇。`,
  severalCells:
    '一篇文档可以有多个类别。找对的类别计在对角线上；漏掉的类别计在错给的类别下，没有错给的，就计在找对的类别下。',
  mistakes: {
    instead: (actual, predicted) => `“${actual}”被误判为“${predicted}”`,
    missed: (actual, predicted) => `找到“${predicted}”，漏掉“${actual}”`,
    added: (actual, predicted) => `在“${actual}”之外多给了“${predicted}”`,
  },
  interval: '95% 置信区间',
  baseline: '一律猜最大的类别',
  model: '本模型',
  matrix: '混淆矩阵',
  axes: '实际类别 ↓   模型判断 →',
  modes: { counts: '文档数', rows: '占本行的百分比', columns: '占本列的百分比' },
  pairs: '最常见的错误',
  actual: '实际类别',
  predicted: '模型判断',
  byClass: '各类别成绩',
  class: '类别',
  documents: '文档数',
  precision: '查准率',
  recall: '查全率',
  coverage: '自动分类的比例与正确率',
  share: '自动分类的比例（把握大的在前）',
  calibration: '把握是否可信',
  confidence: '模型的把握',
  right: '实际正确率',
};

export type Words = typeof en;
export const WORDS: Record<Language, Words> = { en, zh };
