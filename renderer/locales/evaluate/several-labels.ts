export const en = {
  severalLabels: {
    verdict: 'About {n} in 100 documents get exactly the right classes',
    mistakesText:
      'A document with several classes can count in several cells. Click a mistake, or any cell, to read the documents.',
    mistakes: {
      instead: '“{actual}” taken for “{predicted}”',
      missed: '“{actual}” missed beside “{predicted}”',
      added: '“{predicted}” wrongly added to “{actual}”',
    },
    wholeCell: 'Show all {n} of this cell',
    compared:
      'Documents have several classes. The default method, SCut and PCut choose how many each gets; the others give every document the mean number (RCut).',
  },
};

export const zh: typeof en = {
  severalLabels: {
    verdict: '每 100 篇文档约有 {n} 篇的类别全部分对',
    mistakesText: '有多个类别的文档可能计入多个格子。点击其中一项或任一格子，即可阅读文档。',
    mistakes: {
      instead: '“{actual}”被误判为“{predicted}”',
      missed: '找到“{predicted}”，漏掉“{actual}”',
      added: '在“{actual}”之外多给了“{predicted}”',
    },
    wholeCell: '查看这一格的全部 {n} 篇',
    compared: '文档有多个类别：默认方法、SCut 和 PCut 自行决定给几个，其余方法一律按平均个数给出（RCut）。',
  },
};
