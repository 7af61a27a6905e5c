export const en = {
  threshold: {
    given: 'For {n} in 100 “sure” results to be right, expect to review about {review}% yourself.',
    'too-few-examples':
      'With so few examples, nothing is sure at {n}% yet. Review some documents, or make a spot check.',
    'out-of-reach': 'Nothing is sure at {n}% yet. Add examples, or ask for less precision under Classify.',
  },
};

export const zh: typeof en = {
  threshold: {
    given: '要让“有把握”的每 100 篇对 {n} 篇，约有 {review}% 需要你自己核对。',
    'too-few-examples': '样本还少，按 {n}% 的要求暂时都算没把握。核对一些文档，或做一次抽查即可改善。',
    'out-of-reach': '按 {n}% 的要求暂时都算没把握。请补充样本，或在“分类”中降低要求。',
  },
};
