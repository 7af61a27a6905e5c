export const en = {
  batch: {
    ready: '{n} of {total} ready to file',
    rowsReady: '{n} of {total} rows settled',
    filed: '{n} of {total} filed',
    classifying: 'Results appear as they come. You can start reviewing now.',
    review: '{n} is unsure and needs your eye. | {n} are unsure and need your eye.',
    noneSure: 'None is sure at {precision}% yet. Review some and retrain, or ask for less precision.',
    scans: 'No text has been read yet from scans or pictures ({documents}).',
    file: 'Nothing is left to review. Next, file them into class folders.',
    export: 'Nothing is left to review. Next, export the table with its classes.',
    unreadable: 'The rest could not be read. You can give them a class by hand.',
    done: 'Nothing is left to do here.',
    open: { unsure: 'Review', unreadable: 'Show them' },
    emptyInbox: 'This inbox is empty',
    emptyInboxText: 'Drop or save files into {path}, and they are classified here as they arrive.',
    emptyText: 'Put files into {path}, then rescan.',
  },
};

export const zh: typeof en = {
  batch: {
    ready: '{total} 篇中有 {n} 篇可以归档',
    rowsReady: '{total} 行中有 {n} 行已确定',
    filed: '{total} 篇中已归档 {n} 篇',
    classifying: '结果会陆续出现，现在就可以开始核对。',
    review: '还有 {n} 篇没把握，需要你看一看。',
    noneSure: '按 {precision}% 的要求还没有一篇有把握。核对一些后重新训练，或降低要求。',
    scans: '{documents}是扫描件或图片，还没有识别文字。',
    file: '已经没有需要核对的了，下一步把它们归档到类别文件夹。',
    export: '已经没有需要核对的了，下一步导出带类别的表格。',
    unreadable: '其余的无法读取，可以手动给它们指定类别。',
    done: '这一批已经处理完了。',
    open: { unsure: '去核对', unreadable: '查看' },
    emptyInbox: '收件夹是空的',
    emptyInboxText: '把文件拖进或保存到 {path}，它们就会自动分类并显示在这里。',
    emptyText: '把文件放进 {path}，然后重新扫描。',
  },
};
