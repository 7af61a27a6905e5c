export const en = {
  unreadable: {
    empty: { name: 'Empty', help: 'It holds no text.' },
    encrypted: { name: 'Encrypted', help: 'It is locked with a password. Save an unlocked copy.' },
    damaged: { name: 'Damaged', help: 'The file is damaged. Try another copy.' },
    'needs-ocr': {
      name: 'Scan',
      help: 'It is a scan or picture that has not been read yet. Scans are read in the background, unless that is paused.',
    },
    illegible: {
      name: 'Illegible',
      help: 'Its writing, if it has any, could not be made out. Try a sharper scan, or label it yourself.',
    },
    picture: { name: 'Picture', help: 'It is a picture with next to no writing.' },
    unsupported: {
      name: 'Unsupported',
      help: 'It is not a kind of document that Guilei reads. If its own program can export a PDF, add that instead.',
    },
    'too-large': {
      name: 'Too large',
      help: 'It is over the limits on size or time. Split it into smaller files.',
    },
    'no-access': {
      name: 'No access',
      help: 'It cannot be opened. Check its permissions, and that it still exists.',
    },
    'old-word': {
      help: 'It is in an old or unknown format, such as Word 95. Open it in Word or WPS and save it as DOCX.',
    },
    caj: { help: 'It is a CAJ file. Print it to PDF from CAJViewer, or download its PDF.' },
    media: { help: 'It is video or sound, which has no text.' },
    archive: { help: 'Of archives, only ZIP is read. Unpack it, or pack it again as a ZIP.' },
    'other-picture': { help: 'Guilei does not read this kind of picture. Convert it to JPEG or PNG.' },
    program: { help: 'It is a program or a shortcut, not a document.' },
  },
};

export const zh: typeof en = {
  unreadable: {
    empty: { name: '空白', help: '其中没有文字。' },
    encrypted: { name: '已加密', help: '文件设有密码，请另存一份不加密的副本。' },
    damaged: { name: '已损坏', help: '文件已损坏，请换一份副本。' },
    'needs-ocr': { name: '扫描件', help: '这是扫描件或图片，还没有识别。只要没有暂停，就会在后台自动识别。' },
    illegible: { name: '无法辨认', help: '没有辨认出其中的文字。可以换一份更清晰的扫描件，或手动标注。' },
    picture: { name: '图片', help: '这是一张图片，几乎没有文字。' },
    unsupported: {
      name: '不支持的格式',
      help: '归类无法读取这种文件。如果原来的软件能导出 PDF，请改用 PDF。',
    },
    'too-large': { name: '过大', help: '文件超过了大小或用时的上限，请拆成几个小文件。' },
    'no-access': { name: '无法打开', help: '请检查文件是否还在，以及是否有读取权限。' },
    'old-word': { help: '文件格式过旧（如 Word 95）或无法识别，请用 Word 或 WPS 打开后另存为 DOCX。' },
    caj: { help: '这是 CAJ 文件，请在 CAJViewer 中打印为 PDF，或下载 PDF 版本。' },
    media: { help: '这是视频或音频，没有文字可读。' },
    archive: { help: '压缩包只支持 ZIP 格式，请先解压，或重新压缩为 ZIP。' },
    'other-picture': { help: '归类无法读取这种图片，请转换为 JPEG 或 PNG。' },
    program: { help: '这是程序或快捷方式，不是文档。' },
  },
};
