import { expect, it } from 'vitest';
import { levelsOf } from '../../../shared/classes/class-paths';
import { readingsOf } from '../../../shared/classes/typed';

const CLASSES = [
  '体育新闻',
  '交通',
  '供水',
  '水、电、气',
  'R;D',
  'Legal',
  '财务/报销',
  '行政/通知',
  '人事/通知',
].map((name) => ({
  name,
  parent: name.replace(/[^/]*$/, ''),
}));
/** A new class is marked with a plus. */
const offered = (text) =>
  readingsOf(text, CLASSES, 8).map((set) =>
    set.map(({ name, isNew }) => (isNew ? '+' : '') + levelsOf(name).join(' › ')).join(' & '),
  );

it.each([
  ['新闻', ['+新闻', '体育新闻']],
  [' legal ', ['Legal']],
  ['报销', ['财务/报销', '+报销']],
  ['通知', ['+通知', '行政/通知', '人事/通知']],
  ['交通；新闻', ['交通 & +新闻', '交通 & 体育新闻', '+交通；新闻']],
  [' ; ', []],
  ['文体/体育', ['+文体 › 体育', '+文体/体育']],
  ['财务/发票', ['+财务/发票']],
  ['I/O', ['+I/O']],
])('typing %j offers %j', (text, sets) => expect(offered(text)).toEqual(sets));

it.each([
  ['A; B', '+A & +B'],
  ['甲｜乙', '+甲 & +乙'],
  ['交通，供水', '交通 & 供水'],
  ['交通、供水；报销', '交通 & 供水 & 财务/报销'],
  ['交通;交通;', '交通'],
  ['衣、食、住', '+衣、食、住'],
  ['Smith, Jones', '+Smith, Jones'],
  ['水、电、气', '水、电、气'],
  ['水、电、气；交通', '水、电、气 & 交通'],
  ['r； d', 'R;D'],
  ['交通; R;D', '交通 & R;D'],
])('Enter takes %j as %s', (text, set) => expect(offered(text)[0]).toBe(set));
