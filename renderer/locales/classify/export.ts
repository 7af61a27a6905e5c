export const en = {
  export: {
    start: 'Export…',
    title: 'Export {name}',
    format: 'Kind of file',
    own: 'A copy of your workbook, with each row’s final class and who decided it in added columns, a sheet of counts by class, and a legend. Nothing else in it changes.',
    new: 'Your table as a workbook, with each row’s final class and who decided it in added columns, a sheet of counts by class, and a legend.',
    csv: 'The table alone, with each row’s final class and who decided it in added columns. Hidden columns are left out.',
    countBy: 'Also count each class by',
    countByNone: 'A column, such as region or date (by month)',
    unsure:
      '{n} row is still unsure. It gets the model’s best guess, marked as unsure, unless you gave it no class. | {n} rows are still unsure. They get the model’s best guess, marked as unsure, unless you gave them no class.',
    rescan: 'Rescan and export',
    busy: 'Writing the file…',
  },
};

export const zh: typeof en = {
  export: {
    start: '导出…',
    title: '导出 {name}',
    format: '文件格式',
    own: '在工作簿的副本中加几列，写明每行的最终类别和由谁决定，另加按类别统计和各列说明两张工作表。其余内容原样保留。',
    new: '把表格存为工作簿，加几列写明每行的最终类别和由谁决定，另加按类别统计和各列说明两张工作表。',
    csv: '只导出这张表，加几列写明每行的最终类别和由谁决定。隐藏的列不会导出。',
    countBy: '再按这一列统计各类别',
    countByNone: '可选，例如地区、日期（按月）',
    unsure: '还有 {n} 行没把握，将填入模型认为最可能的类别，并注明没把握；你认定没有类别的留空。',
    rescan: '重新扫描并导出',
    busy: '正在生成文件…',
  },
};
