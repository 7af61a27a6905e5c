export const en = {
  sources: {
    folder: 'Which folders name the classes?',
    table: 'Which columns are to be read?',
    go: 'Continue',
    passedOver: 'Hidden, system, unfinished or Guilei’s own files passed over: {n}',
    showPassed: 'Show',
    passedTitle: 'Passed over in “{name}”',
    passedText:
      'These are neither read nor filed. To have one read, rename it or move it out of its hidden folder.',
    rescan: 'Rescan',
    relink: 'Relink…',
    movedTitle: 'Has “{name}” moved?',
    movedText:
      'Its documents are no longer in “{from}”, and “{to}” holds them. Relinking keeps their labels, and adds nothing twice.',
    doRelink: 'Relink',

    resume: 'Resume',
    incomplete: 'Only partly read.',
    offline: 'Not found. Nothing is forgotten: connect its drive, or relink it if it was moved.',
    watch: 'Watch for new files',
    unwatch: 'Stop watching',
    watched: 'New files here are classified as they arrive',
    someFiles: 'Files in {name}',
    removeTitle: 'Remove “{name}”?',
    removeText:
      'Guilei forgets these documents, their stored text and the labels that you gave them here. Your files are not touched.',
    removeBatchText:
      'Guilei forgets these results and their stored text. Documents that you confirmed or filed stay in the library, and your files are not touched.',
  },
};

export const zh: typeof en = {
  sources: {
    folder: '哪些文件夹是类别？',
    table: '要读取哪些列？',
    go: '继续',
    passedOver: '已略过 {n} 个隐藏、系统、未下载完或归类自己的文件',
    showPassed: '查看',
    passedTitle: '“{name}”中略过的文件',
    passedText: '这些文件不会被读取或归档。如需读取，请给它改名，或把它移出隐藏的文件夹。',
    rescan: '重新扫描',
    relink: '重新关联…',
    movedTitle: '“{name}”换了位置吗？',
    movedText: '其中的文档已不在“{from}”，而在“{to}”中。重新关联会保留已有的标注，也不会重复添加。',
    doRelink: '重新关联',

    resume: '继续',
    incomplete: '只读取了一部分。',
    offline: '找不到，但记录都还在。请连接所在磁盘；如果移动过，请重新关联。',
    watch: '监视新文件',
    unwatch: '停止监视',
    watched: '放入这里的新文件会自动分类',
    someFiles: '{name} 中的文件',
    removeTitle: '移除“{name}”？',
    removeText: '归类将删除这些文档的记录、保存的文字和你在这里做的标注，你的文件不受影响。',
    removeBatchText: '归类将删除这些结果和保存的文字。你确认过或已归档的文档仍留在文档库中，文件不受影响。',
  },
};
