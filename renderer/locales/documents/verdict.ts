import { UNIT } from '../app/units';

export const en = {
  verdict: {
    filedAs: 'Filed under',
    sure: 'Model says',
    sureOf: 'Sure of',
    branchText: 'The model is sure that it belongs under “{name}”, but not of which class there.',
    guess: 'Best guess',
    nearest: 'Nearest class',
    tie: 'Too close to call',
    or: 'or',
    stale: 'Out of date',
    staleText:
      'This guess may rest on a label or class that you have since taken back. Update the results to renew it.',
    unproven: 'Unproven',
    unprovenKey: 'Likely right; {n}% is not yet shown',
    unprovenText:
      'Probably right. It is unsure because testing has not yet shown that {n} in 100 such guesses are.',
    declinedText: 'You gave it no class. It stays without one until you choose one.',
    unfamiliar: 'Like no class',
    unfamiliarText:
      'It fits none of your classes well: perhaps another topic or language, or too little text.',
  },
};

export const zh: typeof en = {
  verdict: {
    filedAs: '归档于',
    sure: '模型判断',
    sureOf: '有把握属于',
    branchText: '模型有把握它属于“{name}”，但拿不准是其中哪一类。',
    guess: '模型猜测',
    nearest: '最接近',
    tie: '难以判断',
    or: '或',
    stale: '已过时',
    staleText: '这个猜测可能来自你后来撤回的标注或类别，更新结果后会重新判断。',
    unproven: '待验证',
    unprovenKey: '多半是对的，但测试还不能证明达到 {n}%',
    unprovenText: `多半是对的，但测试还不能证明这样的猜测每 100 ${UNIT}能对 {n} ${UNIT}，所以仍算没把握。`,
    declinedText: '你认定它不属于任何类别。除非你另选一个，它会一直没有类别。',
    unfamiliar: '不像任何类别',
    unfamiliarText: '它不像你的任何类别：可能是别的主题或语言，或者文字太少。',
  },
};
