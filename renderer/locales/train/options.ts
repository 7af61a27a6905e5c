export const en = {
  options: {
    words: 'Words',
    selection: 'Feature selection',
    features: 'Features',
    tf: 'Term frequency',
    cost: 'SVM cost C',
    wrcut: 'Form of WRCut',
    k: 'Neighbours k',
    rule: 'Representatives',
    lambda: 'Bound λ',
    nearest: 'Nearest centres kept',
    seed: 'Seed',
    byTrial: 'Chosen by trial',
  },
  choices: {
    words: { jieba: 'Segment with nodejieba', segmented: 'Already segmented' },
    selection: {
      chi2: 'Chi-square',
      ig: 'Information gain',
      mi: 'Mutual information',
      df: 'Document frequency',
    },
    tf: { raw: 'Count', boolean: 'Boolean', sqrt: 'Square root', log: 'Logarithm' },
    wrcut: { 'non-negative': 'Non-negative', printed: 'As printed' },
    rule: { near: 'Near the centre', printed: 'As printed (far)', all: 'All' },
  },
};

export const zh: typeof en = {
  options: {
    words: '分词',
    selection: '特征选择',
    features: '特征数',
    tf: '词频',
    cost: 'SVM 惩罚系数 C',
    wrcut: 'WRCut 的形式',
    k: '近邻数 k',
    rule: '代表样本',
    lambda: '系数 λ',
    nearest: '必选的最近中心数',
    seed: '随机种子',
    byTrial: '由试验选定',
  },
  choices: {
    words: { jieba: '用 nodejieba 分词', segmented: '文本已分好词' },
    selection: { chi2: '卡方统计', ig: '信息增益', mi: '互信息', df: '文档频率' },
    tf: { raw: '绝对词频', boolean: '布尔', sqrt: '平方根', log: '对数' },
    wrcut: { 'non-negative': '非负形式', printed: '原式' },
    rule: { near: '靠近中心的', printed: '原式（远离中心的）', all: '全部' },
  },
};
