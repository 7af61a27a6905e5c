export const en = {
  formats: {
    html: 'Report (.html)',
    png: 'Picture (.png)',
    svg: 'Drawing (.svg)',
    md: 'Markdown (.md)',
    tex: 'LaTeX (.tex)',
    xlsx: 'Excel (.xlsx)',
    csv: 'CSV (.csv)',
    predictions: 'Each document’s predictions (.xlsx)',
  },
};

export const zh: typeof en = {
  formats: {
    html: '报告（.html）',
    png: '图片（.png）',
    svg: '矢量图（.svg）',
    md: 'Markdown（.md）',
    tex: 'LaTeX（.tex）',
    xlsx: 'Excel（.xlsx）',
    csv: 'CSV（.csv）',
    predictions: '逐篇的预测结果（.xlsx）',
  },
};
