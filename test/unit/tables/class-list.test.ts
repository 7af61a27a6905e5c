import { expect, test } from 'vitest';
import { parseClassList, readClassList } from '../../../electron/readers/tables/class-list';
import { withKnownNames } from '../../../shared/classes/class-list';
import { levelsOf } from '../../../shared/classes/class-paths';
import { fileOf } from '../../support/files';

const shown = (classes) =>
  classes
    .map(({ name, description }) => levelsOf(name).join('›') + (description && `=${description}`))
    .join(' | ');

test.each([
  ['合同\n\n发票\n', '合同 | 发票'],
  ['合同、发票，简历', '合同 | 发票 | 简历'],
  ['合同：租赁，采购\n发票:税号：金额\n简历', '合同=租赁，采购 | 发票=税号：金额 | 简历'],
  ['Bills - gas, water\nTax — returns\nE-mail', 'Bills=gas, water | Tax=returns | E-mail'],
  ['Re: letters\treplies\nTax', 'Re: letters=replies | Tax'],
  ['合同 租赁和采购\n发票 税号', '合同=租赁和采购 | 发票=税号'],
  ['合同（租赁）\n发票（税号）', '合同=租赁 | 发票=税号'],
  ['Bills,gas, water\nTax,returns', 'Bills=gas, water | Tax=returns'],
  [
    '我的分类：\n一、合同\n（二）发票\n3. 简历\n④ 通知\n5 报告\n- 图纸',
    '合同 | 发票 | 简历 | 通知 | 报告 | 图纸',
  ],
  ['1=Price: too dear\n2 = Delivery', 'Price=too dear | Delivery'],
  [
    'A01 - 噪音 - 施工\nA02：停车\n03 财务\n101\t绿化\t树木',
    'A01 噪音=施工 | A02 停车 | 03 财务 | 101 绿化=树木',
  ],
  ['财务/报销：差旅\n财务 > 预算\nHR\\Leave', '财务›报销=差旅 | 财务›预算 | HR›Leave'],
  ['1 财务\n1.1 报销\n1.2 预算\n2 人事', '财务›报销 | 财务›预算 | 人事'],
  ['- Money\n  - **Tax**: returns\n  - Bank\n- Health', 'Money›Tax=returns | Money›Bank | Health'],
  ['类别\n合同\n发票', '合同 | 发票'],
  ['序号\t类别名称\t负责人\t定义\n1\t合同\t甲\t租赁\n2\t发票\t乙\t', '合同=租赁 | 发票'],
  ['class,description\n1. Tax,"a, b"\nRe: x,', '1. Tax=a, b | Re: x'],
  ['| Class | Description |\n|---|---|\n| Tax | returns |\n| Bank | loans |', 'Tax=returns | Bank=loans'],
  ['大类\t小类\t说明\n财务\t报销\t差旅\n\t预算\t\n人事\t\t招聘', '财务›报销=差旅 | 财务›预算 | 人事=招聘'],
])('reads %j', (text, expected) => expect(shown(parseClassList(text))).toBe(expected));

test('leaves ordinary names alone', () => {
  const names = [
    'C11-Space',
    '3D printing',
    '2024 reports',
    'U.S. law',
    'I/O',
    'Sales, marketing',
    'Labels',
    '5G',
    '一般文件',
    '合同（旧）',
    '2.5D art',
  ];
  expect(parseClassList(names.join('\n')).map(({ name }) => name)).toEqual(names);
});

test.each([
  ['', 'has 0'],
  ['合同：租赁，采购', 'has 1'],
  ['Tax\nBank\n3. tax', '“tax” twice'],
  [`Tax\n${'长'.repeat(201)}`, 'too long'],
])('refuses %j', (text, message) => expect(readClassList(fileOf('a.txt', text))).rejects.toThrow(message));

test.each([
  ['a.csv', '合同,租赁,甲\n发票,税号,乙\n'],
  ['a.csv', '1;合同;租赁\n2;发票;税号\n'],
  ['a.csv', '分类表\n\n说明,类别\n租赁,合同\n税号,发票\n'],
  ['a.csv', '```csv\nclass,description\n合同,租赁\n发票,税号\n```\n'],
  ['a.jsonl', '{"label":"合同","desc":"租赁"}\n{"label":"发票","desc":"税号"}\n'],
  ['a.txt', '\ufeff合同：租赁\r\n发票：税号\r\n'],
])('reads the file %s of %j', async (name, text) => {
  const { classes } = await readClassList(fileOf(name, text));
  expect(shown(classes)).toBe('合同=租赁 | 发票=税号');
});

test('a listed class takes the name that folders or cells have for it', () => {
  const list = parseClassList('1. 财务\n2. 配送：太慢\n3. tax\n4. 人事');
  expect(shown(withKnownNames(list, ['01 财务', '2', 'Tax']))).toBe('01 财务 | 2=配送: 太慢 | Tax | 人事');
});
