export const en = {
  models: {
    title: 'Models',
    import: 'Import a model',
    importText: 'Add “{path}” to this library and put it in use?',
    doImport: 'Import',
    importedAt: 'Imported {time}',
    export: 'Export…',
    exported: 'The model was exported.',
    exporting: 'Exporting the model…',
    exportedTitle: 'Model exported',
    sharingText:
      'So that it does not give your documents away, the exported model keeps only class names and the words that three or more different documents hold.',
    sides: { full: 'Your model', shared: 'Exported' },
    terms: 'Words and characters',
    measured: 'Both were scored on documents held out of training. Your own model is unchanged.',
    deleteTitle: 'Delete “{name}”?',
    deleteText: 'This cannot be undone. Batches that it sorted are classified again; your labels stay.',
    knnTitle: 'This model holds your documents’ words',
    knnText:
      'A KNN model keeps the name of each training document and which words it has. Share it only with people who may read those documents.',
  },
};

export const zh: typeof en = {
  models: {
    title: '模型',
    import: '导入模型',
    importText: '要把“{path}”加入当前文档库并启用吗？',
    doImport: '导入',
    importedAt: '{time} 导入',
    export: '导出…',
    exported: '模型已导出。',
    exporting: '正在导出模型…',
    exportedTitle: '模型已导出',
    sharingText: '为避免泄露文档内容，导出的模型只保留类别名称，以及至少在三篇不同文档中出现过的字词。',
    sides: { full: '你的模型', shared: '导出的模型' },
    terms: '字词数',
    measured: '两者都用未参与训练的文档测得。你自己的模型保持不变。',
    deleteTitle: '删除“{name}”？',
    deleteText: '此操作无法撤销。用它分类的批次需要重新分类，你的标注不受影响。',
    knnTitle: '这个模型含有文档中的词',
    knnText: 'KNN 模型保存了每篇训练文档的文件名及其中出现的词，请只分享给有权阅读这些文档的人。',
  },
};
