export const en = {
  pile: {
    learned:
      'It also learned from the wording of {n} unsorted documents. They were given no labels, and count in no score.',
  },
};

export const zh: typeof en = {
  pile: {
    learned: '它还学习了 {n} 篇待分类文档的用词。这些文档没有因此获得标签，也不计入任何得分。',
  },
};
