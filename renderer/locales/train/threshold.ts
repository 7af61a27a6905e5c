export const en = {
  threshold: {
    given: 'For {n} in 100 “sure” results to be right, expect to review about {review}% yourself.',
    'too-few-examples':
      'With so few examples, nothing is sure at {n}% yet. Review some documents under Classify.',
    'unlike-examples': 'Nothing is sure at {n}% yet. A few answers would settle it.',
    'out-of-reach': 'Nothing is sure at {n}% yet. Add examples, or ask for less precision under Classify.',
  },
};

export const zh: typeof en = {
  threshold: {
    given: '要让“有把握”的每 100 篇对 {n} 篇，约有 {review}% 需要你自己核对。',
    'too-few-examples': '样本还少，按 {n}% 的要求暂时都算没把握。在“分类”中核对一些文档即可改善。',
    'unlike-examples': '按 {n}% 的要求暂时都算没把握，回答几个问题就能确定。',
    'out-of-reach': '按 {n}% 的要求暂时都算没把握。请补充样本，或在“分类”中降低要求。',
  },
};
