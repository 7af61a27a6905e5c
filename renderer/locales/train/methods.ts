import { METHOD_NAMES } from '../../../shared/train/method-names';
import { COMPARED_METHODS, type ComparedMethod } from '../../../shared/train/methods';

type ByMethod<T> = Record<ComparedMethod, T>;

function named(names: ByMethod<string>, helps: ByMethod<string>): ByMethod<{ name: string; help: string }> {
  const entries = COMPARED_METHODS.map((method) => [method, { name: names[method], help: helps[method] }]);
  return Object.fromEntries(entries) as ByMethod<{ name: string; help: string }>;
}

export const en = {
  methods: named(METHOD_NAMES.en, {
    auto: 'The most accurate on most collections, with nothing to set.',
    'ova-rcut': 'One SVM for each class against the rest; the highest score wins.',
    'ova-wwt': 'One SVM for each class, with learned weights that help weak classes (Cao, Dong and Zhang).',
    rocchio: 'The class whose mean document is nearest.',
    knn: 'A vote among the most similar training documents.',
    'rocchio-knn':
      'Rocchio rules out classes, then KNN votes among the others’ representatives (Wu and Wang).',
    'ova-wwt-printed': 'The weights multiply the SVM’s score itself, as on the slides.',
    'ova-pcut': 'Each class takes its training share of the test documents.',
    'ova-scut': 'Each class has its own tuned threshold.',
    'naive-bayes':
      'The usual baseline: each class is a distribution of words (multinomial, with add-one smoothing).',
    'auto-no-pack': 'The default method as it would be without the language pack.',
    encoder: 'Logistic regression on the language pack’s vectors, with no terms.',
  }),
};

export const zh: typeof en = {
  methods: named(METHOD_NAMES.zh, {
    auto: '对多数文档最准确，无需任何设置。',
    'ova-rcut': '每个类别训练一个一对多 SVM，取得分最高者。',
    'ova-wwt': '一对多 SVM，加上学得的类别权重以扶持弱势类别（曹鸿、董守斌、张凌）。',
    rocchio: '取中心向量最近的类别。',
    knn: '由最相似的训练文档投票。',
    'rocchio-knn':
      '先用 Rocchio 排除一些类别，再由其余类别的代表样本投票（《一种改进的KNN Web文本分类方法》）。',
    'ova-wwt-printed': '照讲稿的公式，权重直接乘以 SVM 的输出。',
    'ova-pcut': '各类别按其在训练文档中的比例分得测试文档。',
    'ova-scut': '每个类别各有一个调好的阈值。',
    'naive-bayes': '常用的基准：把每个类别看作词的分布（多项式模型，加一平滑）。',
    'auto-no-pack': '不用语言包时的默认方法。',
    encoder: '只对语言包给出的向量做逻辑回归，不用词项。',
  }),
};
