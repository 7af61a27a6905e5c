export const en = {
  confidence: {
    coverage: 'How much can be sorted unread?',
    coverageText:
      'The more you leave to the model, the more mistakes get through. Documents that resemble no class are always left to you.',
    calibration: 'Does its confidence mean what it says?',
    calibrationText:
      'On the dashed line, “80% likely” is right 80% of the time. A larger dot is more documents.',
    share: 'Share sorted by the model',
    right: 'Share right',
    coveragePoint: 'Of the surest {share}, {precision} are right',
    calibrationPoint: '{documents} at {confidence}: {accuracy} right',
  },
};

export const zh: typeof en = {
  confidence: {
    coverage: '多少文档可以不经核对？',
    coverageText: '交给模型的越多，漏过的错误也越多。不像任何类别的文档总是留给你核对。',
    calibration: '模型的把握可信吗？',
    calibrationText: '落在虚线上，表示“把握 80%”的文档确有 80% 分对。圆点越大，文档越多。',
    share: '交给模型的比例',
    right: '正确率',
    coveragePoint: '把握最大的 {share} 中，{precision} 分对',
    calibrationPoint: '把握约 {confidence} 的 {documents}：{accuracy} 分对',
  },
};
