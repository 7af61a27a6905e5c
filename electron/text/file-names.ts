// A file's name as terms. Its folders play no part: they hold the label.
import type { TermCounts } from '../learn/features/terms';
import { NAME_BLOCKS } from '../learn/evidence/file-name/source';
import { normalise } from './normalise';
import { Tally } from './tally';

/** Serial numbers, dates and hashes, and the words that scanners, cameras and copying put into any name. */
const NOISE = new RegExp(
  [
    '(?<![a-z])[a-f\\d]{8,}(?![a-z])',
    '\\d+(年度|月份|[年月日号期])?',
    '扫描(件|仪|文件|文档|全能王)?|微信(图片|截图)|(屏幕)?截图|图像|未命名|无标题|新建(文本|文件)?|文档|工作表|副本|复件|附件',
    '(?<![a-z])(scan(ned)?|camscanner|img|image|dsc[fn]?|photo|screenshot|untitled|new|doc|document|file|copy|of|microsoft|word|excel)(?![a-z])',
  ].join('|'),
  'g',
);

/** What is left of a name that could tell its class; `stem` is empty if nothing is. */
export function splitName(name: string): { stem: string; ending: string } {
  const [, whole = '', ending = ''] = /^([^]*?)(?:\.([a-z][a-z\d]{0,4}))?$/.exec(
    name.normalize('NFKC').toLowerCase(),
  )!;
  const stem = normalise(whole.replace(NOISE, '·')).replace(/[^\p{L} ]+/gu, '·');
  return { stem: /\p{L}/u.test(stem) ? stem : '', ending };
}

/** What else browsers, phones and servers call a file. Stored models depend on `NOISE`, so that is left as it is. */
const STOCK_WORDS =
  /[a-f\d]{8}(-[a-f\d]{4}){3}-[a-f\d]{12}|下载|照片|(企业)?微信(图片|截图)?|图片|(扫描|新建)?文件|工作簿|演示文稿|拷贝|(?<![a-z])(downloads?|attachment|unnamed|mmexport|wechat(img)?|wx_camera|whatsapp|pxl|pic(ture)?|screen shot|at|[ap]m|page|book|text|temp|tmp|docx?|xlsx?|pdf)(?![a-z])/gi;

/** Whether a name is only what a scanner, a camera or a program calls any file: 扫描0001, IMG_2041, 未命名. */
export const saysNothing = (name: string): boolean =>
  !splitName(name.replace(/^.+(?=\.)|^[^.]+$/, (stem) => stem.replace(STOCK_WORDS, ' '))).stem;

export function countFileNames(names: string[]): TermCounts {
  const tally = new Tally();
  for (const { stem, ending } of names.map(splitName)) {
    tally.addDocument(stem.length + ending.length, (finder) => {
      if (!stem) return;
      finder.read(stem);
      finder.addNgrams(NAME_BLOCKS.letters, NAME_BLOCKS.pairs);
      for (const { 0: word, index } of stem.matchAll(/[^\p{sc=Han} ·]{2,}/gu))
        finder.addWord(index, index + word.length, NAME_BLOCKS.words);
      finder.read(ending);
      if (ending) finder.addWord(0, ending.length, NAME_BLOCKS.ending);
    });
  }
  return tally.finish();
}
