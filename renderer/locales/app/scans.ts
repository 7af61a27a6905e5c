export const en = {
  scans: {
    reading: 'Reading scans',
    paused: 'Scans paused',
    left: '{n} left',
    pause: 'Pause',
    resume: 'Resume',
    coming: 'Scans and pictures are being read in the background ({documents}).',
    waiting: 'Scans and pictures have no text yet ({documents}), since reading them is paused.',
    offer: 'Read them better…',
  },
};

export const zh: typeof en = {
  scans: {
    reading: '正在识别扫描件',
    paused: '识别已暂停',
    left: '还剩 {n} 篇',
    pause: '暂停',
    resume: '继续',
    coming: '正在后台识别扫描件和图片（{documents}）。',
    waiting: '识别已暂停，扫描件和图片还没有文字（{documents}）。',
    offer: '提高识别准确率…',
  },
};
