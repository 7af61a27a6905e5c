import { expect, it } from 'vitest';
import { atOnce } from '../../../electron/store/steps';
import { marksOf, newestFirst, originalFirst } from '../../../electron/text/versions/marks';
import { areVersions, groupingVersions } from '../../../electron/text/versions/versions';
import { CONTRACT } from '../../support/files';
import { PURCHASE, RESIGNATION } from '../../support/forms';
import { ADDED, lease, quake } from '../../support/versions';

const file = (name, text = '', minutes = 0, size = 1000) => ({
  name,
  text,
  stamp: `${size} ${minutes * 60_000}`,
});
const namesOf = (files) => files.map(({ name }) => name);

it.each([
  ...[
    '报告 (1)',
    '报告（2）',
    '报告 - 副本',
    '报告 - 副本 (3)',
    '报告的副本',
    '副本 报告',
    'Copy of 报告',
    '报告 copy 2',
  ],
  ...[
    '报告v2',
    '报告_V1.3',
    '报告 v1 - 副本',
    '报告（终稿）',
    '【定稿】报告',
    '报告-最终版2',
    '报告 第三版',
    '报告二稿',
    '报告_改',
    '报告 final',
  ],
])('takes the marks off %s', (stem) => expect(marksOf(`${stem}.docx`).key).toBe('报告.docx'));

it.each([
  '修改意见',
  '问题整改',
  '周报0301',
  '周报（2024）',
  '扫描0002',
  '第3期',
  'photocopy',
  'household',
  'tv2',
  'finale',
  '创新',
])('finds no mark in %s', (stem) =>
  expect(marksOf(`${stem}.pdf`)).toEqual({
    key: `${stem.normalize('NFKC')}.pdf`,
    rank: [0, 1, 0],
    isCopy: false,
  }),
);

it('orders versions by their names, whatever their times, and by time where the names do not say', () => {
  const order = [
    'a 最终版2',
    'a 终稿',
    'a v10',
    'a v2.10',
    'a v2.9',
    'a v2',
    'a 修改稿',
    'a v1 - 副本',
    'a 初稿',
  ];
  expect(namesOf(newestFirst(order.map((name, i) => file(name, '', 9 * i)).reverse()))).toEqual(order);
  expect(namesOf(newestFirst([file('a', '', 0), file('a (1)', '', 5)]))).toEqual(['a (1)', 'a']);
  expect(namesOf(newestFirst([file('v1 - 副本', '', 0.1), file('v1')]))).toEqual(['v1', 'v1 - 副本']);
});

it('keeps the best name of identical files', () => {
  const files = [file('扫描0001.pdf'), file('合同 - 副本.pdf', '', 9), file('合同.pdf')];
  expect(namesOf(originalFirst(files))).toEqual(['合同.pdf', '合同 - 副本.pdf', '扫描0001.pdf']);
});

it.each([
  ['another rent in a named version', '合同 v2', lease('张伟', 3500), true],
  ['a marked title', '合同 v2', lease().replace('合同\n', '合同（修订稿）\n'), true],
  ['an added clause', '合同 (1)', lease('张伟', 3200, ADDED), true],
  ['the same text, saved again', '合同 (1)', lease(), true],
  ['another tenant', '合同 - 副本', lease('李娜'), false],
  ['another tenant, whatever the name says', '合同 v2', lease('李娜'), false],
  ['a longer name', '合同 (1)', lease('张伟明'), false],
  ['another rent', '合同 (1)', lease('张伟', 3500), false],
  ['another text', '合同 v2', PURCHASE, false],
  ['another contract with some of its clauses', '合同 v2', CONTRACT, false],
  [
    'a rewritten clause',
    '合同 终稿',
    lease().replace('双方协商解决', '任何一方可以向房屋所在地的人民法院起诉'),
    true,
  ],
])('judges %s', (_, name, text, expected) => {
  const [a, b] = [file('合同', lease()), file(name, text)];
  expect([areVersions(a, b), areVersions(b, a)]).toEqual([expected, expected]);
});

it.each([
  [quake('青川县', 4.2), quake('青川县', 4.7)],
  [quake('青川县', 4.2), quake('泸定县', 4.2)],
  [PURCHASE, RESIGNATION],
  [`${PURCHASE}\n☑同意 ☐不同意`, `${PURCHASE}\n☐同意 ☑不同意`],
  [`${PURCHASE}\n十月`, `${PURCHASE}\n十一月`],
  ['扫描全能王 创建', '扫描全能王 创建'],
])('does not take two documents on one form for versions (%#)', (a, b) =>
  expect(areVersions(file('a.pdf', a), file('a (1).pdf', b))).toBe(false),
);

it('does not take a file with far more in it for a version, though its text is the same', () =>
  expect(areVersions(file('a.pdf', lease()), file('a (1).pdf', lease(), 0, 900_000))).toBe(false));

it('does not join two filled forms through the blank one', () => {
  const files = ['', ADDED, '租赁期内不得饲养宠物。'].map((more, i) =>
    file(`a (${i})`, lease('张伟', 1, more), 5 * i),
  );
  expect(atOnce(groupingVersions(files)).map(namesOf)).toEqual([['a (2)', 'a (0)'], ['a (1)']]);
});
