import type { ComparedMethod } from './methods';

const EN: Record<ComparedMethod, string> = {
  auto: 'Default',
  'ova-rcut': 'OVA-RCut',
  'ova-wwt': 'OVA-WWT',
  rocchio: 'Rocchio',
  knn: 'KNN',
  'rocchio-knn': 'Rocchio-KNN',
  'ova-wwt-printed': 'OVA-WWT as printed',
  'ova-pcut': 'OVA-PCut',
  'ova-scut': 'OVA-SCut',
  'naive-bayes': 'Naive Bayes',
  'auto-no-pack': 'Default, no pack',
  encoder: 'Encoder alone',
};

/** As the window and its exports show them. */
export const METHOD_NAMES = {
  en: EN,
  zh: {
    ...EN,
    auto: '默认方法',
    'ova-wwt-printed': 'OVA-WWT 原式',
    'naive-bayes': '朴素贝叶斯',
    'auto-no-pack': '默认方法（无语言包）',
    encoder: '仅用编码器',
  },
};
