import { expect, it } from 'vitest';
import { unwrap } from '../../../renderer/common/documents/preview/unwrapping';

const wrapped = (text, width) => text.match(new RegExp(`.{1,${width}}`, 'g')).join('\n');
const shown = (text) => unwrap({ text, marks: [] }).text;
const PARAGRAPH = `${'港口今年新增三条航线，货运量稳步上升，'.repeat(6)}全年目标可以完成。`;

it('joins hard-wrapped lines, keeps paragraphs and numbered items, and moves marks with their words', () => {
  const text = ['通知', wrapped(PARAGRAPH, 25), wrapped(PARAGRAPH.slice(0, 50), 25), '二、其他'].join('\n');
  const marks = [...text.matchAll(/货\n?运\n?量|其他/g)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
  }));
  const joined = unwrap({ text, marks });
  expect(joined.text).toBe(['通知', PARAGRAPH, PARAGRAPH.slice(0, 50), '二、其他'].join('\n'));
  expect(joined.marks.map(({ start, end }) => joined.text.slice(start, end))).toEqual([
    ...Array(8).fill('货运量'),
    '其他',
  ]);
});

it('puts a space between English lines', () => {
  const lines = [...Array(4).fill('The port opened three routes, and its cargo grew by'), 'a tenth.'];
  expect(shown(lines.join('\n'))).toBe(lines.join(' '));
});

it.each([
  ['paragraphs', [PARAGRAPH, PARAGRAPH, PARAGRAPH, PARAGRAPH]],
  ['verse', Array(6).fill('白日依山尽，黄河入海流')],
  ['a register', Array(6).fill('2024-03-01 办公室 张某 打印纸二十箱 已入库 已报销')],
  ['cells', Array(6).fill('打印纸二十箱，已经入库\t墨盒十个，尚未入库')],
  ['nothing', ['']],
])('leaves %s alone', (_, lines) => expect(shown(lines.join('\n'))).toBe(lines.join('\n')));
