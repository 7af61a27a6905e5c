import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findLabels } from '../../../electron/readers/tables/labels';
import { KEEP_WHOLE } from '../../../shared/classes/label-sets';

const ALONE = ['噪音', '物业', '交通'];
const last = (cells, options?) => findLabels([...ALONE, ...cells], options).labels.slice(ALONE.length);

it.each([...';；,，|｜、\n'])('splits at %j where the parts also occur alone', (mark) => {
  expect(findLabels([...ALONE, `噪音${mark} 物业${mark}`])).toEqual({
    labels: [['噪音'], ['物业'], ['交通'], ['噪音', '物业']],
    separators: [mark],
  });
});

it('splits where people have typed different separators', () => {
  expect(last(['噪音;物业，交通', '物业、噪音', '交通；交通'])).toEqual([ALONE, ['物业', '噪音'], ['交通']]);
});

it('keeps a name that has a separator in it', () => {
  expect(last(['水、电、气', 'Food, drink', '财经/交易'])).toEqual([
    ['水、电、气'],
    ['Food, drink'],
    ['财经/交易'],
  ]);
  expect(last(['水、电', '噪音、物业', '交通、物业', '水、电;噪音', '物业;交通'])).toMatchObject({
    0: ['水、电'],
    1: ['噪音', '物业'],
    3: ['水、电', '噪音'],
  });
});

it('splits off a rare label that never occurs alone', () => {
  expect(last(['噪音;物业', '交通;宠物'])[1]).toEqual(['交通', '宠物']);
});

it('takes the classes of a model as occurring alone, and as names', () => {
  expect(findLabels(['a;b']).labels).toEqual([['a;b']]);
  expect(findLabels(['a;b'], { known: ['A', 'B'] }).labels).toEqual([['a', 'b']]);
  expect(last(['噪音、物业'], { known: ['噪音、物业'] })).toEqual([['噪音、物业']]);
});

it('does as it is told', () => {
  expect(last(['噪音;物业', '["噪音","交通"]'], { separator: KEEP_WHOLE })).toEqual([
    ['噪音;物业'],
    ['噪音; 交通'],
  ]);
  expect(last(['甲/乙', '噪音;物业'], { separator: '/' })).toEqual([['甲', '乙'], ['噪音;物业']]);
  expect(last(['甲；乙'], { separator: ';' })).toEqual([['甲', '乙']]);
});

it.each([
  ['with no quotation marks', (labels) => `[${labels.join(', ')}]`],
  ['in braces', (labels) => `{${labels.join(',')}}`],
  [
    'in brackets only where there are several',
    (labels) => (labels[1] ? `[${labels.join('，')}]` : labels[0]),
  ],
  ['as choices', (labels) => (labels[1] ? JSON.stringify({ choices: labels }) : labels[0])],
  ['as a tuple', (labels) => `('${labels.join("', '")}',)`],
  ['as an array with no commas', (labels) => `['${labels.join("' '")}']`],
  ['joined by #', (labels) => labels.join('#')],
  ['as fastText does', (labels) => labels.map((label) => `__label__${label}`).join(' ')],
])('reads several labels %s', (_, spell) => {
  const labels = [['噪音'], ['物业'], ['C#'], ['噪音', '物业'], ['C#', '噪音'], ['物业', 'C#']];
  expect(findLabels(labels.map(spell)).labels).toEqual(labels);
});

it.each([
  [['C', 'C#', 'F', 'F#', 'C#开发']],
  [['1#楼', '2#楼', '#1', '1', '2']],
  [['[草稿]', '草稿', '定稿']],
  [['[草稿]', '[定稿]', '[水, 电]']],
  [['[草稿]', '[急]通知[内部]', '(其他)', '(1)']],
])('leaves the names %j alone', (names) => {
  expect(findLabels(names).labels).toEqual(names.map((name) => [name]));
});

const TAGS = ['物流', '退款', '客服', '质量', '价格', '包装', '发票', '安装'];
/** Two or three tags in every row, and none alone. */
const COMBINED = Array.from({ length: 40 }, (_, i) =>
  [i, i + 1 + (i % 3), i + 4 + (i % 4)].slice(0, i % 5 ? 2 : 3).map((tag) => TAGS[tag % 8]),
);

it.each([
  ...[';', '，', ', ', '、', '|', '\n', '#'].map((mark) => [mark, (tags) => tags.join(mark)]),
  ['brackets', (tags) => `[${tags.join(', ')}]`],
  ['different marks', (tags, row) => tags.join(row % 2 ? '；' : '、')],
])('splits tags that never stand alone, at %j', (_, spell) => {
  for (const rows of [COMBINED, COMBINED.map((tags) => tags.toSorted())])
    expect(findLabels(rows.map(spell)).labels).toEqual(rows);
});

it.each([
  [['农、林、牧、渔业', '交通运输、仓储和邮政业', '文化、体育和娱乐业', '水利、环境和公共设施管理业']],
  [['财务,报销', '财务,预算', '财务,其他', '人事,招聘', '人事,考勤', '人事,其他', '后勤,采购', '后勤,车辆']],
  [['财务|报销', '财务|预算', '人事|招聘', '人事|考勤']],
  [['Li, Ming', 'Li, Hua', 'Wang, Ming', 'Wang, Hua']],
  [['1,000', '1,500', '2,000', '2,500', '500,000', '1,000,000', '1,500,000']],
  [['1,0', '1,5', '2,0', '2,5']],
  [['1#楼', '2#楼', '3#楼', '1#库房', '2#库房', '3#库房']],
])('does not take %j for tags', (names) => {
  expect(findLabels([...names, ...names]).labels).toEqual([...names, ...names].map((name) => [name]));
});

it('reads a column of lists in which a person has typed a label', () => {
  expect(findLabels(['[甲]', '[乙]', '[甲, 乙]', '乙']).labels).toEqual([
    ['甲'],
    ['乙'],
    ['甲', '乙'],
    ['乙'],
  ]);
});

it('reads lists as JSON and Python write them', () => {
  expect(last(['[]', "['a', 'b']", '[1, 2.0]', '["\\u7532", null]', '["噪音,物业"]', '[紧急]'])).toEqual([
    [],
    ['a', 'b'],
    ['1', '2'],
    ['甲'],
    ['噪音,物业'],
    ['[紧急]'],
  ]);
});

it('finds no label in an error or a placeholder', () => {
  expect(last(['#N/A', '#DIV/0!', 'nan', 'NULL', '—', '-', ' ']).flat()).toEqual([]);
  expect(findLabels(['+', '-']).labels).toEqual([['+'], ['-']]);
});

it('takes a number for one label however it is shown', () => {
  const shown = (text, value) => ({ text, value, format: '' });
  const cells = [shown('1.00', 1), '1.0', '1', shown('1,000', 1000), shown('007', 7), '1.10', '1.1'];
  expect(findLabels(cells).labels.flat()).toEqual(['1', '1', '1', '1000', '007', '1.10', '1.1']);
});

it('gets back any sets of labels that were joined', () => {
  const sets = fc.array(fc.shuffledSubarray(ALONE));
  fc.assert(
    fc.property(sets, fc.constantFrom(';', '，', ' | ', '、'), (rows, mark) => {
      expect(last(rows.map((labels) => labels.join(mark)))).toEqual(rows);
    }),
    { seed: 1 },
  );
});
