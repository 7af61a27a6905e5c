import { UNIT } from '../app/units';

export const en = {
  review: {
    drawn: 'Drawn at random: its answer also measures the batch',
    drawnSure: '{n} sure ones were drawn at random, and are asked about too.',
    fitsNone: 'Fits no class',
    markedNone: 'Marked as fitting no class',
    needsAnswers: 'These differ from the examples, so fewer are sure. A few answers would settle it.',
    setback:
      'Your last answer overruled {name}, which was trusted at {trust}%, so fewer are sure. More answers can win them back.',
    heldBack:
      '{n} answer counts once you have answered the random ones above it. | {n} answers count once you have answered the random ones above them.',
    declined: '{n} fits no class, and stays where it is. | {n} fit no class, and stay where they are.',
    classless: 'It leaves out the {n} that you said fit no class.',
    noneMissing: 'No class is missing',
    complete: 'No class is missing: every document belongs to one of these',
    beforeFiling: '{n} documents will go where the model says. A few answers measure how often it is right.',
    check: 'Check {n} at random',
    about: 'About {estimate}% are right ({low}–{high}%).',
    figures: 'Figures',
    title: 'What this batch is worth',
    accuracy: 'of the {documents} have the right class',
    interval: '95% interval: {low}% to {high}%.',
    byTests: 'This is the model’s own estimate. Random answers would measure it.',
    byAnswers:
      'This rests on the model’s own tests, and on {answers} random answers, of which it had {right} right.',
    arrivals: '{n} came after the draw. | {n} came after the draw.',
    shown: 'Listed',
    estimated: 'Estimated true count',
    range: '95% interval',
  },
};

export const zh: typeof en = {
  review: {
    drawn: '随机抽到：它的答案也用来衡量这一批分得多准',
    drawnSure: `另有 {n} ${UNIT}有把握的被随机抽到，一并请你核对。`,
    fitsNone: '不属于任何类别',
    markedNone: '已标为不属于任何类别',
    needsAnswers: '这一批和样本不太一样，所以有把握的少了。核对几个就能确定。',
    setback: '刚才的答案推翻了原本有 {trust}% 把握的“{name}”，所以有把握的少了。再核对几个可能回升。',
    heldBack: '有 {n} 个答案要等你答完排在前面的随机文档后才算数。',
    declined: `有 {n} ${UNIT}不属于任何类别，留在原处。`,
    classless: `不含你标为不属于任何类别的 {n} ${UNIT}。`,
    noneMissing: '类别已经齐全',
    complete: '类别已经齐全：每篇文档都属于其中一类',
    beforeFiling: '有 {n} 篇将按模型的判断归档。先随机核对几篇，就能知道它有多准。',
    check: `随机核对 {n} ${UNIT}`,
    about: '估计 {estimate}% 分对了（{low}–{high}%）。',
    figures: '详细数字',
    title: '这一批分得多准',
    accuracy: '的类别是对的（共 {documents}）',
    interval: '95% 区间：{low}% 到 {high}%。',
    byTests: '这是模型自己的估计，随机核对几个才算实测。',
    byAnswers: '依据是模型自己的测试和 {answers} 个随机答案，其中模型分对 {right} 个。',
    arrivals: `有 {n} ${UNIT}是抽样之后才来的。`,
    shown: '现有数量',
    estimated: '估计的真实数量',
    range: '95% 区间',
  },
};
