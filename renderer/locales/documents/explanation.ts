export const en = {
  explanation: {
    why: 'Why',
    top: 'Likeliest',
    for: 'For',
    against: 'Towards {rival}',
    similar: 'Most like',
    looking: 'Looking…',
    noSimilar: 'No sorted document is like it.',
    example: 'A sorted document',
    candidate: 'Candidate',
    toCentre: 'To centre',
    threshold: 'Threshold',
    score: 'Score',
    neighbour: 'Neighbour',
    similarity: 'Similarity',
  },
};

export const zh: typeof en = {
  explanation: {
    why: '判断依据',
    top: '最可能',
    for: '支持',
    against: '倾向{rival}',
    similar: '最相似',
    looking: '正在查找…',
    noSimilar: '没有相似的已分类文档。',
    example: '已分类的文档',
    candidate: '候选类别',
    toCentre: '中心相似度',
    threshold: '阈值',
    score: '得分',
    neighbour: '近邻',
    similarity: '相似度',
  },
};
