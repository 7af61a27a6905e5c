export const en = {
  pack: {
    name: 'Language pack',
    offer:
      'With the language pack, Guilei also goes by what a text means, which helps when examples are few.',
    purpose:
      'With it, Guilei goes by what a text means as well as by its words, in Chinese and English. That helps most when examples are few or texts are short. It also reads photos, tickets and ruled tables far better.',
    lacksOcr:
      'The language pack has one more part, which reads photos, tickets, ruled tables and traditional characters.',
    privacy:
      'It is one download of {size} from Hugging Face, and then runs on this computer. Nothing about your documents is sent.',
    download: 'Download ({size})',
    resume: 'Resume ({size} left)',
    finish: 'Finish installing',
    fromFolder: 'No network? Install from a folder…',
    more: 'Details',
    decline: 'No thanks',
    gone: 'This model uses the language pack, which is not installed. It cannot classify or give reasons without it.',
    install: 'Install the pack',
    goOnWithout: 'Go on without it',
    used: 'It uses the language pack, and cannot classify without it.',
    wanted: 'It was trained without the language pack. With the pack installed, the next model will try it.',
    unused: 'It does not use the language pack.',
    installed: 'The language pack is installed.',
    withoutOcr:
      'The language pack is installed, but its part for scans could not be fetched. Try that again later.',
  },
};

export const zh: typeof en = {
  pack: {
    name: '语言包',
    offer: '装上语言包，归类还能参考文字的意思，样本少时尤其有用。',
    purpose:
      '装上后，归类不只看用词，还能参考文字的意思，中英文都适用。样本少或文字短时帮助最大。照片、票据和表格也能识别得准确得多。',
    lacksOcr: '语言包还差一部分：装上后，可以识别照片、票据、表格和繁体字。',
    privacy: '只需从 Hugging Face 下载一次（{size}），之后在本机运行，不会发送任何文档信息。',
    download: '下载（{size}）',
    resume: '继续下载（还剩 {size}）',
    finish: '完成安装',
    fromFolder: '无法联网？从文件夹安装…',
    more: '详情',
    decline: '不用了',
    gone: '这个模型要用到语言包，但语言包没有安装，因此无法分类，也给不出判断依据。',
    install: '安装语言包',
    goOnWithout: '不用它，继续',
    used: '它用到了语言包，没有语言包就无法分类。',
    wanted: '训练时没有用语言包。只要装有语言包，下一个模型就会试用。',
    unused: '它不使用语言包。',
    installed: '语言包已安装。',
    withoutOcr: '语言包已安装，但识别扫描件的部分没有取到，请稍后再试。',
  },
};
