export const en = {
  folders: {
    classesAre: 'The classes are',
    tree: 'The folder tree, as it is',
    level: 'The names on level {n} only',
    class: 'Class',
    knownClass: 'Joins your class',
    stop: 'As one class',
    dates: 'Folders named for a year, month or day are not classes. Filing can follow them.',
    loose: '{documents} with no class',
    merged: '{names} would become one class. The folder tree keeps them apart.',
  },
};

export const zh: typeof en = {
  folders: {
    classesAre: '类别取自',
    tree: '整个文件夹层级',
    level: '只取第 {n} 层的名称',
    class: '类别',
    knownClass: '并入已有类别',
    stop: '不再细分',
    dates: '以年、月、日命名的文件夹不算类别，归档时可以沿用。',
    loose: '{documents}没有类别',
    merged: '{names}会并成一个类别。选“整个文件夹层级”可以把它们分开。',
  },
};
