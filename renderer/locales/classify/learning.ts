import { UNIT } from '../app/units';

export const en = {
  learning: {
    stale:
      'The model learned a label or class that you took back. Until it is updated, nothing that it puts in {names} is sure.',
    running: 'Learning from your latest decisions…',
    ready: 'Learned from your decisions. The results change with your next one.',
    causes: {
      decisions: '@:learning.running',
      examples: 'Learning from the new examples…',
      list: 'Learning from your class list…',
      pack: 'Learning with the language pack…',
    },
    encoding: 'The language pack is reading in the background: {n} to go. You can carry on.',
    readyWithPack: 'A model that also goes by meaning is ready. The results change with your next decision.',
    readyAnew: 'A new model is ready. The results change with your next decision.',
    withPack:
      'The new model also goes by meaning, and suggests the same classes. | The new model also goes by meaning, and changed {n} suggestion. | The new model also goes by meaning, and changed {n} suggestions.',
    show: 'Update now',
    more: 'Guilei has learned more, and {n} more is sure. | Guilei has learned more, and {n} more are sure.',
    fewer:
      'Guilei has learned more, and {n} fewer is sure: {cause} | Guilei has learned more, and {n} fewer are sure: {cause}',
    lossCauses: {
      obstacle: 'its own tests do not show {precision}%.',
      newClass: 'it has a new class to tell from the others.',
      unlike: 'it finds these documents unlike the examples.',
      meaning: 'it also goes by meaning, and is tested afresh.',
      cautious: 'each is tested afresh, and hard examples make it more careful.',
    },
    changed: 'Your latest decisions changed the suggestion for {n} more.',
    level: 'There is little left to gain: your last decisions changed almost nothing. A good time to finish.',
  },
};

export const zh: typeof en = {
  learning: {
    stale: '模型学过你已撤回的标注或类别。在它更新前，分到{names}的文档都需要核对。',
    running: '正在从你的决定中学习…',
    ready: '已从你的决定中学习，做下一个决定时结果就会更新。',
    causes: {
      decisions: '@:learning.running',
      examples: '正在从新样本中学习…',
      list: '正在从你的类别清单中学习…',
      pack: '正在用语言包学习…',
    },
    encoding: `语言包正在后台阅读，还剩 {n} ${UNIT}，你可以继续核对。`,
    readyWithPack: '兼顾文字意思的模型已就绪，做下一个决定时结果就会更新。',
    readyAnew: '新模型已就绪，做下一个决定时结果就会更新。',
    withPack: `新模型兼顾文字的意思，建议的类别没有变。 | 新模型兼顾文字的意思，{n} ${UNIT}换了建议的类别。 | 新模型兼顾文字的意思，{n} ${UNIT}换了建议的类别。`,
    show: '现在更新',
    more: `归类又学了一些，有把握的多了 {n} ${UNIT}。`,
    fewer: `归类又学了一些，有把握的少了 {n} ${UNIT}：{cause}`,
    lossCauses: {
      obstacle: '它自己的测试还不能证明 {precision}% 的正确率。',
      newClass: '它要多区分一个新类别。',
      unlike: '它发现这批文档和样本不太一样。',
      meaning: '它还参考了文字的意思，并且重新做了测试。',
      cautious: '每个模型都要重新测试，难分的样本会让它更谨慎。',
    },
    changed: `已从你的决定中学习：{n} ${UNIT}换了建议的类别。`,
    level: '再核对下去收获不大了：最近的决定几乎没有改变结果。可以收尾了。',
  },
};
