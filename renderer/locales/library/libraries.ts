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
  },
};
