export const en = {
  removed: {
    title: 'Removed',
    help: 'Rescans leave these out, and their text is not kept. Bringing one back reads its file again, and keeps its class.',
    restore: 'Bring back',
    restoreAll: 'Bring all back',
  },
};

export const zh: typeof en = {
  removed: {
    title: '已移除',
    help: '重新扫描会略过这些文档，它们的文字也不再保留。恢复时会重新读取文件，原来的类别不变。',
    restore: '恢复',
    restoreAll: '全部恢复',
  },
};
