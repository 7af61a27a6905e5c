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
    classesTab: 'Classes',
    rolesTab: 'Folder roles',
    rolesTitle: 'What is each folder?',
    change: 'Folder roles…',
    apply: 'Apply',
    roleOf: 'Role of {name}',
    none: 'There are no subfolders.',
    roles: {
      class: 'Class',
      plain: 'Ordinary folder',
      date: 'Date',
      inbox: 'Inbox',
      unit: 'Kept whole',
      'left-out': 'Left out',
    },
    rolesText:
      'An inbox’s files wait under Classify. A folder that is kept whole, such as a project, is one document. One that is left out is not read, and any labels in it are forgotten. No file is touched.',
    batchRolesText:
      'A folder that is kept whole, such as a project, is classified and filed as one document. One that is left out is not read, and any labels in it are forgotten. No file is touched.',
    setAside: {
      inbox: 'Inbox, waiting under Classify: {names}',
      unit: 'Kept whole, as one document each: {names}',
      'left-out': 'Left out: {names}',
    },
    inboxTitle: 'Make “{name}” an inbox?',
    inboxText:
      'It lies in “{source}”. Its files will wait for a class, and will no longer be examples of one. You can change this under Folder roles, in the menu of “{source}”.',
    makeInbox: 'Make it an inbox',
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
    classesTab: '类别',
    rolesTab: '文件夹用途',
    rolesTitle: '各个文件夹是做什么的？',
    change: '文件夹用途…',
    apply: '应用',
    roleOf: '{name} 的用途',
    none: '没有子文件夹。',
    roles: {
      class: '类别',
      plain: '普通文件夹',
      date: '日期',
      inbox: '收件箱',
      unit: '整体保留',
      'left-out': '排除',
    },
    rolesText:
      '收件箱里的文件在“分类”中等待处理。整体保留的文件夹（如项目）算一篇文档。排除的文件夹不会读取，其中已有的标注也会删除。你的文件不受影响。',
    batchRolesText:
      '整体保留的文件夹（如项目）作为一篇文档分类和归档。排除的文件夹不会读取，其中已有的标注也会删除。你的文件不受影响。',
    setAside: {
      inbox: '收件箱，在“分类”中等待处理：{names}',
      unit: '整体保留，各算一篇文档：{names}',
      'left-out': '已排除：{names}',
    },
    inboxTitle: '把“{name}”设为收件箱？',
    inboxText:
      '它位于“{source}”中。其中的文件将等待分类，不再作为类别的样本。以后可以在“{source}”菜单的“文件夹用途”中更改。',
    makeInbox: '设为收件箱',
  },
};
