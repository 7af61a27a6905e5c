export const en = {
  unreadable: {
    empty: { name: 'Empty', help: 'It holds no text.' },
    encrypted: { name: 'Encrypted', help: 'It is locked with a password. Save an unlocked copy.' },
    damaged: { name: 'Damaged', help: 'The file is damaged. Try another copy.' },
    'needs-ocr': { name: 'Scan', help: 'It is a scan or picture. “Read the scans” will find its text.' },
    unsupported: {
      name: 'Unsupported',
      help: 'It is not a kind of document that Guilei reads. Save it as Word, PDF or text.',
    },
    'too-large': {
      name: 'Too large',
      help: 'It is over the limits on size or time. Split it into smaller files.',
    },
    'no-access': {
      name: 'No access',
      help: 'It cannot be opened. Check its permissions, and that it still exists.',
    },
  },
};

export const zh: typeof en = {
  unreadable: {
    empty: { name: '空白', help: '其中没有文字。' },
    encrypted: { name: '已加密', help: '文件设有密码，请另存一份不加密的副本。' },
    damaged: { name: '已损坏', help: '文件已损坏，请换一份副本。' },
    'needs-ocr': { name: '扫描件', help: '这是扫描件或图片，可用“识别扫描件”读出文字。' },
    unsupported: { name: '不支持的格式', help: '归类无法读取这种文件，请另存为 Word、PDF 或文本。' },
    'too-large': { name: '过大', help: '文件超过了大小或用时的上限，请拆成几个小文件。' },
    'no-access': { name: '无法打开', help: '请检查文件是否还在，以及是否有读取权限。' },
  },
};
