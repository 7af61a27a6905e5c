export const en = {
  threshold: {
    given: 'For {n} in 100 “sure” results to be right, expect to review about {review}% yourself.',
    'too-few-examples':
      'Too few examples to promise {n} in 100, so nothing is marked sure. Add more, or ask for less.',
    'out-of-reach':
      'The held-out results do not support {n} in 100, so nothing is marked sure. Ask for less, or add examples.',
  },
};

export const zh: typeof en = {
  threshold: {
    given: '要让“有把握”的每 100 篇对 {n} 篇，约有 {review}% 需要你自己核对。',
    'too-few-examples': '样本太少，无法保证 {n}% 的正确率，因此都算没把握。请补充样本或降低要求。',
    'out-of-reach': '留出文档的成绩达不到 {n}% 的正确率，因此都算没把握。请降低要求或补充样本。',
  },
};
