import { UNIT } from '../app/units';

export const en = {
  spotCheck: {
    name: 'Spot check',
    offer: 'How often is it right on these documents?',
    mayUnlock: 'A spot check may show that many can be trusted already.',
    start: 'Check {n} at random',
    resume: 'Go on checking',
    unfinished: 'The spot check has {n} to go.',
    arrivals:
      '{n} came after the spot check, which does not vouch for it. | {n} came after the spot check, which does not vouch for them.',
    sureLine: 'Spot check: {right} of {checked} sure documents were right.',
    allLine: 'Spot check: {right} of {checked} guesses were right.',
    beforeFiling: '{n} documents will go where the model says. A spot check measures how often it is right.',
    progress: '{n} of {total}',
    help: 'Give each its true class, and skip none. Enter accepts, ← → choose.',
    fitsNone: 'Fits no class',
    markedNone: 'Marked as fitting no class',
    precision: 'Measured precision of the sure documents',
    accuracy: 'Measured accuracy',
    both: 'Of the {checked} that you checked, the model had {right} right. {sure} count as sure, and {sureRight} of those were right.',
    allOnly: 'Of the {checked} that you checked, the model had {right} right.',
    nowSure: 'With the threshold set by this check, {n} of the other {total} are sure at {precision}%.',
    noneSure:
      'Of the {total} still open, none is sure at {precision}%. Update the results with these answers, or ask for less precision.',
    tooFew: 'It takes more answers to show {precision}%. Check more, or ask for less precision.',
    rough:
      'One answer moves this figure by {n} points, so the threshold also weighs the model’s own tests. Checking more makes it firmer.',
    done: 'Back to the results',
    more: 'Check {n} more',
  },
};

export const zh: typeof en = {
  spotCheck: {
    name: '抽查',
    offer: '想知道模型在这批文档上有多准？',
    mayUnlock: '抽查一下，也许其中不少已经可以信任。',
    start: `随机抽查 {n} ${UNIT}`,
    resume: '继续抽查',
    unfinished: `抽查还剩 {n} ${UNIT}。`,
    arrivals: `有 {n} ${UNIT}是抽查之后才来的，抽查结果不为它们作保。`,
    sureLine: `抽查结果：{checked} ${UNIT}有把握的对了 {right} ${UNIT}。`,
    allLine: `抽查结果：{checked} ${UNIT}对了 {right} ${UNIT}。`,
    beforeFiling: '有 {n} 篇将按模型的判断归档。先抽查一下，就能知道它有多准。',
    progress: '{n} / {total}',
    help: `请给出每一${UNIT}的正确类别，不要跳过。回车接受，← → 选择。`,
    fitsNone: '不属于任何类别',
    markedNone: '已标为不属于任何类别',
    precision: '“有把握”的实测正确率',
    accuracy: '实测正确率',
    both: `你抽查的 {checked} ${UNIT}中，模型对了 {right} ${UNIT}；其中 {sure} ${UNIT}算有把握，对了 {sureRight} ${UNIT}。`,
    allOnly: `你抽查的 {checked} ${UNIT}中，模型对了 {right} ${UNIT}。`,
    nowSure: `按抽查结果确定门槛后，其余 {total} ${UNIT}中有 {n} ${UNIT}达到 {precision}% 的要求。`,
    noneSure: `尚未处理的 {total} ${UNIT}中，没有一${UNIT}达到 {precision}% 的要求。可以用这些答案更新结果，或降低要求。`,
    tooFew: '要证明 {precision}% 的正确率还需要更多答案。可以再抽查一些，或降低要求。',
    rough: `一${UNIT}的对错就会让这个数字变动 {n} 个百分点，所以门槛还参考了模型自己的测试。多查一些会更可靠。`,
    done: '返回结果',
    more: `再抽查 {n} ${UNIT}`,
  },
};
