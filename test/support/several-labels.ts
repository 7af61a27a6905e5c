import { createRandom } from '../../electron/learn/math/random';
import { fileOf } from './files';

const PHRASES = {
  噪音: ['夜间施工噪音扰民', '广场舞音响声音太吵', '楼下酒吧半夜吵闹', '装修电钻噪音很大'],
  供水: ['自来水停水三天', '水压太低水龙头不出水', '水管爆裂一直漏水', '自来水发黄有异味'],
  交通: ['路口红绿灯故障堵车', '公交车长时间不来', '违章停车堵塞道路', '早高峰路口拥堵'],
  垃圾: ['垃圾桶无人清运', '建筑垃圾随意倾倒', '垃圾站臭气熏天', '楼道垃圾堆积'],
};
export const TOPICS = Object.keys(PHRASES);
const FILLER = '东南西北春夏秋冬金木山河松竹梅兰桃李杏柳福禄寿喜安康和平光明幸运永宁长乐';

export const complaint = (labels, n = 0) =>
  `${labels.map((label) => PHRASES[label][n % 4]).join('，另外')}。`;

/** Model-written complaints, as [labels, text]. Every fourth is about two things. */
export function complaints(count, seed = 1) {
  const random = createRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  return Array.from({ length: count }, (_, i) => {
    const first = pick(TOPICS);
    const labels = i % 4 ? [first] : [first, pick(TOPICS.filter((topic) => topic !== first))];
    const place = Array.from({ length: 8 }, () => pick(FILLER)).join('');
    return [labels, `${place}小区${complaint(labels, pick([0, 1, 2, 3]))}`];
  });
}

export const csvOf = (rows, separator = ';') =>
  `类别,内容\n${rows.map(([labels, text]) => `${labels.join(separator)},${text}\n`).join('')}`;

export const tableOf = (rows, separator) => fileOf('投诉.csv', csvOf(rows, separator));

/** Every fifth row may get a wrong label, lose one or gain one, so that a matrix holds every kind of mistake. */
export const withSlips = (rows) =>
  rows.map(([labels, text], i) => {
    const stray = TOPICS[Math.floor(i / 4) % 4];
    const slips = [[stray], labels.slice(0, 1), [...new Set([...labels, stray])]];
    return [i % 5 ? labels : slips[i % 3], text];
  });
