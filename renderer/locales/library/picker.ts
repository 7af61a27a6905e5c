export const en = {
  picker: {
    path: 'Path',
    up: 'Up one folder',
    hint: 'You can also paste a path and press Enter.',
    kinds: {
      folder: 'Choose a folder',
      table: 'Choose a table',
      classList: 'Choose a class list',
      files: 'Choose files',
      library: 'Choose a library',
      newLibrary: 'Save the library as',
      model: 'Choose a model',
      newModel: 'Save the model as',
    },
    choose: { folder: 'Choose this folder', files: 'Choose {n} file | Choose {n} files', 'new-file': 'Save' },
    nothing: 'Nothing to choose here.',
    replaceTitle: 'Replace “{name}”?',
    replaceText: 'This folder already has a file of that name. Once replaced, it cannot be brought back.',
    replace: 'Replace',
  },
};

export const zh: typeof en = {
  picker: {
    path: '路径',
    up: '上一级',
    hint: '也可以粘贴路径后按回车。',
    kinds: {
      folder: '选择文件夹',
      table: '选择表格',
      classList: '选择类别清单',
      files: '选择文件',
      library: '选择文档库',
      newLibrary: '文档库保存为',
      model: '选择模型',
      newModel: '模型保存为',
    },
    choose: { folder: '选择此文件夹', files: '选择这 {n} 个文件', 'new-file': '保存' },
    nothing: '这里没有可选的内容。',
    replaceTitle: '要替换“{name}”吗？',
    replaceText: '此文件夹中已有同名文件，替换后无法恢复。',
    replace: '替换',
  },
};
