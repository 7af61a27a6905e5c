export const en = {
  library: {
    title: 'Library',
    welcome: 'Teach Guilei your classes',
    welcomeText:
      'Add a folder that you have already sorted, with a subfolder for each class. Guilei learns from it, and then sorts the rest for you. Nothing sorted yet? Add any folder, and name the groups that Guilei finds in it.',
    addFolder: 'Add a folder',
    addTable: 'Add a table',
    trySample: 'Try the sample',
    tryUnsorted: 'Try it unsorted',
    notSorted: 'Nothing here is sorted yet',
    notSortedText: 'Subfolders are ignored, and all {documents} are to be sorted.',
    next: 'Next: train',
    nextGroups: 'Next: name the groups',
    sources: 'Added from',
    smallClass: 'Too few examples to judge this class',
    promise: 'Your files stay where they are until you ask to file them. Nothing leaves this computer.',
    views: {
      all: 'All documents',
      confirmed: 'Confirmed by you',
      filed: 'Filed by the model',
      unlabelled: 'No class',
      unreadable: 'No text',
      missing: 'Missing',
    },
    help: {
      confirmed: 'You gave or confirmed these labels in Guilei.',
      filed: 'The model put these in class folders. They are not trained on until you confirm them.',
      unlabelled:
        'These wait for a class, here or under Classify, and are not trained on until they have one.',
      unreadable: 'No text could be read from these, so they are not trained on.',
      missing:
        'The file is no longer at its path. Its text is kept until you remove it, and so is any class of yours, which is still trained on.',
    },
    noDocuments: 'No documents here. Label some with this class, or put some in its folder and rescan.',
  },
};

export const zh: typeof en = {
  library: {
    title: '文档库',
    welcome: '把你的分类方法教给归类',
    welcomeText:
      '添加一个已经分好类的文件夹，每个类别一个子文件夹。归类学会之后，就能替你整理其余的文档。还没分过类？添加任意文件夹，给归类找出的各组起个名字就行。',
    addFolder: '添加文件夹',
    addTable: '添加表格',
    trySample: '试用示例',
    tryUnsorted: '试用未分类的示例',
    notSorted: '这里的内容都还没有分类',
    notSortedText: '子文件夹不算类别，全部 {documents}都有待分类。',
    next: '下一步：训练',
    nextGroups: '下一步：给分组命名',
    sources: '来源',
    smallClass: '用于训练的文档太少，无法评估这个类别',
    promise: '除非你要求归档，文件都留在原处；任何内容都不会离开这台电脑。',
    views: {
      all: '全部文档',
      confirmed: '你确认过的',
      filed: '模型归档的',
      unlabelled: '没有类别',
      unreadable: '没有文字',
      missing: '找不到',
    },
    help: {
      confirmed: '这些类别是你在归类中标注或确认的。',
      filed: '这些文档由模型放进类别文件夹，经你确认后才会用于训练。',
      unlabelled: '这些文档还在等待分类，有了类别之后才会用于训练。',
      unreadable: '这些文件读不出文字，因此不用于训练。',
      missing: '文件已不在原处。它的文字会保留到你把它移除为止；你给它的类别也仍然用于训练。',
    },
    noDocuments: '这里没有文档。可以把一些文档标为此类，或放进对应的文件夹后重新扫描。',
  },
};
