export const en = {
  pack: {
    name: 'Language pack',
    offer:
      'With the language pack, Guilei also goes by what a text means, which helps when examples are few.',
    purpose:
      'With it, Guilei goes by what a text means as well as by its words, in Chinese and English. That helps most when examples are few or texts are short.',
    privacy:
      'It is one download of {size} from Hugging Face, and then runs on this computer. Nothing about your documents is sent.',
    download: 'Download ({size})',
    resume: 'Resume ({size} left)',
    finish: 'Finish installing',
    fromFolder: 'No network? Install from a folder…',
    more: 'Details',
    decline: 'No thanks',
    installed: 'The language pack is installed.',
  },
};

export const zh: typeof en = {
  pack: {
    name: '语言包',
    offer: '装上语言包，归类还能参考文字的意思，样本少时尤其有用。',
    purpose: '装上后，归类不只看用词，还能参考文字的意思，中英文都适用。样本少或文字短时帮助最大。',
    privacy: '只需从 Hugging Face 下载一次（{size}），之后在本机运行，不会发送任何文档信息。',
    download: '下载（{size}）',
    resume: '继续下载（还剩 {size}）',
    finish: '完成安装',
    fromFolder: '无法联网？从文件夹安装…',
    more: '详情',
    decline: '不用了',
    installed: '语言包已安装。',
  },
};
