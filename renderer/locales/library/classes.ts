export const en = {
  classes: {
    create: 'New class',
    make: 'Create',
    renameText: 'Its folder keeps its name, and still counts as this class.',
    merge: 'Merge into…',
    mergeTitle: 'Merge “{name}” into another class',
    mergeText: 'Its documents take the other class. No file is moved.',
    doMerge: 'Merge',
  },
};

export const zh: typeof en = {
  classes: {
    create: '新建类别',
    make: '新建',
    renameText: '对应的文件夹不会改名，仍然算作这个类别。',
    merge: '合并到…',
    mergeTitle: '把“{name}”并入另一个类别',
    mergeText: '其中的文档改属所选类别，不会移动任何文件。',
    doMerge: '合并',
  },
};
