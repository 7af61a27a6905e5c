import { UNIT } from '../app/units';

export const en = {
  classify: {
    precision: 'Precision',
    precisionHelp:
      'How many in 100 of the sure results must be right. Asking for more leaves more to review.',
    title: 'Classify',
    empty: 'Choose what to sort',
    folder: 'Classify a folder',
    table: 'Classify a table',
    waiting: '“{name}” is waiting to be sorted',
    waitingText: 'Guilei will suggest a class for {documents}. It moves nothing.',
    start: 'Classify now',
    sure: {
      name: 'Sure',
      help: 'At least {n} in 100 of these should be right.',
      none: 'The model is sure of none of these. More sorted examples would help.',
      noneLeft: 'No sure document is waiting.',
    },
    unreadable: {
      name: 'No text',
      help: 'No text could be read from these, so they wait for your class, or for a rule.',
      none: 'No file without text is waiting.',
    },
    emptyText:
      'Guilei suggests a class for each document in a folder, or each row of a table. Nothing moves until you file it.',
    unsure: {
      name: 'Unsure',
      help: '← → mark, Enter accepts.',
      none: 'Nothing to check.',
    },
    confirmed: {
      name: 'Confirmed',
      help: 'You decided these. They have joined the library, and can be filed.',
      none: 'Nothing is waiting here.',
    },
    filed: {
      name: 'Filed',
      help: 'These are in their class folders, and are not filed again.',
      none: 'Nothing has been filed.',
    },
    untraced: {
      name: 'Changed',
      help: 'Filed by a move, and since edited, renamed, deleted or out of reach.',
      none: 'Every filed file is where it was put.',
    },
    add: 'Add',
    all: {
      name: 'All',
      help: 'Choose a class at the left to check it as a whole.',
      none: 'No results yet.',
    },
    more: 'Classify more',
    files: 'Classify files',
    inbox: 'Watch an inbox',
    documents: 'Documents',
    batches: 'Batches',
    paste: 'Paste text',
    pasteHere: 'Paste or type a text here',
    pasteHint: 'Its class and the reasons appear here as you type. The text is not kept.',
  },
};

export const zh: typeof en = {
  classify: {
    precision: '要求的正确率',
    precisionHelp: `“有把握”的结果每 100 ${UNIT}至少要对多少${UNIT}。要求越高，需要核对的越多。`,
    title: '分类',
    empty: '选择要分类的文档',
    folder: '分类文件夹',
    table: '分类表格',
    waiting: '“{name}”还没有分类',
    waitingText: '归类将为 {documents}建议类别，不会移动任何文件。',
    start: '开始分类',
    sure: {
      name: '有把握',
      help: `预计每 100 ${UNIT}中至少有 {n} ${UNIT}是对的。`,
      none: '模型对这批文档都没有把握，多提供一些已分类的文档会有帮助。',
      noneLeft: '没有待处理的有把握的文档。',
    },
    unreadable: {
      name: '没有文字',
      help: '这些文件读不出文字，需要你指定类别或设置规则。',
      none: '没有待归类的无文字文件。',
    },
    emptyText: '归类会为文件夹中的每篇文档或表格中的每一行建议类别。在你归档之前，不会移动任何文件。',
    unsure: {
      name: '没把握',
      help: '← → 选中类别，回车接受。',
      none: '没有需要核对的文档。',
    },
    confirmed: { name: '已确认', help: '这些由你确认，已加入文档库，可以归档。', none: '这里没有文档。' },
    filed: { name: '已归档', help: '这些文档已放进类别文件夹，不会重复归档。', none: '还没有归档的文档。' },
    untraced: {
      name: '归档后有变',
      help: '这些文件移走之后被修改、改名、删除，或暂时无法访问。',
      none: '归档的文件都还在原来的位置。',
    },
    add: '添加',
    all: { name: '全部', help: '在左侧选一个类别，可以集中核对并一起接受。', none: '还没有结果。' },
    more: '分类更多',
    files: '分类若干文件',
    inbox: '监视收件箱',
    documents: '文档',
    batches: '批次',
    paste: '粘贴文字',
    pasteHere: '在这里粘贴或输入文字',
    pasteHint: '类别和判断依据会随输入显示在这里，文字不会被保存。',
  },
};
