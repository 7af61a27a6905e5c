export const en = {
  app: {
    name: 'Guilei',
    inSample: 'This is the sample library. Its documents are model-written, and kept apart from your own.',
    leaveSample: 'Back to my library',
    noDrops: 'A browser does not say where a dropped file lies. Use the buttons instead.',
  },
  settings: {
    language: 'Language',
    theme: 'Theme',
    system: 'Follow the system',
    zh: '简体中文',
    en: 'English',
    light: 'Light',
    dark: 'Dark',
  },
};

export const zh: typeof en = {
  app: {
    name: '归类',
    inSample: '当前是示例文档库，其中的文档由模型撰写，与你自己的文档库互不影响。',
    leaveSample: '返回我的文档库',
    noDrops: '浏览器不提供所拖文件的位置，请改用按钮。',
  },
  settings: {
    language: '语言',
    theme: '主题',
    system: '跟随系统',
    zh: '简体中文',
    en: 'English',
    light: '浅色',
    dark: '深色',
  },
};
