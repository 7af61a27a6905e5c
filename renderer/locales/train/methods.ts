export const en = {
  methods: {
    auto: { name: 'Default', help: 'The most accurate on most collections, with nothing to set.' },
    'ova-rcut': {
      name: 'OVA-RCut',
      help: 'One SVM for each class against the rest; the highest score wins.',
    },
    'ova-wwt': {
      name: 'OVA-WWT',
      help: 'One SVM for each class, with learned weights that help weak classes (Cao, Dong and Zhang).',
    },
    rocchio: { name: 'Rocchio', help: 'The class whose mean document is nearest.' },
    knn: { name: 'KNN', help: 'A vote among the most similar training documents.' },
    'rocchio-knn': {
      name: 'Rocchio-KNN',
      help: 'Rocchio rules out classes, then KNN votes among the others’ representatives (Wu and Wang).',
    },
    'ova-wwt-printed': {
      name: 'OVA-WWT as printed',
      help: 'The weights multiply the SVM’s score itself, as on the slides.',
    },
    'ova-pcut': { name: 'OVA-PCut', help: 'Each class takes its training share of the test documents.' },
    'ova-scut': { name: 'OVA-SCut', help: 'Each class has its own tuned threshold.' },
  },
};

export const zh: typeof en = {
  methods: {
    auto: { name: '默认方法', help: '对多数文档最准确，无需任何设置。' },
    'ova-rcut': { name: 'OVA-RCut', help: '每个类别训练一个一对多 SVM，取得分最高者。' },
    'ova-wwt': {
      name: 'OVA-WWT',
      help: '一对多 SVM，加上学得的类别权重以扶持弱势类别（曹鸿、董守斌、张凌）。',
    },
    rocchio: { name: 'Rocchio', help: '取中心向量最近的类别。' },
    knn: { name: 'KNN', help: '由最相似的训练文档投票。' },
    'rocchio-knn': {
      name: 'Rocchio-KNN',
      help: '先用 Rocchio 排除一些类别，再由其余类别的代表样本投票（《一种改进的KNN Web文本分类方法》）。',
    },
    'ova-wwt-printed': { name: 'OVA-WWT 原式', help: '照讲稿的公式，权重直接乘以 SVM 的输出。' },
    'ova-pcut': { name: 'OVA-PCut', help: '各类别按其在训练文档中的比例分得测试文档。' },
    'ova-scut': { name: 'OVA-SCut', help: '每个类别各有一个调好的阈值。' },
  },
};
