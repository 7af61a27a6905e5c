export const en = {
  contrast: {
    one: 'There is only one model',
    oneText: 'Correct some labels and retrain, and see here which documents the new model fixed and broke.',
    against: 'Against',
    basis:
      'This model’s counts less the other’s, on {documents} that both were tested on, by their present labels. Teal is better.',
    real: {
      accuracy: 'The gap in accuracy is beyond chance.',
      exactMatch: 'The gap in exact match is beyond chance.',
    },
    chance: {
      accuracy: 'The gap in accuracy could be chance.',
      exactMatch: 'The gap in exact match could be chance.',
    },
    agree: 'The two models agree',
    agreeText: 'They give the same answer for each of the {documents} that both were tested on.',
    even: 'The two matrices are the same',
    evenText:
      'The models differ on some of the {documents} that both were tested on, but the differences cancel out.',
    moved: '{came} came into this cell and {left} left it.',
    none: 'No document in common',
    noneText:
      'The two models were not tested on any of the same documents. Test both on one sorted folder or table.',
    testOther: 'Test the other model too',
    fixed: 'Fixed',
    broken: 'Broken',
    relabelled: 'Relabelled',
    cell: 'This cell',
    steps: 'Relabelling {documents} took {other}’s macro-F1 from {former} to {now}; {mine} scores {score}.',
    former: 'Was labelled',

    shownAnswers: 'The list shows your class, then the answer of {name}.',
    empty: 'None.',
  },
};

export const zh: typeof en = {
  contrast: {
    one: '目前只有一个模型',
    oneText: '改正一些标注并重新训练后，可以在这里看到新模型改对和改错了哪些文档。',
    against: '对比',
    basis: '本模型减去对比模型的文档数，依据两者都测试过的 {documents}及其现在的类别。青色表示变好。',
    real: { accuracy: '准确率的差别显著。', exactMatch: '完全匹配率的差别显著。' },
    chance: { accuracy: '准确率的差别可能出于偶然。', exactMatch: '完全匹配率的差别可能出于偶然。' },
    agree: '两个模型的判断完全一致',
    agreeText: '对两者都测试过的 {documents}，它们给出的类别都相同。',
    even: '两个混淆矩阵相同',
    evenText: '在两者都测试过的 {documents}中，有些判断不同，但差别正好相互抵消。',
    moved: '这一格进来 {came} 篇，离开 {left} 篇。',
    none: '没有共同的文档',
    noneText: '两个模型没有测试过相同的文档，请用同一个已分类的文件夹或表格测试它们。',
    testOther: '也测试对比模型',
    fixed: '改对的',
    broken: '改错的',
    relabelled: '改了类别的',
    cell: '这一格',
    steps: '改动 {documents}的类别后，{other} 的宏平均 F1 从 {former} 变为 {now}；{mine} 为 {score}。',
    former: '原来的类别',

    shownAnswers: '列表中先是你的分类，后是 {name} 的判断。',
    empty: '没有。',
  },
};
