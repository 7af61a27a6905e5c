export const en = {
  libraries: {
    menu: 'Libraries',
    mine: 'My library',
    sample: 'Sample',
    untitled: 'New library',
    new: 'New library…',
    open: 'Open a library or backup…',
    backUp: 'Back up…',
    recent: 'Recent: {name}',
    restored:
      'This new library was made from “{backup}”, and is kept at “{path}”. The backup stays as it is.',
    replaced: 'Your last library could not be opened, so this is “{name}”. {cause}',
    tryAgain: 'Try again',
    dismiss: 'Dismiss',
  },
};

export const zh: typeof en = {
  libraries: {
    menu: '切换文档库',
    mine: '我的文档库',
    sample: '示例',
    untitled: '新文档库',
    new: '新建文档库…',
    open: '打开文档库或备份…',
    backUp: '备份…',
    recent: '最近：{name}',
    restored: '这是由备份“{backup}”恢复出的新文档库，保存在“{path}”，备份本身保持不变。',
    replaced: '上次的文档库无法打开，现在显示的是“{name}”。{cause}',
    tryAgain: '重试',
    dismiss: '知道了',
  },
};
