export const en = {
  metrics: {
    macroPrecision: { name: 'Macro precision', help: 'The mean of the classes’ precision' },
    macroRecall: { name: 'Macro recall', help: 'The mean of the classes’ recall' },
    harmonicF1: {
      name: 'Harmonic F1',
      help: 'The harmonic mean of macro precision and macro recall, as the OVA-WWT slides report it',
    },
    accuracy: { name: 'Accuracy', help: 'The share of documents given the right class' },
    exactMatch: { name: 'Exact match', help: 'The share of documents given all their classes, and no other' },
    microF1: { name: 'Micro-F1', help: 'F1 over all the labels together, so a large class counts for more' },
    macroF1: {
      name: 'Macro-F1',
      help: 'The mean of the classes’ F1, so a small class counts as much as a large one',
    },
    precision: { name: 'Precision', help: 'Of the documents given this class, the share that belong to it' },
    recall: { name: 'Recall', help: 'Of this class’s documents, the share that were found' },
    f1: { name: 'F1', help: 'The harmonic mean of precision and recall' },
  },
};

export const zh: typeof en = {
  metrics: {
    macroPrecision: { name: '宏查准率', help: '各类别查准率的平均值' },
    macroRecall: { name: '宏查全率', help: '各类别查全率的平均值' },
    harmonicF1: { name: '调和 F1', help: '宏平均查准率与宏平均查全率的调和平均，即 OVA-WWT 讲稿所用的算法' },
    accuracy: { name: '准确率', help: '分对的文档所占的比例' },
    exactMatch: { name: '完全匹配率', help: '类别不多不少、全部分对的文档所占的比例' },
    microF1: { name: '微平均 F1', help: '把所有标签合在一起算出的 F1，大类别的分量更重' },
    macroF1: { name: '宏平均 F1', help: '各类别 F1 的平均值，小类别与大类别同等重要' },
    precision: { name: '查准率', help: '判为此类的文档中，确属此类的比例' },
    recall: { name: '查全率', help: '此类文档中被找出的比例' },
    f1: { name: 'F1', help: '查准率与查全率的调和平均' },
  },
};
