export const en = {
  pages: {
    page: 'Page',
    text: 'Text',
    numbered: 'Page {n}',
    previous: 'Previous page',
    next: 'Next page',
    none: 'The file has changed, has gone or cannot be drawn.',
  },
};

export const zh: typeof en = {
  pages: {
    page: '原样',
    text: '文字',
    numbered: '第 {n} 页',
    previous: '上一页',
    next: '下一页',
    none: '文件已改动、已不在原处或无法显示。',
  },
};
