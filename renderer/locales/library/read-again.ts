export const en = {
  readAgain: {
    offer:
      'Guilei now reads more from your files, and less rubbish. {documents} can be read again; labels are kept.',
    start: 'Read again',
    later: 'Later',
  },
};

export const zh: typeof en = {
  readAgain: {
    offer: '现在读取的内容更完整、更准确。有 {documents}可以重新读取，已有的标注都会保留。',
    start: '重新读取',
    later: '以后再说',
  },
};
